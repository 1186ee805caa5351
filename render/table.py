"""The public table: a band for each seat, above the stock, the atu and the row."""

from render.canvas import CENTRE, MARGIN, WIDTH, Canvas
from render.fonts import Font
from render.palette import BAND, DEEP, GOLD, LIT_BAND, MUTED, SHADOW, WHITE, WOOD
from render.scenes import Piece, TableScene
from render.seats import paint_seat, seat_height
from render.text import words
from render.tiles import LINE, WIDE, back, count_lines, paint_lines, paint_tiles

MOST_BYTES = 79_000  # every member of the channel downloads it at every turn
_BAND_GAP = 8
_HEADING = Font(27, 600)
_HEADING_HEIGHT = 50
_STOCK_CENTRE = 62
_ATU_CENTRE = 160
_ROW_LEFT = 242
_ROW_ROOM = WIDTH - MARGIN - _ROW_LEFT


def draw_table(scene: TableScene) -> bytes:
    canvas = Canvas(table_height(scene))
    paint_table(canvas, scene)
    return canvas.png(MOST_BYTES)


def table_height(scene: TableScene) -> int:
    return MARGIN + sum(seat_height(seat) + _BAND_GAP for seat in scene.seats) + _foot_height(scene)


def paint_table(canvas: Canvas, scene: TableScene) -> None:
    top = MARGIN
    for index, seat in enumerate(scene.seats):
        paint_seat(canvas, seat, index, top, scene.labels.points)
        top += seat_height(seat) + _BAND_GAP
    canvas.fill(0, top, WIDTH, _foot_height(scene), DEEP)
    _paint_headings(canvas, scene, top + 24)
    top += _HEADING_HEIGHT
    _paint_stock(canvas, scene.stock, top)
    _paint_atu(canvas, scene, top)
    paint_lines(canvas, scene.row, _ROW_LEFT, top, _ROW_ROOM, DEEP)


def _foot_height(scene: TableScene) -> int:
    return _HEADING_HEIGHT + max(1, count_lines(len(scene.row), _ROW_ROOM)) * LINE + 6


def _paint_headings(canvas: Canvas, scene: TableScene, middle: int) -> None:
    labels = scene.labels
    canvas.place(words(labels.stock, _HEADING, MUTED, DEEP, 106), _STOCK_CENTRE, middle, CENTRE)
    canvas.place(words(labels.atu, _HEADING, MUTED, DEEP, 78), _ATU_CENTRE, middle, CENTRE)
    used = canvas.place(words(labels.row, _HEADING, MUTED, DEEP, _ROW_ROOM // 2), _ROW_LEFT, middle) + 14
    canvas.place(words(labels.row_order, Font(24, 400), MUTED, DEEP, _ROW_ROOM - used), _ROW_LEFT + used, middle + 1)


def _paint_stock(canvas: Canvas, stock: int, top: int) -> None:
    left, middle = _STOCK_CENTRE - WIDE.width // 2, top + WIDE.height // 2 - 2
    if stock:
        if stock > 1:
            canvas.paste(back(WIDE, DEEP), left + 6, top + 6)
        canvas.paste(back(WIDE, DEEP), left, top)
        canvas.box(left + 5, middle - 22, WIDE.width - 10, 44, 9, SHADOW, WOOD)
    else:
        _paint_empty_place(canvas, left, top)
    count = words(str(stock), Font(36, 800), WHITE, SHADOW if stock else BAND, WIDE.width - 12)
    canvas.place(count, _STOCK_CENTRE, middle, CENTRE)


def _paint_atu(canvas: Canvas, scene: TableScene, top: int) -> None:
    left = _ATU_CENTRE - WIDE.width // 2
    if scene.atu:
        paint_tiles(canvas, [Piece(scene.atu)], left, top, WIDE, DEEP)
    else:
        _paint_empty_place(canvas, left, top)
    if scene.doubled:
        canvas.pill("×2", left + WIDE.width + 9, top + WIDE.height - 6, 56, DEEP, GOLD, DEEP, CENTRE)


def _paint_empty_place(canvas: Canvas, left: int, top: int) -> None:
    canvas.box(left, top, WIDE.width, WIDE.height, 10, BAND, DEEP, LIT_BAND)
