"""A seat's band on the table: who sits there, and their melds."""

from dataclasses import replace

from render.canvas import CENTRE, LEFT, MARGIN, RIGHT, WIDTH, Canvas
from render.fonts import Font
from render.palette import BAND, DEEP, FELT, GOLD, IVORY, LIT_BAND, MUTED, WHITE, Colour, seat_colour
from render.scenes import MeldScene, SeatScene
from render.sprites import arrow, crown, rounded
from render.text import figure, name, words
from render.tiles import LINE, LINE_GAP, WIDE, TileSize, paint_tiles

TEXT_LEFT = MARGIN + 30
_TEXT_RIGHT = 222
_MELDS_LEFT = 230
_MELDS_ROOM = WIDTH - MARGIN - 8 - _MELDS_LEFT
_TAB = 34  # the width of a meld's number
_MELD_GAP = 10
_TAG_HEIGHT = 40
_TOTAL_HEIGHT = 32
_CROWN = 30
_FEW_TILES = 3  # a seat this close to going out is shown in gold


def paint_band(canvas: Canvas, seat: int, top: int, height: int, *, lit: bool) -> Colour:
    """An empty band with the seat's stripe. Returns its colour, for whatever is put on it."""
    ground = LIT_BAND if lit else BAND
    canvas.box(MARGIN, top, WIDTH - 2 * MARGIN, height, 14, ground, FELT, GOLD if lit else None)
    canvas.box(MARGIN + 10, top + 12, 9, height - 24, 4, seat_colour(seat), ground)
    return ground


def seat_height(seat: SeatScene) -> int:
    return max(92 + _notes_height(seat), len(_flow(seat.melds)) * LINE + LINE_GAP)


def paint_seat(canvas: Canvas, seat: SeatScene, index: int, top: int, points_label: str) -> None:
    height = seat_height(seat)
    ground = paint_band(canvas, index, top, height, lit=seat.to_move)
    middle = top + height // 2
    _paint_player(canvas, seat, middle - _notes_height(seat) // 2, points_label, ground)
    lines = _flow(seat.melds)
    if not lines:
        canvas.place(words(seat.note, Font(31, 500), MUTED, ground, _MELDS_ROOM - _TAB), _MELDS_LEFT + _TAB, middle)
    first = middle - (len(lines) * LINE - LINE_GAP) // 2
    for number, line in enumerate(lines):
        for offset, meld in line:
            _paint_meld(canvas, meld, _MELDS_LEFT + offset, first + number * LINE, ground)


def _paint_player(canvas: Canvas, seat: SeatScene, middle: int, points_label: str, ground: Colour) -> None:
    left, upper, lower = TEXT_LEFT, middle - 20, middle + 21
    if seat.to_move:
        left += canvas.place(arrow(24, GOLD, ground), left, upper)
    ink = GOLD if seat.to_move else WHITE
    room = _TEXT_RIGHT + 4 - left - (_CROWN + 2) * seat.crown
    left += canvas.place(name(seat.name, seat.fallback_name, 33, ink, ground, room), left, upper)
    if seat.crown:
        canvas.place(crown(_CROWN, GOLD, ground), left + 4, upper - 1)

    canvas.place(rounded(19, 27, 4, IVORY, ground), TEXT_LEFT + 1, lower)
    count = words(str(seat.tiles), Font(33, 800, 85), GOLD if seat.tiles <= _FEW_TILES else WHITE, ground)
    room = _TEXT_RIGHT - TEXT_LEFT - 32 - canvas.place(count, TEXT_LEFT + 24, lower)
    if seat.laid != 0:
        shown = figure(seat.score) if seat.laid is None else f"+{seat.laid}"
        unit = words(points_label, Font(22, 600, 85), MUTED, ground)
        score = words(shown, Font(31, 700, 85), MUTED if seat.laid is None else WHITE, ground, room)
        right = _TEXT_RIGHT
        # The figure matters more than its unit.
        if score.width + unit.width <= room:
            right -= canvas.place(unit, right, lower + 3, RIGHT) + 2
        canvas.place(score, right, lower, RIGHT)
    if seat.total:
        lower += _TOTAL_HEIGHT
        canvas.place(words(seat.total, Font(30, 600, 85), MUTED, ground, _TEXT_RIGHT - TEXT_LEFT), TEXT_LEFT, lower + 2)
    if seat.tag:
        canvas.pill(seat.tag, TEXT_LEFT, lower + _TAG_HEIGHT, _TEXT_RIGHT - TEXT_LEFT, DEEP, MUTED, ground, LEFT)


def _notes_height(seat: SeatScene) -> int:
    return _TAG_HEIGHT * bool(seat.tag) + _TOTAL_HEIGHT * bool(seat.total)


def _tile_size(meld: MeldScene) -> TileSize:
    """A run too long for the band gets narrower tiles, so that it stays on one line."""
    pitch = (_MELDS_ROOM - _TAB + WIDE.gap) // max(1, len(meld.pieces))
    return WIDE if pitch >= WIDE.pitch else WIDE._replace(width=pitch - WIDE.gap)


def _flow(melds: tuple[MeldScene, ...]) -> list[list[tuple[int, MeldScene]]]:
    """Lines of melds, each meld with its distance from the left."""
    lines: list[list[tuple[int, MeldScene]]] = []
    offset = 0
    for meld in melds:
        width = _TAB + _tile_size(meld).span(len(meld.pieces))
        if not lines or offset + width > _MELDS_ROOM:
            lines.append([])
            offset = 0
        lines[-1].append((offset, meld))
        offset += width + _MELD_GAP
    return lines


def _paint_meld(canvas: Canvas, meld: MeldScene, x: int, y: int, ground: Colour) -> None:
    fill, ink = (GOLD, DEEP) if meld.draft else (DEEP, WHITE)
    middle = y + WIDE.height // 2 - 1
    canvas.place(rounded(_TAB + 10, 40, 9, fill, ground), x, middle)
    canvas.place(words(str(meld.number), Font(29), ink, fill, _TAB - 3), x + _TAB // 2, middle, CENTRE)
    pieces = [replace(piece, ring=True) for piece in meld.pieces] if meld.draft else meld.pieces
    paint_tiles(canvas, pieces, x + _TAB, y, _tile_size(meld), ground, melded=True)
