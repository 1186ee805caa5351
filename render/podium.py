"""The first three of a season or a tournament, on their steps."""

from dataclasses import dataclass
from itertools import groupby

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
_NAME_HEIGHT = 66
_MOST_NAMES = 16  # over one step; the rest are counted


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
    steps: tuple[PodiumStep, ...]  # the best first


def draw_podium(scene: PodiumScene) -> bytes:
    groups = [[step] for step in scene.steps]
    if len(groups) > len(_STEP_HEIGHTS):
        groups = [list(sharers) for _, sharers in groupby(scene.steps, lambda step: step.place)]
    tops = (_STEP_HEIGHTS[group[0].place] + _NAME_HEIGHT * (min(len(group), _MOST_NAMES) - 1) for group in groups)
    canvas = Canvas(TITLE_HEIGHT + _HEIGHT + max(0, max(tops, default=0) - _STEP_HEIGHTS[1]))
    paint_title(canvas, scene.title, scene.subtitle)
    groups = [*groups[1:2], *groups[:1], *groups[2:]]
    left = (WIDTH - len(groups) * (_STEP_WIDTH + _GAP) + _GAP) // 2
    for index, group in enumerate(groups):
        _paint_step(canvas, group, left + index * (_STEP_WIDTH + _GAP))
    return canvas.png()


def _paint_step(canvas: Canvas, sharers: list[PodiumStep], left: int) -> None:
    step = sharers[0]
    won, height, medal = step.place == 1, _STEP_HEIGHTS[step.place], MEDALS[step.place]
    top, x, room = canvas.image.height - MARGIN - height, left + _STEP_WIDTH // 2, _STEP_WIDTH - 16
    ground = LIT_BAND if won else BAND
    names = [(sharer.name, sharer.fallback_name) for sharer in sharers]
    if len(names) > _MOST_NAMES:
        names[_MOST_NAMES - 1 :] = [(f"+{len(names) - _MOST_NAMES + 1}", "")]
    for row, (given, fallback) in enumerate(reversed(names)):
        sprite = name(given, fallback, 56, GOLD if won else WHITE, FELT, room)
        canvas.place(sprite, x, top - 48 - row * _NAME_HEIGHT, CENTRE)
    canvas.box(left, top, _STEP_WIDTH, height, 14, ground, FELT, GOLD if won else None)
    canvas.place(rounded(_MEDAL, _MEDAL, _MEDAL // 2, medal, ground), x, top + 76, CENTRE)
    canvas.place(words(str(step.place), Font(72, 800), DEEP, medal), x, top + 76, CENTRE)
    if all(sharer.note == step.note for sharer in sharers):
        canvas.place(words(step.note, Font(42, 600), WHITE if won else MUTED, ground, room), x, top + 168, CENTRE)
