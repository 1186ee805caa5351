"""The only module that touches FreeType. Its faces are not thread-safe, so one lock guards them all."""

import math
import threading
from functools import lru_cache
from typing import NamedTuple

import fontpkg  # type: ignore[import-untyped]
from PIL import Image, ImageDraw, ImageFont, features

MAIN_FAMILY = "Noto Sans"
# Each of these has Latin letters too, so a name that mixes its script with Latin needs only one font.
SHAPED_FAMILIES = ("Noto Sans Arabic", "Noto Sans Thai", "Heebo")

# Only with raqm can Pillow join letters and write from right to left.
CAN_SHAPE = bool(features.check_feature("raqm"))

_CAP_HEIGHT = 0.714
_NOT_A_CHARACTER = "\U0010ffff"
_lock = threading.Lock()


class Font(NamedTuple):
    size: int
    weight: int = 700
    width: int = 100  # per cent; 63 is the narrowest
    family: str = MAIN_FAMILY


# A face holds 1 MB, and takes 17 ms to draw its first text. This many cover what changes in a game's pictures.
@lru_cache(maxsize=22)
def _face(font: Font) -> ImageFont.FreeTypeFont:
    face = ImageFont.truetype(fontpkg.path(font.family), font.size)
    axes = face.get_variation_axes()
    face.set_variation_by_axes([font.weight if axis["name"] == b"Weight" else font.width for axis in axes])
    return face


@lru_cache(maxsize=8)
def _probe(family: str) -> ImageFont.FreeTypeFont:
    # The basic layout maps a character straight to its glyph, with no substitutes.
    return ImageFont.truetype(fontpkg.path(family), 24, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=4096)
def has_glyph(family: str, character: str) -> bool:
    """Pillow can't list a font's characters, so compare with the box that it draws for a missing one."""
    with _lock:
        face = _probe(family)
        return bytes(face.getmask(character)) != bytes(face.getmask(_NOT_A_CHARACTER))


def measure(text: str, font: Font) -> int:
    with _lock:
        return math.ceil(_face(font).getlength(text))


def coverage(text: str, font: Font) -> Image.Image:
    """A line of text in greyscale, with its capitals centred vertically."""
    # The spare pixel at each end holds a glyph's overhang.
    image = Image.new("L", (measure(text, font) + 2, font.size * 2))
    baseline = round(font.size * (1 + _CAP_HEIGHT / 2))
    with _lock:
        ImageDraw.Draw(image).text((1, baseline), text, 255, _face(font), anchor="ls")
    return image
