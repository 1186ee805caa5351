"""Tiles as sprites, and lines of them with their marks."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from render import artwork
from render.canvas import Canvas
from render.palette import DEEP, GOLD, WOOD, Colour, seat_colour
from render.scenes import Face, Piece
from render.sprites import ZOOM, Sprite, bake, blank, rounded

_RING = 6  # a gold line, and a dark one that parts it from the ivory
_RING_GOLD = 4


class TileSize(NamedTuple):
    width: int
    height: int
    gap: int

    @property
    def pitch(self) -> int:
        return self.width + self.gap

    @property
    def reach(self) -> int:
        """How far a ring stands out at the sides: just so far that two neighbours share their gold line."""
        return (self.gap + _RING_GOLD) // 2

    def span(self, count: int) -> int:
        return count * self.pitch - self.gap

    def fitting(self, room: int) -> int:
        return (room + self.gap) // self.pitch


# Equally tall, so that both have digits of 12 px when the picture is 330 px wide.
WIDE = TileSize(64, 84, 2)
NARROW = TileSize(56, 84, 4)
LINE_GAP = 12
LINE = WIDE.height + LINE_GAP


def paint_tiles(
    canvas: Canvas, pieces: Sequence[Piece], x: int, y: int, size: TileSize, ground: Colour, *, melded: bool = False
) -> None:
    """One line of tiles. In a meld a spent joker lies face down."""
    placed = [(x + index * size.pitch, piece) for index, piece in enumerate(pieces)]
    # Rings overlap their neighbours, so they go on last.
    for left, piece in sorted(placed, key=lambda pair: pair[1].ring):
        face = None if melded and piece.face.spent else piece.face
        if piece.ring:
            canvas.paste(_ringed(face, size, ground, piece.dead), left - size.reach, y - _RING)
        else:
            canvas.paste(_tile(face, size, ground, piece.dead), left, y)
        if piece.added_by is not None:
            foot = rounded(size.width - 4, 12, 5, seat_colour(piece.added_by), DEEP, DEEP, 1)
            canvas.paste(foot, left + 2, y + size.height - 7)


def paint_lines(canvas: Canvas, pieces: Sequence[Piece], x: int, y: int, room: int, ground: Colour) -> None:
    """Narrow tiles, wrapped like text."""
    per_line = NARROW.fitting(room)
    for line in range(count_lines(len(pieces), room)):
        paint_tiles(canvas, pieces[line * per_line : (line + 1) * per_line], x, y + line * LINE, NARROW, ground)


def count_lines(tiles: int, room: int) -> int:
    return -(-tiles // NARROW.fitting(room))


@lru_cache(maxsize=4)
def back(size: TileSize, ground: Colour) -> Sprite:
    return bake(artwork.back(size.width, size.height), ground)


def _art(face: Face | None, width: int, height: int, dead: bool) -> Image.Image:
    return artwork.front(face, width, height, dead=dead) if face else artwork.turned_over(width, height)


@lru_cache(maxsize=1024)
def _tile(face: Face | None, size: TileSize, ground: Colour, dead: bool) -> Sprite:
    # Every ground is flat but the wood, whose grain must show at the corners.
    return bake(_art(face, size.width, size.height, dead), ground, opaque=ground != WOOD)


@lru_cache(maxsize=512)
def _ringed(face: Face | None, size: TileSize, ground: Colour, dead: bool) -> Sprite:
    outer = size.width + 2 * size.reach
    inner = outer - 2 * _RING
    art, pen = blank(outer, size.height + 2 * _RING)
    radius = (inner * artwork.CORNER + _RING) * ZOOM
    pen.rounded_rectangle((0, 0, art.width - 1, art.height - 1), radius, DEEP, GOLD, _RING_GOLD * ZOOM)
    art.alpha_composite(_art(face, inner, size.height, dead), (_RING * ZOOM, _RING * ZOOM))
    return bake(art, ground)
