"""The first three of a season or a tournament, on their steps."""

from dataclasses import dataclass

from render.canvas import CENTRE, MARGIN, WIDTH, Canvas
from render.fonts import Font
from render.palette import BAND, DEEP, FELT, GOLD, LIT_BAND, MUTED, WHITE
from render.sprites import rounded
from render.standings import MEDALS, TITLE_HEIGHT, paint_title
from render.text import name, words

_HEIGHT = 470
_STEP_WIDTH = 350
_GAP = 10
_STEP_HEIGHTS = {1: 340, 2: 270, 3: 210}
_MEDAL = 104


@dataclass(frozen=True, slots=True)
class PodiumStep:
    place: int  # 1 to 3; those who share one stand equally high
    name: str
    fallback_name: str
    note: str  # "42 points"


@dataclass(frozen=True, slots=True)
class PodiumScene:
    title: str
    subtitle: str
    steps: tuple[PodiumStep, ...]  # up to three, the best first


def draw_podium(scene: PodiumScene) -> bytes:
    canvas = Canvas(TITLE_HEIGHT + _HEIGHT)
    paint_title(canvas, scene.title, scene.subtitle)
    steps = (*scene.steps[1:2], *scene.steps[:1], *scene.steps[2:])
    left = (WIDTH - len(steps) * (_STEP_WIDTH + _GAP) + _GAP) // 2
    for index, step in enumerate(steps):
        _paint_step(canvas, step, left + index * (_STEP_WIDTH + _GAP))
    return canvas.png()


def _paint_step(canvas: Canvas, step: PodiumStep, left: int) -> None:
    won, height, medal = step.place == 1, _STEP_HEIGHTS[step.place], MEDALS[step.place]
    top, x, room = canvas.image.height - MARGIN - height, left + _STEP_WIDTH // 2, _STEP_WIDTH - 16
    ground = LIT_BAND if won else BAND
    canvas.place(name(step.name, step.fallback_name, 56, GOLD if won else WHITE, FELT, room), x, top - 48, CENTRE)
    canvas.box(left, top, _STEP_WIDTH, height, 14, ground, FELT, GOLD if won else None)
    canvas.place(rounded(_MEDAL, _MEDAL, _MEDAL // 2, medal, ground), x, top + 76, CENTRE)
    canvas.place(words(str(step.place), Font(72, 800), DEEP, medal), x, top + 76, CENTRE)
    canvas.place(words(step.note, Font(42, 600), WHITE if won else MUTED, ground, room), x, top + 168, CENTRE)
