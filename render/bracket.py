"""A knockout: each round's tables as cards, the latest round on top."""

from dataclasses import dataclass
from typing import Literal

from render.canvas import CENTRE, MARGIN, RIGHT, WIDTH, Canvas
from render.fonts import Font
from render.palette import BAND, DEEP, FELT, GOLD, LIT_BAND, MUTED, WHITE
from render.sprites import arrow
from render.standings import EDGE_LEFT, EDGE_RIGHT, TITLE_HEIGHT, paint_title
from render.text import name, words

_HEADING_HEIGHT = 68
_LABEL_HEIGHT = 54
_LINE_HEIGHT = 56
_PADDING = 16
_MARK_WIDTH = 32
_GAP = 10


@dataclass(frozen=True, slots=True)
class BracketLine:
    name: str
    fallback_name: str
    score: str = ""
    fate: Literal["open", "through", "out"] = "open"


@dataclass(frozen=True, slots=True)
class BracketTable:
    label: str
    lines: tuple[BracketLine, ...]
    note: str = ""  # "playing"; a table that has one is lit


@dataclass(frozen=True, slots=True)
class BracketRound:
    heading: str
    tables: tuple[BracketTable, ...]


@dataclass(frozen=True, slots=True)
class BracketScene:
    title: str
    subtitle: str
    rounds: tuple[BracketRound, ...]
    page: str = ""


def draw_bracket(scene: BracketScene) -> bytes:
    body = sum(_HEADING_HEIGHT + sum(_height(row) + _GAP for row in _rows(part)) for part in scene.rounds)
    canvas = Canvas(TITLE_HEIGHT + body + MARGIN)
    paint_title(canvas, scene.title, scene.subtitle, scene.page)
    top = TITLE_HEIGHT
    for part in scene.rounds:
        heading = words(part.heading, Font(38, 700), WHITE, FELT, EDGE_RIGHT - EDGE_LEFT)
        canvas.place(heading, WIDTH // 2, top + _HEADING_HEIGHT // 2 + 2, CENTRE)
        top += _HEADING_HEIGHT
        step = (WIDTH - 2 * MARGIN + _GAP) // _columns(part)
        for row in _rows(part):
            first = (WIDTH - step * len(row) + _GAP) // 2
            for column, table in enumerate(row):
                _paint_table(canvas, table, first + column * step, top, step - _GAP, _height(row))
            top += _height(row) + _GAP
    return canvas.png()


def _columns(part: BracketRound) -> int:
    return 2 if len(part.tables) in (1, 2, 4) else 3


def _rows(part: BracketRound) -> list[tuple[BracketTable, ...]]:
    columns = _columns(part)
    return [part.tables[first : first + columns] for first in range(0, len(part.tables), columns)]


def _height(row: tuple[BracketTable, ...]) -> int:
    return _LABEL_HEIGHT + _LINE_HEIGHT * max(len(table.lines) for table in row) + _PADDING


def _paint_table(canvas: Canvas, table: BracketTable, left: int, top: int, width: int, height: int) -> None:
    ground = LIT_BAND if table.note else BAND
    canvas.box(left, top, width, height, 14, ground, FELT)
    left, right, middle = left + _PADDING, left + width - _PADDING, top + _LABEL_HEIGHT // 2
    canvas.place(words(table.label, Font(32, 600), MUTED, ground, width // 2 - _PADDING), left, middle)
    canvas.place(words(table.note, Font(32, 600), GOLD, ground, width // 2 - _PADDING), right, middle, RIGHT)
    canvas.fill(left, top + _LABEL_HEIGHT - 2, right - left, 2, DEEP)
    middle = top + _LABEL_HEIGHT + _LINE_HEIGHT // 2 + 4
    for line in table.lines:
        ink = {"open": WHITE, "through": GOLD, "out": MUTED}[line.fate]
        # The mark, not only the colour, says who goes on.
        if line.fate == "through":
            canvas.place(arrow(22, GOLD, ground), left, middle)
        indent = left + (0 if line.fate == "open" else _MARK_WIDTH)
        score = canvas.place(words(line.score, Font(38, 600, 85), ink, ground, width // 3), right, middle, RIGHT)
        canvas.place(
            name(line.name, line.fallback_name, 40, ink, ground, right - score - _GAP - indent), indent, middle
        )
        middle += _LINE_HEIGHT
