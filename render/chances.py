"""The seats' chances: a bar for one moment, and a chart through a hand. Names stand beside the colours."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from PIL import Image, ImageDraw

from render.canvas import CENTRE, MARGIN, RIGHT, WIDTH, Canvas
from render.fonts import Font
from render.palette import BAND, DEEP, FELT, GOLD, LIT_BAND, MUTED, WHITE, seat_colour
from render.sprites import stencil
from render.text import name, words

_HEAD_HEIGHT = 76
_FOOT_HEIGHT = 60
_MARKS_HEIGHT = 60
_LANES_HEIGHT = 640  # for all the seats together, unless that makes a lane too tall
_TALLEST_LANE = 230
_GAP = 8
_PAD = 14
_NAME_LEFT = MARGIN + 18
_LEFT, _RIGHT = 250, WIDTH - MARGIN - 112
_ZOOM = 2
_AXIS = Font(36, 600, 85)
_MARK = 48


@dataclass(frozen=True, slots=True)
class ChancesScene:
    title: str
    names: tuple[tuple[str, str], ...]  # by seat: the name, and what is drawn when no character of it can be
    chances: tuple[tuple[float, ...], ...]  # evenly spaced moments, each by seat
    ends: tuple[str, str]  # under the first moment and the last: "Turn 1", "Turn 31"
    marks: tuple[tuple[int, str], ...] = ()  # a moment to point at, and a character or two for it
    breaks: tuple[int, ...] = ()  # the moments at which another hand begins
    lit: int | None = None  # the seat that the picture is for


def draw_chances(scene: ChancesScene) -> bytes:
    """A lane for each seat, filled as high as its chance: four crossing lines can't be told apart on a phone."""
    lane = min(_TALLEST_LANE, _LANES_HEIGHT // len(scene.names))
    top = _HEAD_HEIGHT + _GAP + _MARKS_HEIGHT * bool(scene.marks)
    foot = top + len(scene.names) * (lane + _GAP)
    canvas = Canvas(foot + _FOOT_HEIGHT)
    canvas.fill(0, 0, WIDTH, _HEAD_HEIGHT, DEEP)
    canvas.place(words(scene.title, Font(42, 700), WHITE, DEEP, WIDTH - 2 * _NAME_LEFT), _NAME_LEFT, _HEAD_HEIGHT // 2)
    for seat in range(len(scene.names)):
        _paint_lane(canvas, scene, seat, top + seat * (lane + _GAP), lane)
    for moment in scene.breaks:
        canvas.fill(_x(scene, moment) - 3, top, 6, foot - top - _GAP, FELT)
    _paint_marks(canvas, scene, top, foot - _GAP)
    canvas.fill(0, foot, WIDTH, _FOOT_HEIGHT, DEEP)
    for label, x, align in zip(scene.ends, (_LEFT, _RIGHT), (0, RIGHT), strict=True):
        canvas.place(words(label, _AXIS, MUTED, DEEP, (_RIGHT - _LEFT) // 2), x, foot + _FOOT_HEIGHT // 2, align)
    return canvas.png()


def _x(scene: ChancesScene, moment: int) -> int:
    return _LEFT + (_RIGHT - _LEFT) * moment // max(1, len(scene.chances) - 1)


def _paint_lane(canvas: Canvas, scene: ChancesScene, seat: int, top: int, height: int) -> None:
    canvas.box(MARGIN, top, WIDTH - 2 * MARGIN, height, 14, BAND, FELT, GOLD if seat == scene.lit else None)
    ink = GOLD if seat == scene.lit else WHITE
    canvas.place(name(*scene.names[seat], 42, ink, BAND, _LEFT - _NAME_LEFT - _GAP), _NAME_LEFT, top + height // 2)
    top, height = top + _PAD, height - 2 * _PAD
    for y in (top, top + height - 2):
        canvas.fill(_LEFT, y, _RIGHT - _LEFT, 2, LIT_BAND)
    area = _area([moment[seat] for moment in scene.chances], _RIGHT - _LEFT, height)
    canvas.paste(stencil(area, seat_colour(seat), BAND), _LEFT, top)
    for x in range(_LEFT, _RIGHT - 10, 20):
        canvas.fill(x, top + height // 2 - 1, 10, 3, LIT_BAND)
    for label, y in (("100%", top + 14), ("50%", top + height // 2), ("0", top + height - 14)):
        canvas.place(words(label, _AXIS, MUTED, BAND), _RIGHT + 12, y)


def _area(chances: Sequence[float], width: int, height: int) -> Image.Image:
    image = Image.new("L", (width * _ZOOM, height * _ZOOM))
    chances = chances if len(chances) > 1 else [*chances] * 2
    edge = [(image.width * i / (len(chances) - 1), image.height * (1 - chance)) for i, chance in enumerate(chances)]
    ImageDraw.Draw(image).polygon([(0, image.height), *edge, image.size], 255)
    return image.reduce(_ZOOM)


def _paint_marks(canvas: Canvas, scene: ChancesScene, top: int, bottom: int) -> None:
    """Badges that would overlap stand side by side, in the order of their lines."""
    marks = sorted(scene.marks)
    xs = [_x(scene, moment) for moment, _ in marks]
    places = xs.copy()
    for earlier, later in reversed(list(pairwise(range(len(places))))):
        places[earlier] = min(places[earlier], places[later] - _MARK - 4)
    for (_, label), x, place in zip(marks, xs, places, strict=True):
        canvas.fill(x - 2, top - 10, 4, bottom - top + 10, GOLD)
        canvas.box(place - _MARK // 2, top - _MARKS_HEIGHT, _MARK, _MARK + 4, 14, GOLD, FELT)
        canvas.place(words(label, Font(40, 800), DEEP, GOLD, _MARK - 4), place, top - _MARKS_HEIGHT + 26, CENTRE)
