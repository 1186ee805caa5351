"""What is painted on a tile. Everything here is zoomed RGBA artwork, for `sprites.bake`."""

import math

from PIL import Image, ImageDraw

from render import fonts
from render.fonts import Font
from render.palette import (
    ASH,
    DARK_WOOD,
    EDGE,
    GOLD,
    INKS,
    INKS_ON_ASH,
    IVORY,
    LIGHT_WOOD,
    LILAC,
    PURPLE,
    SLATE,
    WOOD,
    Colour,
)
from render.scenes import Face
from render.sprites import ZOOM, blank

CORNER = 0.15  # of a tile's width
_TOP = 0.95  # of its height; the rest is the edge that shows its thickness
_FOUR_SHADES = [round(level / 85) * 85 for level in range(256)]


def front(face: Face, width: int, height: int, *, dead: bool = False) -> Image.Image:
    grey = dead or face.spent
    body = ASH if grey else LILAC if face.joker else IVORY
    art, pen = _slab(width, height, body, SLATE if grey else EDGE)
    w, h = art.size
    ink = (INKS_ON_ASH if grey else INKS).get(face.colour, PURPLE)
    if face.spent or (face.joker and not face.number):
        _hat(pen, w / 2, h * 0.58, w * 0.31, grey=face.spent)
        _smile(pen, w / 2, h * 0.58, w * 0.31, grey=face.spent)
    elif face.joker:
        _number(art, face.number, h * 0.54, h * 0.64, ink)
        _smile(pen, w * (0.3 if face.colour else 0.5), h * 0.755, min(w * 0.22, h * 0.17), grey=False)
        if face.colour:
            _mark(pen, face.colour, w * 0.75, h * 0.76, w * 0.145, ink)
    else:
        _number(art, face.number, h * 0.575, h * 0.67, ink)
        _mark(pen, face.colour, w / 2, h * 0.765, h * 0.12, ink)
    if dead:
        # Struck through below the number, which must stay readable.
        for start, end in ((0.08, 0.27), (0.73, 0.92)):
            pen.line((w * start, h * 0.77, w * end, h * 0.77), SLATE, round(h * 0.05))
    return art


def turned_over(width: int, height: int) -> Image.Image:
    art, pen = _slab(width, height, IVORY, EDGE)
    _inlay(art, pen, 0.08, EDGE)
    return art


def back(width: int, height: int) -> Image.Image:
    art, pen = _slab(width, height, LIGHT_WOOD, DARK_WOOD)
    _inlay(art, pen, 0.14, WOOD)
    return art


def _slab(width: int, height: int, body: Colour, edge: Colour) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    art, pen = blank(width, height)
    w, h = art.size
    pen.rounded_rectangle((0, 0, w - 1, h - 1), w * CORNER, edge)
    pen.rounded_rectangle((0, 0, w - 1, h * _TOP), w * CORNER, body)
    return art, pen


def _inlay(art: Image.Image, pen: ImageDraw.ImageDraw, share: float, colour: Colour) -> None:
    w, h = art.size
    inset = w * share
    pen.rounded_rectangle((inset, inset, w - inset, h * _TOP - inset), w * CORNER / 2, None, colour, round(w * 0.04))


def _number(art: Image.Image, number: int, baseline: float, size: float, ink: Colour) -> None:
    """Two digits are condensed rather than shrunk, so that every number is equally tall."""
    digits = fonts.coverage(str(number), Font(round(size), 800, 100 if number < 10 else 63))
    digits = digits.crop(digits.getbbox())
    width, height = min(round(digits.width / ZOOM), art.width // ZOOM - 8), round(digits.height / ZOOM)
    # Digits are most of a picture's bytes. On whole pixels and in four shades they are crisper and pack better.
    digits = digits.resize((width, height), Image.Resampling.BOX).point(_FOUR_SHADES)
    left, top = (art.width // ZOOM - width) // 2, round(baseline / ZOOM) - height
    art.paste(ink, (left * ZOOM, top * ZOOM), digits.resize((width * ZOOM, height * ZOOM), Image.Resampling.NEAREST))


def _mark(pen: ImageDraw.ImageDraw, colour: str, x: float, y: float, r: float, ink: Colour) -> None:
    """Heart, diamond, ring and triangle tell the colours apart for those who can't see them."""
    if colour == "r":
        pen.polygon([(x + r * dx, y + r * dy) for dx, dy in _heart()], ink)
    elif colour == "y":
        pen.polygon([(x, y - r * 1.15), (x + r * 0.85, y), (x, y + r * 1.15), (x - r * 0.85, y)], ink)
    elif colour == "b":
        pen.circle((x, y), r, outline=ink, width=round(r * 0.48))
    else:
        pen.polygon([(x, y - r), (x + r * 1.1, y + r * 0.88), (x - r * 1.1, y + r * 0.88)], ink)


def _heart() -> list[tuple[float, float]]:
    """The classic heart curve, scaled to about a unit circle."""
    angles = [step * math.tau / 64 for step in range(64)]
    terms = (2.5, 13, -5, -2, -1)
    return [(1.08 * math.sin(t) ** 3, -sum(a * math.cos(n * t) for n, a in enumerate(terms)) / 15) for t in angles]


def _hat(pen: ImageDraw.ImageDraw, x: float, y: float, r: float, *, grey: bool) -> None:
    brim = y - r * 0.45
    for side, rise, colour in ((-1, 1.35, "r"), (1, 1.35, "b"), (0, 1.85, "y")):
        tip, root = (x + side * r * 1.22, y - r * rise), x + side * r * 0.42
        pen.polygon([(root - r * 0.52, brim), tip, (root + r * 0.52, brim)], SLATE if grey else INKS[colour])
        pen.circle(tip, r * 0.2, SLATE if grey else PURPLE)


def _smile(pen: ImageDraw.ImageDraw, x: float, y: float, r: float, *, grey: bool) -> None:
    skin, rim, eyes, mouth = (IVORY, SLATE, SLATE, SLATE) if grey else (GOLD, PURPLE, INKS["k"], INKS["r"])
    pen.circle((x, y), r, skin, rim, round(r * 0.14))
    for eye in (x - r * 0.36, x + r * 0.36):
        pen.ellipse((eye - r * 0.13, y - r * 0.42, eye + r * 0.13, y - r * 0.04), eyes)
    pen.chord((x - r * 0.56, y - r * 0.32, x + r * 0.56, y + r * 0.68), 0, 180, mouth)
