import io

import cv2
import numpy as np
import pytest
from PIL import Image

import wordtrace
from wordtrace.picture import jpeg
from wordtrace.picture.painter import paint, paint_in_bands
from wordtrace.picture.sheet import lay_out

ROWS = jpeg.BAND_ROWS


def decoded(data):
    return np.asarray(Image.open(io.BytesIO(data)))


@pytest.mark.parametrize("width", [16, 61])
@pytest.mark.parametrize("height", [1, ROWS, ROWS + 1, 2 * ROWS, 19 * ROWS + 7])
def test_joined_bands_decode_as_the_picture_encoded_whole(height, width):
    pixels = np.random.default_rng(0).integers(0, 256, (height, width, 3), np.uint8)
    whole = cv2.imencode(".jpg", pixels[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, 80])[1]
    bands = [jpeg.encode_band(pixels[top : top + ROWS], 80) for top in range(0, height, ROWS)]
    np.testing.assert_array_equal(decoded(jpeg.joined(bands, width, height)), decoded(whole))


def test_a_band_is_finished_when_it_is_given():
    solution = wordtrace.solve_image("fixtures/screenshots/ruzzle.png", top=20)
    drawing, photo = lay_out(solution), solution.scene.picture.pixels
    bands = [band.copy() for band in paint_in_bands(drawing, photo, 100)]
    assert len(bands) > 20
    np.testing.assert_array_equal(np.vstack(bands), paint(drawing, photo))
