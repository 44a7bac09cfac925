"""A screenshot as phones and cameras really save it: HEIC, 16-bit Display P3, large photos."""

import io
import struct
import zlib

import cv2
import numpy as np
import pillow_heif
from PIL import Image, ImageCms

_P3_PRIMARIES = {
    b"rXYZ": (0.51512, 0.24120, -0.00105),
    b"gXYZ": (0.29198, 0.69225, 0.04189),
    b"bXYZ": (0.15710, 0.06657, 0.78407),
}


def display_p3() -> bytes:
    """An ICC profile: sRGB's curves with P3's primaries."""
    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    for tag, xyz in _P3_PRIMARIES.items():
        (offset,) = struct.unpack_from(">I", profile, profile.index(tag, 128) + 4)
        struct.pack_into(">3i", profile, offset + 8, *(round(part * 65536) for part in xyz))
    return bytes(profile)


def png_chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def as_p3_png(image: Image.Image) -> bytes:
    """The same colours in a 16-bit Display P3 PNG, as an iPhone writes."""
    profile = display_p3()
    wide = ImageCms.profileToProfile(image, ImageCms.createProfile("sRGB"), io.BytesIO(profile))
    deep = np.asarray(wide)[..., ::-1].astype(np.uint16) * 257
    data = cv2.imencode(".png", deep, [cv2.IMWRITE_PNG_COMPRESSION, 3])[1].tobytes()
    header_end = 33
    tag = png_chunk(b"iCCP", b"Display P3\0\0" + zlib.compress(profile))
    return data[:header_end] + tag + data[header_end:]


def encoded(image: Image.Image, format: str, **settings: object) -> bytes:
    """The image as a file of one of Pillow's formats, or HEIF."""
    file = io.BytesIO()
    if format == "HEIF":
        pillow_heif.from_pillow(image).save(file, enc_params={"preset": "ultrafast"}, **settings)
    else:
        image.save(file, format, **settings)
    return file.getvalue()


def grainy(image: Image.Image, strength: int) -> Image.Image:
    """With fine noise, since a flat rendering compresses and decodes unlike anything real."""
    grain = np.random.default_rng(0).integers(0, strength + 1, image.size[::-1], np.uint8)
    return Image.fromarray(cv2.subtract(np.asarray(image), cv2.merge([grain] * 3)))


def as_photo(image: Image.Image, width: int, height: int) -> Image.Image:
    """The screen lying a little askew in the middle of a camera's frame."""
    zoom = 0.9 * min(width / image.width, height / image.height)
    move = cv2.getRotationMatrix2D((image.width / 2, image.height / 2), 4, zoom)
    move[:, 2] = move[:, 2] + (np.array([width, height]) - image.size) / 2
    scene = cv2.warpAffine(np.asarray(image), move, (width, height), borderValue=(120, 96, 72))
    return grainy(Image.fromarray(scene), 8)
