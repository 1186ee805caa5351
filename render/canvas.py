"""A picture in the fixed palette. It is only filled and pasted on, so saving it needs no conversion."""

from itertools import product
from typing import cast

from PIL import Image

from render.fonts import Font
from render.palette import PALETTE, Colour, index_of
from render.png import png
from render.sprites import Sprite, corners
from render.text import words

WIDTH = 1100
MARGIN = 12

# How much of a sprite's width lies to the left of the point where it is placed.
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0


class Canvas:
    def __init__(self, height: int) -> None:
        # The pixels lie as a PNG has them, each line after a 0 for "no filter", so that saving copies nothing.
        self._lines = bytearray((WIDTH + 1) * height + 1)  # blank, which is felt
        pixels = cast(bytes, memoryview(self._lines)[1:])  # Pillow takes any buffer, and shares it
        self.image = Image.frombuffer("P", (WIDTH, height), pixels, "raw", "P", WIDTH + 1, 1)
        self.image.putpalette(PALETTE)
        # A picture is some 200 small pastes, and `Image.paste` spends longer on its checks than on one of them.
        self._paste = self.image.im.paste

    def fill(self, x: int, y: int, width: int, height: int, colour: Colour) -> None:
        self._paste(index_of(colour), (x, y, x + width, y + height))

    def paste(self, sprite: Sprite, x: int, y: int) -> None:
        self._paste(sprite.layers[0], (x, y, x + sprite.width, y + sprite.height), *sprite.layers[1:])

    def place(self, sprite: Sprite, x: int, middle: int, align: float = LEFT) -> int:
        """Paste a sprite centred on the line `middle`, and return its width."""
        self.paste(sprite, x - round(sprite.width * align), middle - sprite.height // 2)
        return sprite.width

    def box(
        self,
        x: int,
        y: int,
        width: int,
        height: int,
        radius: int,
        fill: Colour,
        ground: Colour,
        outline: Colour | None = None,
    ) -> None:
        """A rounded rectangle: four smooth corners joined by flat fills, so that no large sprite is kept."""
        side, line = 2 * radius, 3 if outline else 0
        places = product((y, y + height - radius), (x, x + width - radius))
        for corner, (top, left) in zip(corners(radius, fill, ground, outline, line), places, strict=True):
            self.paste(corner, left, top)
        if outline:
            for top in (y, y + height - line):
                self.fill(x + radius, top, width - side, line, outline)
            for left in (x, x + width - line):
                self.fill(left, y + radius, line, height - side, outline)
        for top in (y + line, y + height - radius):
            self.fill(x + radius, top, width - side, radius - line, fill)
        self.fill(x + line, y + radius, width - 2 * line, height - side, fill)

    def pill(
        self, text: str, x: int, middle: int, room: int, ink: Colour, fill: Colour, ground: Colour, align: float
    ) -> None:
        """A short word on a coloured lozenge at most `room` wide."""
        label = words(text, Font(27, 800), ink, fill, room - 10)
        width = max(34, min(room, label.width + 18))
        left = x - round(width * align)
        self.box(left, middle - 17, width, 34, 14, fill, ground)
        self.place(label, left + width // 2, middle - 1, CENTRE)

    def png(self, most_bytes: int | None = None) -> bytes:
        return png(self.image, memoryview(self._lines)[:-1], most_bytes)
