"""The colours, and the one fixed palette that every sprite and picture shares."""

import threading
from functools import lru_cache
from itertools import chain

from PIL import Image

Colour = tuple[int, int, int]

FELT: Colour = (20, 88, 60)
BAND: Colour = (15, 71, 49)
LIT_BAND: Colour = (33, 112, 77)
DEEP: Colour = (10, 48, 34)
WHITE: Colour = (255, 255, 255)
MUTED: Colour = (172, 208, 188)
GOLD: Colour = (255, 208, 74)
GOOD: Colour = (120, 226, 140)
IVORY: Colour = (253, 248, 232)
EDGE: Colour = (205, 192, 158)
ASH: Colour = (190, 196, 190)
SLATE: Colour = (96, 104, 102)
PURPLE: Colour = (112, 44, 168)
LILAC: Colour = (236, 220, 250)
WOOD: Colour = (132, 82, 42)
GRAIN: Colour = (122, 75, 38)
LIGHT_WOOD: Colour = (196, 138, 78)
DARK_WOOD: Colour = (104, 62, 30)
SHADOW: Colour = (62, 36, 18)
INKS: dict[str, Colour] = {"r": (204, 24, 40), "y": (200, 126, 0), "b": (16, 88, 208), "k": (24, 24, 30)}
# Yellow is too faint on a grey tile.
INKS_ON_ASH = INKS | {"y": (150, 90, 0)}
SEATS: tuple[Colour, ...] = ((96, 216, 240), (255, 140, 190), (176, 232, 96), (255, 168, 104))

# Colours that meet at an edge, and the number of steps between them. Fewer steps make a smaller PNG.
_RAMPS: tuple[tuple[Colour, Colour, int], ...] = (
    *((ink, IVORY, 3) for ink in INKS.values()),
    *((ink, LILAC, 3) for ink in (*INKS.values(), PURPLE)),
    *((ink, ASH, 3) for ink in INKS_ON_ASH.values()),
    *((ink, ground, 6) for ink in (WHITE, MUTED, GOLD) for ground in (DEEP, BAND, LIT_BAND)),
    *((seat, BAND, 4) for seat in SEATS),
    *((GOLD, ink, 4) for ink in (PURPLE, INKS["r"], INKS["k"], WOOD)),
    (GOOD, DEEP, 6),
    (IVORY, SHADOW, 6),
    (IVORY, WOOD, 5),
    (IVORY, EDGE, 3),
    (EDGE, BAND, 4),
    (ASH, SLATE, 4),
    (SLATE, DEEP, 3),
    (WOOD, LIGHT_WOOD, 3),
    (LIGHT_WOOD, DEEP, 4),
    (DARK_WOOD, FELT, 3),
)


def seat_colour(seat: int) -> Colour:
    return SEATS[seat % len(SEATS)]


def _blend(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


def _colours() -> list[Colour]:
    # Felt comes first, so that a blank picture is all felt.
    colours = [FELT, BAND, LIT_BAND, DEEP, WHITE, MUTED, GOLD, GOOD, IVORY, EDGE, ASH, SLATE, PURPLE, LILAC]
    colours += [WOOD, GRAIN, LIGHT_WOOD, DARK_WOOD, SHADOW, *INKS.values(), INKS_ON_ASH["y"], *SEATS]
    for start, end, steps in _RAMPS:
        for step in range(1, steps):
            shade = _blend(start, end, step / steps)
            # Pillow matches colours coarsely, so a near twin could stand in for a flat colour.
            if all(max(abs(a - b) for a, b in zip(shade, known, strict=True)) > 7 for known in colours):
                colours.append(shade)
    return colours


PALETTE = bytes(chain.from_iterable(_colours()))

_reference = Image.new("P", (1, 1))
_reference.putpalette(PALETTE)
# Pillow fills a look-up table inside the reference image as it goes.
_reference_lock = threading.Lock()


def quantise(image: Image.Image) -> Image.Image:
    """An RGB image in the fixed palette."""
    with _reference_lock:
        return image.quantize(palette=_reference, dither=Image.Dither.NONE)


@lru_cache(maxsize=64)
def index_of(colour: Colour) -> int:
    return quantise(Image.new("RGB", (1, 1), colour)).tobytes()[0]
