"""Turns an HDR picture's levels into ordinary ones. Taken as stored, they look grey and flat.

HDR here means the PQ curve, whose levels stand for fixed amounts of light up to 10,000 nits.
Curves and sets of primary colours go by their numbers in ITU-T H.273.
"""

import re
from collections.abc import Mapping
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

PQ = 16
WHITE_NITS = 203
"""The light of a white page in an HDR picture, by ITU-R BT.2408."""
HIGHLIGHTS = 1
"""The percentage of a brighter picture that may be lighter than the white that it is given."""
LIGHT_STEPS = 4096
"""So many steps of light tell the darkest ordinary levels apart."""

_TO_SRGB = {
    9: [(1.6605, -0.5876, -0.0728), (-0.1246, 1.1329, -0.0083), (-0.0182, -0.1006, 1.1187)],
    12: [(1.2249, -0.2249, 0), (-0.0421, 1.0421, 0), (-0.0196, -0.0786, 1.0983)],
}
"""From light in the primaries of BT.2020, and of Display P3."""
_CODES_IN_PROFILE = re.compile(rb"cicp\0\0\0\0(..)", re.S)


def hdr_primaries(info: Mapping[Any, Any]) -> int | None:
    """The primaries of a picture with this Pillow `info` if it is HDR, and otherwise None."""
    stated = info.get("nclx_profile") or {}
    primaries, curve = stated.get("color_primaries"), stated.get("transfer_characteristics")
    if codes := _CODES_IN_PROFILE.search(info.get("icc_profile") or b""):
        primaries, curve = codes[1]
    return primaries if curve == PQ else None


def as_srgb(pixels: NDArray[np.uint8], primaries: int) -> NDArray[np.uint8]:
    """PQ pixels (height, width, 3) as an ordinary screen would show them."""
    power = np.linspace(0, 1, 256) ** (32 / 2523)
    nits = 10_000 * ((power - 107 / 128).clip(0) / (2413 / 128 - 2392 / 128 * power)) ** (
        8192 / 1305
    )
    white = max(WHITE_NITS, np.percentile(nits[pixels[::16, ::16].max(axis=2)], 100 - HIGHLIGHTS))
    mixing = np.array(_TO_SRGB.get(primaries, np.eye(3))) * (LIGHT_STEPS - 1) / white
    steps = cv2.transform(cv2.LUT(pixels, nits.astype(np.float32)), mixing)
    light = np.linspace(0, 1, LIGHT_STEPS)
    levels = np.where(light < 0.0031308, 12.92 * light, 1.055 * light ** (1 / 2.4) - 0.055)
    return (levels * 255).round().astype(np.uint8)[steps.clip(0, LIGHT_STEPS - 1).astype(np.uint16)]
