"""A tile as an emoji."""

import io
from functools import lru_cache

from PIL import Image

from render import artwork
from render.palette import SLATE
from render.scenes import Face
from render.sprites import ZOOM, blank

# Part of each emoji's name. Raise it when the look changes, or bots will keep the emojis that they have uploaded.
ARTWORK_VERSION = 1

SIDE = 128
_WIDTH = 116  # squarer than on the table, for larger digits, but with a gap between neighbours
_RIM = 4  # ivory alone would vanish on a light theme


@lru_cache(maxsize=64)
def draw_icon(face: Face) -> bytes:
    art, pen = blank(SIDE, SIDE)
    left, inner = (SIDE - _WIDTH) // 2, _WIDTH - 2 * _RIM
    outline = (left * ZOOM, 0, (left + _WIDTH) * ZOOM - 1, art.height - 1)
    pen.rounded_rectangle(outline, (inner * artwork.CORNER + _RIM) * ZOOM, SLATE)
    art.alpha_composite(artwork.front(face, inner, SIDE - 2 * _RIM), ((left + _RIM) * ZOOM, _RIM * ZOOM))
    buffer = io.BytesIO()
    art.reduce(ZOOM).quantize(64, Image.Quantize.FASTOCTREE).save(buffer, "PNG")
    return buffer.getvalue()
