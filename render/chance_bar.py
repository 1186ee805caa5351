"""The table as spectators get it, with a bar of the seats' chances under it."""

from dataclasses import dataclass
from itertools import accumulate, pairwise

from render.canvas import MARGIN, WIDTH, Canvas
from render.fonts import Font
from render.palette import BAND, DEEP, MUTED, WHITE, seat_colour
from render.scenes import TableScene
from render.table import MOST_BYTES, paint_table, table_height
from render.text import name, words

_HEIGHT = 168
_LEFT = MARGIN + 12
_ROOM = WIDTH - 2 * _LEFT
_GAP = 4
_SWATCH = 14


@dataclass(frozen=True, slots=True)
class BarScene:
    title: str
    names: tuple[tuple[str, str], ...]  # by seat: the name, and what is drawn when no character of it can be
    percents: tuple[int, ...]


def draw_table_with_bar(table: TableScene, bar: BarScene) -> bytes:
    top = table_height(table)
    canvas = Canvas(top + _HEIGHT)
    paint_table(canvas, table)
    canvas.fill(0, top, WIDTH, _HEIGHT, BAND)
    canvas.place(words(bar.title, Font(34, 600), MUTED, BAND, _ROOM), _LEFT, top + 32)
    canvas.fill(_LEFT, top + 60, _ROOM, 40, DEEP)
    edges = [(_ROOM + _GAP) * percent // 100 for percent in accumulate(bar.percents, initial=0)]
    for seat, (left, right) in enumerate(pairwise(edges)):
        if right > left:
            canvas.fill(_LEFT + left, top + 60, right - left - _GAP, 40, seat_colour(seat))
        _paint_label(canvas, bar, seat, top + 134)
    return canvas.png(MOST_BYTES)


def _paint_label(canvas: Canvas, bar: BarScene, seat: int, middle: int) -> None:
    """In the order of the bar, and in a place of its own, since a share may be too thin to hold it."""
    column = _ROOM // len(bar.names)
    percent = words(f"{bar.percents[seat]}%", Font(44, 800, 85), WHITE, BAND)
    who = name(*bar.names[seat], 36, WHITE, BAND, column - _SWATCH - percent.width - 24)
    slack = column - _SWATCH - percent.width - who.width - 16
    left = _LEFT + seat * column + slack * seat // (len(bar.names) - 1)
    canvas.box(left, middle - 18, _SWATCH, 36, 4, seat_colour(seat), BAND)
    left += _SWATCH + 8
    canvas.place(percent, left + canvas.place(who, left, middle) + 8, middle)
