"""Examples of a rule: each a tick or a cross, a caption and a line of tiles."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from render import fonts
from render.canvas import MARGIN, WIDTH, Canvas
from render.fonts import Font
from render.palette import BAND, DEEP, FELT, GOOD, INKS, IVORY, MUTED, WHITE
from render.scenes import Piece
from render.sprites import ZOOM, Sprite, bake, blank
from render.text import words
from render.tiles import NARROW, WIDE, paint_tiles

_CAPTION = Font(38, 600)
_LABEL = Font(34, 600)
_LINE = 48
_PADDING = 12
_BAND_GAP = 8
_MARK = 44
_LEFT = MARGIN + 16
_ROOM = WIDTH - 2 * _LEFT
_CAPTION_LEFT = _LEFT + _MARK + 14
_CAPTION_ROOM = WIDTH - _LEFT - _CAPTION_LEFT
_GROUP_GAP = 26
_LABEL_GAP = 14


@dataclass(frozen=True, slots=True)
class TileGroup:
    pieces: tuple[Piece, ...]
    label: str = ""  # stands before the tiles


@dataclass(frozen=True, slots=True)
class ExampleScene:
    is_legal: bool
    caption: str
    groups: tuple[TileGroup, ...]


def draw_examples(examples: Sequence[ExampleScene]) -> bytes:
    captions = [_wrapped(example.caption) for example in examples]
    heights = [len(caption) * _LINE + WIDE.height + 3 * _PADDING for caption in captions]
    canvas = Canvas(sum(heights) + _BAND_GAP * (len(examples) - 1) + 2 * MARGIN)
    top = MARGIN
    for example, caption, height in zip(examples, captions, heights, strict=True):
        canvas.box(MARGIN, top, WIDTH - 2 * MARGIN, height, 16, BAND, FELT)
        middle = top + _PADDING + _LINE // 2 - 2
        canvas.place(_mark(example.is_legal), _LEFT, middle)
        for number, line in enumerate(caption):
            canvas.place(words(line, _CAPTION, WHITE, BAND, _CAPTION_ROOM), _CAPTION_LEFT, middle + number * _LINE)
        _paint_groups(canvas, example.groups, top + height - _PADDING - WIDE.height - 2)
        top += height + _BAND_GAP
    return canvas.png()


def _wrapped(text: str) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and fonts.measure(f"{lines[-1]} {word}", _CAPTION) <= _CAPTION_ROOM - 2:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _paint_groups(canvas: Canvas, groups: Sequence[TileGroup], top: int) -> None:
    """The labels share the room that the tiles leave."""
    size = WIDE if sum(len(group.pieces) for group in groups) < 10 else NARROW
    free = _ROOM + _GROUP_GAP - sum(size.span(len(group.pieces)) + _GROUP_GAP for group in groups)
    label_room = free // max(1, sum(bool(group.label) for group in groups)) - _LABEL_GAP
    left = _LEFT
    for group in groups:
        if group.label:
            label = words(group.label, _LABEL, MUTED, BAND, label_room)
            left += canvas.place(label, left, top + size.height // 2) + _LABEL_GAP
        paint_tiles(canvas, group.pieces, left, top, size, BAND)
        left += size.span(len(group.pieces)) + _GROUP_GAP


@lru_cache(maxsize=2)
def _mark(is_legal: bool) -> Sprite:
    art, pen = blank(_MARK, _MARK)
    pen.ellipse((0, 0, art.width - 1, art.height - 1), GOOD if is_legal else INKS["r"])
    tick, cross = [[(11, 23), (19, 31), (33, 14)]], [[(13, 13), (31, 31)], [(13, 31), (31, 13)]]
    for stroke in tick if is_legal else cross:
        pen.line([(x * ZOOM, y * ZOOM) for x, y in stroke], DEEP if is_legal else IVORY, 6 * ZOOM, "curve")
    return bake(art, BAND)
