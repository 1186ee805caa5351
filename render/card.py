"""A player's card: their rating and its chart, their places, and their feats."""

from dataclasses import dataclass

from render.canvas import CENTRE, MARGIN, RIGHT, WIDTH, Canvas
from render.chart import CHART_HEIGHT, paint_chart
from render.fonts import Font
from render.palette import BAND, DEEP, FELT, GOLD, LIT_BAND, MUTED, WHITE
from render.sprites import crown, cup
from render.standings import EDGE_LEFT, EDGE_RIGHT, paint_place
from render.text import name, words

_HEAD_HEIGHT = 152
_RATING_ROOM = 300
_GAP = 8
_PLACES_HEIGHT = 96
_FACT_HEIGHT = 128
_FACTS_ACROSS = 3
_RIVALRY_HEIGHT = 80
_TROPHY_HEIGHT = 64
_NOTE_ROOM = 230
_ROOM = WIDTH - 2 * MARGIN


@dataclass(frozen=True, slots=True)
class TrophyScene:
    name: str
    fallback_name: str
    note: str


@dataclass(frozen=True, slots=True)
class CardScene:
    name: str
    fallback_name: str
    subtitle: str
    rating: str
    rating_label: str
    curve: tuple[int, ...]  # the first rating, then the one after each match
    curve_labels: tuple[str, str, str]
    places: tuple[int, ...]  # how often first, second, third and fourth
    facts: tuple[tuple[str, str], ...]  # as (label, figure)
    rivalry: str = ""  # the record against whoever asked
    trophies: tuple[TrophyScene, ...] = ()
    more_trophies: str = ""  # in words, those that aren't shown
    crown: bool = False


def draw_card(scene: CardScene) -> bytes:
    rows = [scene.facts[first : first + _FACTS_ACROSS] for first in range(0, len(scene.facts), _FACTS_ACROSS)]
    shelf = _TROPHY_HEIGHT * (len(scene.trophies) + bool(scene.more_trophies)) + 2 * _GAP if scene.trophies else 0
    chart_top = _HEAD_HEIGHT + _GAP + (shelf and shelf + _GAP)
    places_top = chart_top + CHART_HEIGHT + _GAP
    top = places_top + _PLACES_HEIGHT + _GAP
    canvas = Canvas(top + len(rows) * (_FACT_HEIGHT + _GAP) + (_RIVALRY_HEIGHT + _GAP) * bool(scene.rivalry) + 4)
    _paint_head(canvas, scene)
    if shelf:
        _paint_trophies(canvas, scene, _HEAD_HEIGHT + _GAP, shelf)
    paint_chart(canvas, chart_top, scene.curve, scene.curve_labels)
    _paint_places(canvas, scene.places, places_top)
    for facts in rows:
        _paint_facts(canvas, facts, top)
        top += _FACT_HEIGHT + _GAP
    if scene.rivalry:
        canvas.box(MARGIN, top, _ROOM, _RIVALRY_HEIGHT, 14, LIT_BAND, FELT)
        rivalry = words(scene.rivalry, Font(40, 600), WHITE, LIT_BAND, EDGE_RIGHT - EDGE_LEFT)
        canvas.place(rivalry, WIDTH // 2, top + _RIVALRY_HEIGHT // 2, CENTRE)
    return canvas.png()


def _paint_head(canvas: Canvas, scene: CardScene) -> None:
    canvas.fill(0, 0, WIDTH, _HEAD_HEIGHT, DEEP)
    room = EDGE_RIGHT - EDGE_LEFT - _RATING_ROOM - _GAP
    worn = canvas.place(crown(56, GOLD, DEEP), EDGE_LEFT, 52) + 14 if scene.crown else 0
    canvas.place(name(scene.name, scene.fallback_name, 64, WHITE, DEEP, room - worn), EDGE_LEFT + worn, 54)
    canvas.place(words(scene.subtitle, Font(34, 500), MUTED, DEEP, room), EDGE_LEFT, 118)
    canvas.place(words(scene.rating, Font(80, 800), GOLD, DEEP, _RATING_ROOM), EDGE_RIGHT, 54, RIGHT)
    canvas.place(words(scene.rating_label, Font(34, 500), MUTED, DEEP, _RATING_ROOM), EDGE_RIGHT, 118, RIGHT)


def _paint_trophies(canvas: Canvas, scene: CardScene, top: int, height: int) -> None:
    canvas.box(MARGIN, top, _ROOM, height, 14, BAND, FELT)
    left, middle = EDGE_LEFT + 60, top + _GAP + _TROPHY_HEIGHT // 2
    for trophy in scene.trophies:
        canvas.place(cup(44, GOLD, BAND), EDGE_LEFT, middle)
        noted = canvas.place(words(trophy.note, Font(34, 500), MUTED, BAND, _NOTE_ROOM), EDGE_RIGHT, middle, RIGHT)
        room = EDGE_RIGHT - noted - 2 * _GAP - left
        canvas.place(name(trophy.name, trophy.fallback_name, 40, WHITE, BAND, room), left, middle)
        middle += _TROPHY_HEIGHT
    if scene.more_trophies:
        canvas.place(words(scene.more_trophies, Font(34, 500), MUTED, BAND, EDGE_RIGHT - left), left, middle)


def _boxes(canvas: Canvas, count: int, top: int, height: int) -> list[tuple[int, int]]:
    """A row of empty boxes; returns the centre of each and the room in it."""
    width = (_ROOM + _GAP) // count - _GAP
    lefts = [MARGIN + (_ROOM - width) * index // max(1, count - 1) for index in range(count)]
    for left in lefts:
        canvas.box(left, top, width, height, 14, BAND, FELT)
    return [(left + width // 2, width - 24) for left in lefts]


def _paint_places(canvas: Canvas, places: tuple[int, ...], top: int) -> None:
    middle = top + _PLACES_HEIGHT // 2
    for place, (x, room) in enumerate(_boxes(canvas, len(places), top, _PLACES_HEIGHT), 1):
        times = words(f"× {places[place - 1]}", Font(48, 800), WHITE, BAND, room - 68)
        left = x - (times.width + 68) // 2
        paint_place(canvas, place, left + 27, middle, BAND)
        canvas.place(times, left + 68, middle)


def _paint_facts(canvas: Canvas, facts: tuple[tuple[str, str], ...], top: int) -> None:
    for (label, amount), (x, room) in zip(facts, _boxes(canvas, len(facts), top, _FACT_HEIGHT), strict=True):
        canvas.place(words(label, Font(34, 600, 85), MUTED, BAND, room), x, top + 32, CENTRE)
        canvas.place(words(amount, Font(52, 800), WHITE, BAND, room), x, top + 86, CENTRE)
