"""A page of any ranking: a place and a name on each row, then columns of figures."""

from dataclasses import dataclass

from render.canvas import CENTRE, MARGIN, RIGHT, WIDTH, Canvas
from render.fonts import Font
from render.palette import ASH, BAND, DEEP, FELT, GOLD, LIGHT_WOOD, LIT_BAND, MUTED, WHITE, Colour
from render.sprites import rounded
from render.text import name, words

MEDALS = {1: GOLD, 2: ASH, 3: LIGHT_WOOD}
TITLE_HEIGHT = 136
EDGE_LEFT, EDGE_RIGHT = MARGIN + 20, WIDTH - MARGIN - 20

_HEADS_HEIGHT = 48
_ROW_HEIGHT = 72
_GAP = 6
_BREAK = 28  # above a row from another page
_NOTE_HEIGHT = 64
_PLACE_WIDTH = 88
_NAME_LEFT = MARGIN + _PLACE_WIDTH + 20
_COLUMNS_ROOM = 660
_COLUMN_GAP = 26
_HEAD_FONT = Font(32, 600, 85)


@dataclass(frozen=True, slots=True)
class StandingsRow:
    place: int | None  # None for somebody who is not ranked
    name: str
    fallback_name: str  # drawn when no character of the name can be
    cells: tuple[str, ...]  # one for each head
    highlighted: bool = False
    apart: bool = False  # it belongs to another page, and is set off from the row above
    medal: bool = True  # whether one of the first three places is drawn as one


@dataclass(frozen=True, slots=True)
class StandingsScene:
    title: str
    subtitle: str
    name_head: str
    heads: tuple[str, ...]  # up to five; the first is what the rows are ranked by
    rows: tuple[StandingsRow, ...]
    page: str = ""  # "2 / 7"
    note: str = ""  # under the rows, or in their place


def draw_standings(scene: StandingsScene) -> bytes:
    top = TITLE_HEIGHT + _HEADS_HEIGHT
    body = sum(_ROW_HEIGHT + _GAP + _BREAK * row.apart for row in scene.rows)
    note = 0 if not scene.note else _NOTE_HEIGHT if scene.rows else 3 * _NOTE_HEIGHT
    canvas = Canvas(top + body + note + MARGIN)
    paint_title(canvas, scene.title, scene.subtitle, scene.page)
    columns = _columns(scene)
    _paint_heads(canvas, scene, columns)
    for row in scene.rows:
        if row.apart:
            for x in (-24, 0, 24):
                canvas.place(rounded(10, 10, 5, MUTED, FELT), WIDTH // 2 + x, top + (_BREAK + _GAP) // 2, CENTRE)
        top += _GAP + _BREAK * row.apart
        _paint_row(canvas, row, top, columns)
        top += _ROW_HEIGHT
    if scene.note:
        text = words(scene.note, Font(34, 500), MUTED, FELT, EDGE_RIGHT - EDGE_LEFT)
        canvas.place(text, WIDTH // 2, top + (note + MARGIN) // 2, CENTRE)
    return canvas.png()


def paint_title(canvas: Canvas, title: str, subtitle: str, corner: str = "") -> None:
    canvas.fill(0, 0, WIDTH, TITLE_HEIGHT, DEEP)
    room = EDGE_RIGHT - EDGE_LEFT
    canvas.place(words(title, Font(52, 800), WHITE, DEEP, room), EDGE_LEFT, 48)
    room -= canvas.place(words(corner, Font(34, 600), MUTED, DEEP, room // 3), EDGE_RIGHT, 104, RIGHT) + _COLUMN_GAP
    canvas.place(words(subtitle, Font(34, 500), MUTED, DEEP, room), EDGE_LEFT, 104)


def _columns(scene: StandingsScene) -> list[tuple[int, int]]:
    """Each column's right edge and width: as wide as what it holds, while that leaves room for names."""
    widths = [
        max(
            (
                words(head, _HEAD_FONT, MUTED, DEEP).width,
                *(words(row.cells[column], _cell_font(column), WHITE, BAND).width for row in scene.rows),
            )
        )
        for column, head in enumerate(scene.heads)
    ]
    while sum(widths) + _COLUMN_GAP * len(widths) > _COLUMNS_ROOM:
        widths[widths.index(max(widths))] -= 1
    return [
        (EDGE_RIGHT - sum(later + _COLUMN_GAP for later in widths[column + 1 :]), width)
        for column, width in enumerate(widths)
    ]


def _cell_font(column: int) -> Font:
    return Font(42, 600) if column else Font(46, 800)


def _name_room(columns: list[tuple[int, int]]) -> int:
    right, width = columns[0]
    return right - width - _COLUMN_GAP - _NAME_LEFT


def _paint_heads(canvas: Canvas, scene: StandingsScene, columns: list[tuple[int, int]]) -> None:
    canvas.fill(0, TITLE_HEIGHT, WIDTH, _HEADS_HEIGHT, DEEP)
    middle = TITLE_HEIGHT + 20
    canvas.place(words(scene.name_head, _HEAD_FONT, MUTED, DEEP, _name_room(columns)), _NAME_LEFT, middle)
    for column, (head, (right, width)) in enumerate(zip(scene.heads, columns, strict=True)):
        canvas.place(words(head, _HEAD_FONT, MUTED if column else GOLD, DEEP, width), right, middle, RIGHT)


def _paint_row(canvas: Canvas, row: StandingsRow, top: int, columns: list[tuple[int, int]]) -> None:
    ground, ink = (LIT_BAND, GOLD) if row.highlighted else (BAND, WHITE)
    middle = top + _ROW_HEIGHT // 2
    canvas.box(MARGIN, top, WIDTH - 2 * MARGIN, _ROW_HEIGHT, 14, ground, FELT, GOLD if row.highlighted else None)
    paint_place(canvas, row.place, MARGIN + 8 + _PLACE_WIDTH // 2, middle, ground, row.medal)
    canvas.place(name(row.name, row.fallback_name, 42, ink, ground, _name_room(columns)), _NAME_LEFT, middle)
    for column, (cell, (right, width)) in enumerate(zip(row.cells, columns, strict=True)):
        canvas.place(words(cell, _cell_font(column), MUTED if column else ink, ground, width), right, middle, RIGHT)


def paint_place(canvas: Canvas, place: int | None, x: int, middle: int, ground: Colour, medal: bool = True) -> None:
    ink = MUTED
    if medal and place in MEDALS:
        canvas.place(rounded(54, 54, 27, MEDALS[place], ground), x, middle, CENTRE)
        ink, ground = DEEP, MEDALS[place]
    canvas.place(words(str(place or "–"), Font(40, 800), ink, ground, _PLACE_WIDTH), x, middle, CENTRE)
