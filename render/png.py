"""A palette picture as a PNG. Pillow's deflate would be two thirds of a picture's cost, and it takes no other."""

import io
import struct

from isal import isal_zlib
from PIL import Image
from PIL.PngImagePlugin import putchunk

from render.palette import PALETTE

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_PALETTE_COLOUR = 3


def png(image: Image.Image, scanlines: memoryview, most_bytes: int | None) -> bytes:
    """Over `most_bytes`, it is packed again by Pillow: a seventh smaller, in five times as long."""
    pixels, file = isal_zlib.compress(scanlines, 1), io.BytesIO()
    if most_bytes is not None and len(pixels) + len(PALETTE) > most_bytes:
        image.save(file, "PNG", compress_level=3)
        return file.getvalue()
    file.write(_SIGNATURE)
    putchunk(file, b"IHDR", struct.pack(">II5B", *image.size, 8, _PALETTE_COLOUR, 0, 0, 0))
    putchunk(file, b"PLTE", bytes(PALETTE))
    putchunk(file, b"IDAT", pixels)
    putchunk(file, b"IEND", b"")
    return file.getvalue()
