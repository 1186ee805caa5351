"""The score sheet of a hand: for each seat its sum, its score and total, and what was left on its rack."""

from render.canvas import CENTRE, MARGIN, RIGHT, WIDTH, Canvas
from render.fonts import Font
from render.palette import DEEP, GOLD, MUTED, WHITE, Colour
from render.scenes import Face, Piece, SheetLine, SheetScene
from render.seats import TEXT_LEFT, paint_band
from render.sprites import Sprite
from render.text import figure, name, words
from render.tiles import LINE, WIDE, count_lines, paint_lines, paint_tiles

_RIGHT = WIDTH - MARGIN - 18
_ROOM = _RIGHT - TEXT_LEFT
_COLUMN = 180
_SCORE_RIGHT = _RIGHT - _COLUMN
_NAME_ROOM = _ROOM - 2 * _COLUMN
_TITLE_HEIGHT = 84
_HEADINGS_HEIGHT = 52
_NAME_HEIGHT = 76
_NOTE_HEIGHT = 50
_TERM_HEIGHT = 88
_GAP = 8
_GROUP_GAP = 30

# A term's label, its figure, and the width of the card they share.
_Term = tuple[Sprite, Sprite, int]


def draw_sheet(scene: SheetScene) -> bytes:
    head = _TITLE_HEIGHT + _HEADINGS_HEIGHT
    heights = [_height(line) for line in scene.lines]
    canvas = Canvas(head + sum(heights) + _GAP * len(heights) + MARGIN)
    _paint_head(canvas, scene)
    top = head + _GAP
    for line, height in zip(scene.lines, heights, strict=True):
        _paint_line(canvas, line, top, paint_band(canvas, line.seat, top, height, lit=line.winner))
        top += height + _GAP
    return canvas.png()


def _paint_head(canvas: Canvas, scene: SheetScene) -> None:
    canvas.fill(0, 0, WIDTH, _TITLE_HEIGHT + _HEADINGS_HEIGHT, DEEP)
    canvas.place(words(scene.title, Font(48, 800), WHITE, DEEP, _ROOM), TEXT_LEFT, 48)
    middle = _TITLE_HEIGHT + 20
    canvas.place(words(scene.subtitle, Font(32, 500), MUTED, DEEP, _NAME_ROOM), TEXT_LEFT, middle)
    for label, right in ((scene.score_label, _SCORE_RIGHT), (scene.total_label, _RIGHT)):
        canvas.place(words(label, Font(32, 600), MUTED, DEEP, _COLUMN - 16), right, middle, RIGHT)


def _height(line: SheetLine) -> int:
    lines = len(_board_lines(line.board)) or count_lines(len(line.rack), _ROOM)
    rack = lines * LINE if line.rack else _NOTE_HEIGHT * bool(line.note)
    return _NAME_HEIGHT + len(_flow(line.terms)) * (_TERM_HEIGHT + _GAP) + rack + _GAP


def _paint_line(canvas: Canvas, line: SheetLine, top: int, ground: Colour) -> None:
    ink, middle = GOLD if line.winner else WHITE, top + 40
    score = f"+{line.score}" if line.score > 0 else figure(line.score)
    canvas.place(name(line.name, line.fallback_name, 44, ink, ground, _NAME_ROOM), TEXT_LEFT, middle)
    canvas.place(words(score, Font(54, 800), ink, ground, _COLUMN - 16), _SCORE_RIGHT, middle, RIGHT)
    canvas.place(words(figure(line.total), Font(54, 600), MUTED, ground, _COLUMN - 16), _RIGHT, middle, RIGHT)

    top += _NAME_HEIGHT
    for terms in _flow(line.terms):
        left = TEXT_LEFT
        for label, amount, width in terms:
            canvas.box(left, top, width, _TERM_HEIGHT, 10, DEEP, ground)
            canvas.place(label, left + width // 2, top + 21, CENTRE)
            canvas.place(amount, left + width // 2, top + 62, CENTRE)
            left += width + _GAP
        top += _TERM_HEIGHT + _GAP

    if line.board:
        for number, groups in enumerate(_board_lines(line.board)):
            for offset, faces in groups:
                paint_tiles(
                    canvas, [Piece(face) for face in faces], TEXT_LEFT + offset, top + 4 + number * LINE, WIDE, ground
                )
    elif line.rack:
        paint_lines(canvas, [Piece(face) for face in line.rack], TEXT_LEFT, top + 4, _ROOM, ground)
    else:
        note = words(line.note, Font(34, 600), GOLD if line.winner else MUTED, ground, _ROOM)
        canvas.place(note, TEXT_LEFT, top + _NOTE_HEIGHT // 2 - 2)


def _board_lines(board: tuple[tuple[Face, ...], ...]) -> list[list[tuple[int, tuple[Face, ...]]]]:
    """Lines of groups, each with its distance from the left. Only a group that is too long for a line is broken."""
    most = (_ROOM + WIDE.gap) // WIDE.pitch
    lines: list[list[tuple[int, tuple[Face, ...]]]] = []
    offset = _ROOM
    for faces in (group[start : start + most] for group in board for start in range(0, len(group), most)):
        if offset + WIDE.span(len(faces)) > _ROOM:
            lines.append([])
            offset = 0
        lines[-1].append((offset, faces))
        offset += WIDE.span(len(faces)) + _GROUP_GAP
    return lines


def _flow(terms: tuple[tuple[str, str], ...]) -> list[list[_Term]]:
    """The terms' cards in lines. They wrap rather than shrink, so that long labels stay readable."""
    lines: list[list[_Term]] = []
    free = 0
    for text, value in terms:
        label = words(text, Font(29, 600, 85), MUTED, DEEP, _ROOM // 2)
        amount = words(value.replace("-", "−"), Font(42, 800), WHITE, DEEP, _ROOM // 2)
        width = max(label.width, amount.width, 96) + 24
        if width > free:
            lines.append([])
            free = _ROOM
        lines[-1].append((label, amount, width))
        free -= width + _GAP
    return lines
