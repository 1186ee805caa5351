"""A line chart of a rating."""

from collections.abc import Sequence
from itertools import count

from PIL import Image, ImageDraw

from render.canvas import CENTRE, MARGIN, RIGHT, WIDTH, Canvas
from render.fonts import Font
from render.palette import BAND, FELT, GOLD, LIT_BAND, MUTED
from render.sprites import rounded, stencil
from render.text import figure, words

CHART_HEIGHT = 340

_LEFT, _RIGHT = MARGIN + 116, WIDTH - MARGIN - 32
_PLOT_HEIGHT = 244
_PAD = 8  # keeps the line's thickness inside its sprite
_ZOOM = 2
_MOST_POINTS = 160
_MOST_GAPS = 4
_FONT = Font(34, 600, 85)


def paint_chart(canvas: Canvas, top: int, values: Sequence[int], labels: tuple[str, str, str]) -> None:
    """Two values or more, evenly spaced. The labels go under the left end, the middle and the right end."""
    canvas.box(MARGIN, top, WIDTH - 2 * MARGIN, CHART_HEIGHT, 14, BAND, FELT)
    top += 32
    marks = _marks(min(values), max(values))

    def drop(value: int) -> int:
        return round(_PLOT_HEIGHT * (marks[-1] - value) / (marks[-1] - marks[0]))

    for mark in marks:
        canvas.fill(_LEFT, top + drop(mark) - 1, _RIGHT - _LEFT, 2, LIT_BAND)
        canvas.place(words(figure(mark), _FONT, MUTED, BAND), _LEFT - 16, top + drop(mark), RIGHT)
    for label, share in zip(labels, (0, 0.5, 1), strict=True):
        text = words(label, _FONT, MUTED, BAND, (_RIGHT - _LEFT) // 3)
        canvas.place(text, _LEFT + round(share * (_RIGHT - _LEFT)), top + _PLOT_HEIGHT + 36, share)
    line = _line([drop(value) for value in _thinned(values)])
    canvas.paste(stencil(line, GOLD, BAND), _LEFT - _PAD, top - _PAD)
    canvas.place(rounded(20, 20, 10, GOLD, BAND), _RIGHT, top + drop(values[-1]), CENTRE)


def _marks(low: int, high: int) -> range:
    """A few round figures that enclose the values."""
    steps = (base * 10**power for power in count(1) for base in (1, 2, 5))
    ranges = (range(low // step * step, (high // step + 1) * step + 1, step) for step in steps)
    return next(marks for marks in ranges if len(marks) <= _MOST_GAPS + 1)


def _thinned(values: Sequence[int]) -> list[int]:
    """No more points than can be told apart. The first and the last are kept."""
    points = min(len(values), _MOST_POINTS)
    return [values[index * (len(values) - 1) // (points - 1)] for index in range(points)]


def _line(drops: Sequence[int]) -> Image.Image:
    width = _RIGHT - _LEFT
    image = Image.new("L", ((width + 2 * _PAD) * _ZOOM, (_PLOT_HEIGHT + 2 * _PAD) * _ZOOM))
    points = [((_PAD + width * index / (len(drops) - 1)) * _ZOOM, (_PAD + y) * _ZOOM) for index, y in enumerate(drops)]
    ImageDraw.Draw(image).line(points, 255, 6 * _ZOOM, "curve")
    return image.reduce(_ZOOM)
