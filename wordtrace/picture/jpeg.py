"""Encodes a JPEG in bands, so that cores can share the work. Its pixels do not change.

A JPEG may start its coding afresh every so many blocks, at a restart marker. So the coded data of
bands that were encoded as files of their own can be joined under the first one's header.
"""

from collections.abc import Sequence
from itertools import cycle

import cv2
import numpy as np
from numpy.typing import NDArray

from wordtrace.files.mark import with_segment

_BLOCK = 16  # pixels each way, with colour at half resolution
BAND_ROWS = 16 * _BLOCK
_FRAME, _SCAN, _INTERVAL, _PROFILE = 0xC0, 0xDA, 0xDD, 0xE2
_RESTARTS = [bytes([0xFF, 0xD0 + number]) for number in range(8)]
_END = b"\xff\xd9"
_PROFILE_BYTES_A_SEGMENT = 65_519
_MOST_SEGMENTS = 255


def encode_band(band: NDArray[np.uint8], quality: int) -> bytes:
    """A band of RGB pixels, which are spoilt in doing so, as a file of its own."""
    swapped = cv2.cvtColor(band, cv2.COLOR_RGB2BGR, band)
    return cv2.imencode(".jpg", swapped, [cv2.IMWRITE_JPEG_QUALITY, quality])[1].tobytes()


def joined(bands: Sequence[bytes], width: int, height: int) -> bytes:
    """One file from those of its bands, each but the last `BAND_ROWS` high."""
    first, *others = bands
    at = _segment(first, _FRAME).start + 5  # its height
    parts = [first[:at], height.to_bytes(2), first[at + 2 : -len(_END)]]
    for restart, band in zip(cycle(_RESTARTS), others):
        parts += [restart, band[_segment(band, _SCAN).stop : -len(_END)]]
    blocks = BAND_ROWS // _BLOCK * -(-width // _BLOCK)
    return with_segment(b"".join([*parts, _END]), _INTERVAL, blocks.to_bytes(2))


def _segment(jpeg: bytes, kind: int) -> range:
    """Where the header's segment of this kind lies."""
    found = range(2)
    while jpeg[found.start + 1] != kind:
        length = int.from_bytes(jpeg[found.stop + 2 : found.stop + 4])
        found = range(found.stop, found.stop + 2 + length)
    return found


def with_profile(jpeg: bytes, profile: bytes) -> bytes:
    """OpenCV encodes an array in half the time that Pillow takes, but writes no profile."""
    starts = range(0, len(profile), _PROFILE_BYTES_A_SEGMENT)
    if len(starts) > _MOST_SEGMENTS:
        return jpeg
    for number, start in reversed(list(enumerate(starts, 1))):
        part = profile[start : start + _PROFILE_BYTES_A_SEGMENT]
        jpeg = with_segment(jpeg, _PROFILE, b"ICC_PROFILE\0" + bytes([number, len(starts)]) + part)
    return jpeg
