"""Lines of text as sprites, fitted to the room they have."""

import re
from functools import lru_cache

from isal import isal_zlib
from PIL import Image

from render import fonts
from render.fonts import Font
from render.names import graphemes, legible
from render.palette import Colour
from render.sprites import Sprite, stencil

# Per cent of the width and of the size, in the order tried. Narrow letters read better than small ones.
_SQUEEZES = ((100, 100), (85, 100), (72, 100), (63, 100), (63, 88), (63, 78))
_NUMBER = re.compile(r" \([0-9]{1,6}\)$")  # what tells a namesake apart, and so is never cut off


def fit(text: str, font: Font, room: int) -> tuple[str, Font]:
    """Condense the text until it fits, and failing that cut it short."""
    for width, size in _SQUEEZES:
        squeezed = font._replace(width=min(font.width, width), size=font.size * size // 100)
        if fonts.measure(text, squeezed) <= room:
            return text, squeezed
    font = squeezed  # the more of a name is left, the less it looks like another
    text, number = _split(text)
    clusters = graphemes(text)
    while clusters:
        clusters.pop()
        shortened = "".join(clusters).rstrip() + "…" + number
        if fonts.measure(shortened, font) <= room:
            return shortened, font
    return "", font


@lru_cache(maxsize=640)
def words(text: str, font: Font, ink: Colour, ground: Colour, room: int = 1000) -> Sprite:
    """A line of text, at most `room` wide, with its capitals centred vertically."""
    size, packed = _typeset(text, font, room)
    return stencil(Image.frombytes("L", size, isal_zlib.decompress(packed)), ink, ground)


# Packed and without its colours, a line is a tenth of a sprite, so every name of a busy bot can be kept.
@lru_cache(maxsize=8192)
def _typeset(text: str, font: Font, room: int) -> tuple[tuple[int, int], bytes]:
    # Any label may quote a name, so all text gets a name's care.
    text, family = legible(text, shaping=fonts.CAN_SHAPE)
    line = fonts.coverage(*fit(text, font._replace(family=family), room - 2))
    # Blank rows would be half of what is cached. As many go above as below, so the middle stays where it is.
    _, top, _, bottom = line.getbbox() or (0, 0, 0, 0)
    spare = min(top, line.height - bottom)
    line = line.crop((0, spare, line.width, line.height - spare))
    return line.size, isal_zlib.compress(line.tobytes())


def name(text: str, fallback: str, size: int, ink: Colour, ground: Colour, room: int) -> Sprite:
    given, number = _split(text)
    drawable, _ = legible(given, shaping=fonts.CAN_SHAPE)
    # Spelled out first: beside a number, a name of emoji alone would pass for decoration.
    return words((drawable or fallback) + number, Font(size), ink, ground, room)


def _split(text: str) -> tuple[str, str]:
    found = _NUMBER.search(text)
    return (text[: found.start()], found[0]) if found else (text, "")


def figure(number: int) -> str:
    """A hyphen is too short to be seen on a phone, so negative numbers get a true minus sign."""
    return str(number).replace("-", "−")
