"""Every table of a round as a card, above the head of the standings. More tables mean fewer words, not smaller ones."""

from dataclasses import dataclass
from typing import NamedTuple

from render.canvas import CENTRE, MARGIN, RIGHT, WIDTH, Canvas
from render.fonts import Font
from render.palette import BAND, DEEP, FELT, GOLD, LIT_BAND, MUTED, WHITE
from render.sprites import arrow
from render.standings import EDGE_LEFT, EDGE_RIGHT, TITLE_HEIGHT, paint_title
from render.text import name, words

_GAP = 8
_PADDING = 12
_HEAD_HEIGHT = 48
_BAR_HEIGHT = 6
_MARK_WIDTH = 26
_SCORE_WIDTH = 110
_TILE_WIDTH = 48
_HEADING_HEIGHT = 64
_RANK_HEIGHT = 58
_NOTE_HEIGHT = 46


@dataclass(frozen=True, slots=True)
class HallSeat:
    name: str
    score: str = ""
    tiles: int | None = None  # on the rack; shown where the cards are wide
    leads: bool = False
    goes_on: bool = False


@dataclass(frozen=True, slots=True)
class HallTable:
    label: str
    short_label: str
    state: str  # "hand 1/2", "over"
    seats: tuple[HallSeat, ...]  # the best first
    stock: float | None = None  # the share that is left, while a hand is in play


@dataclass(frozen=True, slots=True)
class HallRank:
    place: int
    name: str
    points: str


@dataclass(frozen=True, slots=True)
class HallScene:
    title: str
    subtitle: str
    tables: tuple[HallTable, ...]
    fallback_name: str  # drawn when no character of a name can be
    heading: str = ""  # of the ranks
    ranks: tuple[HallRank, ...] = ()
    notes: tuple[str, ...] = ()


class _Grid(NamedTuple):
    columns: int
    seats: int  # on a card
    size: int  # of its text

    @property
    def is_wide(self) -> bool:
        return self.columns == 2

    @property
    def line_height(self) -> int:
        return self.size + 8


def seats_shown(tables: int) -> int:
    return _grid(tables).seats


def shows_racks(tables: int) -> bool:
    return _grid(tables).is_wide


def ranks_shown(tables: int) -> int:
    return 8 if tables <= 24 else 4


def draw_hall(scene: HallScene) -> bytes:
    grid = _grid(len(scene.tables))
    seats = min(grid.seats, max(len(table.seats) for table in scene.tables))
    width = (WIDTH - 2 * MARGIN + _GAP) // grid.columns
    height = _HEAD_HEIGHT + _BAR_HEIGHT + seats * grid.line_height + 2 * _GAP
    ranks_top = TITLE_HEIGHT + _GAP + height * -(-len(scene.tables) // grid.columns)
    notes_top = ranks_top + (_HEADING_HEIGHT + _RANK_HEIGHT * -(-len(scene.ranks) // 2) if scene.ranks else 0)
    canvas = Canvas(notes_top + _NOTE_HEIGHT * len(scene.notes) + MARGIN)
    paint_title(canvas, scene.title, scene.subtitle)
    for index, table in enumerate(scene.tables):
        row, column = divmod(index, grid.columns)
        left, top = MARGIN + column * width, TITLE_HEIGHT + _GAP + row * height
        _paint_table(canvas, table, scene.fallback_name, grid, (left, top, width - _GAP, height - _GAP))
    if scene.ranks:
        _paint_ranks(canvas, scene, ranks_top)
    for index, note in enumerate(scene.notes):
        text = words(note, Font(34, 500), MUTED, FELT, EDGE_RIGHT - EDGE_LEFT)
        canvas.place(text, WIDTH // 2, notes_top + index * _NOTE_HEIGHT + _NOTE_HEIGHT // 2 + 2, CENTRE)
    return canvas.png()


def _grid(tables: int) -> _Grid:
    """Up to 32 tables, the picture is about half as high again as it is wide."""
    if tables <= 6:
        return _Grid(2, 4, 46)
    if tables <= 12:
        return _Grid(3, 4, 40)
    return _Grid(4, 4 if tables <= 16 else 3 if tables <= 20 else 2, 38 if tables <= 28 else 36)


def _paint_table(canvas: Canvas, table: HallTable, fallback: str, grid: _Grid, box: tuple[int, int, int, int]) -> None:
    left, top, width, height = box
    ground = BAND if table.stock is None else LIT_BAND
    canvas.box(left, top, width, height, 14, ground, FELT)
    left, right, middle = left + _PADDING, left + width - _PADDING, top + _HEAD_HEIGHT // 2 + 1
    label = table.label if grid.columns < 4 else table.short_label
    used = canvas.place(words(label, Font(38, 800), WHITE, ground, (right - left) // 2), left, middle)
    canvas.place(words(table.state, Font(34, 500), MUTED, ground, right - left - used - _GAP), right, middle, RIGHT)
    canvas.fill(left, top + _HEAD_HEIGHT, right - left, _BAR_HEIGHT, DEEP)
    canvas.fill(left, top + _HEAD_HEIGHT, round((right - left) * (table.stock or 0)), _BAR_HEIGHT, MUTED)
    middle = top + _HEAD_HEIGHT + _BAR_HEIGHT + _GAP // 2 + grid.line_height // 2
    for seat in table.seats[: grid.seats]:
        ink, start = GOLD if seat.leads else WHITE, left + _MARK_WIDTH * seat.goes_on
        if seat.goes_on:
            canvas.place(arrow(20, ink, ground), left, middle)
        score = words(seat.score, Font(grid.size, 700, 85), ink, ground, width // 2)
        end = right - canvas.place(score, right, middle, RIGHT)
        if seat.tiles is not None and grid.is_wide:
            end = min(end - _GAP, right - _SCORE_WIDTH) - _TILE_WIDTH
            canvas.box(end, middle - 23, _TILE_WIDTH, 46, 8, DEEP, ground)
            canvas.place(words(str(seat.tiles), Font(34, 500, 85), MUTED, DEEP), end + _TILE_WIDTH // 2, middle, CENTRE)
        canvas.place(name(seat.name, fallback, grid.size, ink, ground, end - _GAP - start), start, middle)
        middle += grid.line_height


def _paint_ranks(canvas: Canvas, scene: HallScene, top: int) -> None:
    heading = words(scene.heading, Font(38, 700), WHITE, FELT, EDGE_RIGHT - EDGE_LEFT)
    canvas.place(heading, WIDTH // 2, top + _HEADING_HEIGHT // 2, CENTRE)
    width = (WIDTH - 2 * MARGIN + _GAP) // 2
    for index, rank in enumerate(scene.ranks):
        column, row = divmod(index, -(-len(scene.ranks) // 2))
        left, row_top = MARGIN + column * width, top + _HEADING_HEIGHT + row * _RANK_HEIGHT
        canvas.box(left, row_top, width - _GAP, _RANK_HEIGHT - 4, 14, DEEP, FELT)
        right, middle = left + width - _GAP - _PADDING, row_top + _RANK_HEIGHT // 2 - 2
        canvas.place(words(str(rank.place), Font(40, 800), MUTED, DEEP), left + 32, middle, CENTRE)
        right -= canvas.place(words(rank.points, Font(42, 800), GOLD, DEEP), right, middle, RIGHT) + _GAP
        canvas.place(name(rank.name, scene.fallback_name, 42, WHITE, DEEP, right - left - 68), left + 68, middle)
