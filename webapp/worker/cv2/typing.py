"""`cv2.typing`."""

import numpy as np

MatLike = np.ndarray
