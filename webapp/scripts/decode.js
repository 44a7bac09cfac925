// Image files as canvases: upright, and shrunk.

// The upright size, from the header alone; null if the browser cannot read it. Not in a worker.
export function measure(file) {
  const image = new Image();
  return new Promise((resolve) => {
    image.onload = () => resolve([image.naturalWidth, image.naturalHeight]);
    image.onerror = () => resolve(null);
    image.src = URL.createObjectURL(file);
  }).finally(() => URL.revokeObjectURL(image.src));
}

// A canvas of the picture, `shrink` times smaller.
export async function decode(file, shrink) {
  const bitmap = await createImageBitmap(file);
  try {
    const [width, height] = [bitmap.width, bitmap.height].map((side) =>
      Math.max(1, Math.floor(side / shrink)));
    const canvas = new OffscreenCanvas(width, height);
    const context = canvas.getContext("2d", { willReadFrequently: true });
    context.imageSmoothingQuality = "medium"; // averages, where "high" also sharpens
    context.drawImage(bitmap, 0, 0, width * shrink, height * shrink, 0, 0, width, height);
    return canvas;
  } finally {
    bitmap.close();
  }
}

export function layOn(canvas, backdrop) {
  const context = canvas.getContext("2d");
  context.globalCompositeOperation = "destination-over";
  context.fillStyle = backdrop;
  context.fillRect(0, 0, canvas.width, canvas.height);
}

// Safari counts a canvas against a small limit until it is collected or emptied.
export function release(canvas) {
  canvas.width = canvas.height = 0;
}
