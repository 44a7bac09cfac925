"""The Python that only the browser runs. There, this package is `worker`, with `cv2` beside it."""
