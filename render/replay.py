"""A position of a finished hand: a caption, and the table with every rack open under its seat."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from render.canvas import MARGIN, RIGHT, WIDTH, Canvas
from render.fonts import Font
from render.palette import BAND, DARK_WOOD, DEEP, FELT, GOLD, LIGHT_WOOD, MUTED, WHITE, WOOD
from render.scenes import RackGroup, TableScene
from render.seats import paint_seat, seat_height
from render.sprites import Sprite
from render.table import paint_table, table_height
from render.text import words
from render.tiers import GROUP_GAP, Tier, arrange
from render.tiles import TileSize, paint_tiles

_TILE = TileSize(54, 84, 2)  # 15 of them in 8 groups fit one tier
_CAPTION_HEIGHT = 128
_TEXT_LEFT = 2 * MARGIN
_TEXT_ROOM = WIDTH - 2 * _TEXT_LEFT
_RACK_LEFT = MARGIN + 16
_RACK_ROOM = WIDTH - 2 * _RACK_LEFT
_TIER_HEIGHT = 106
_SEAT_GAP = 14


@dataclass(frozen=True, slots=True)
class ReplayScene:
    title: str
    place: str  # "Turn 12 of 48"
    caption: str
    progress: float  # from 0 to 1
    table: TableScene
    racks: tuple[tuple[RackGroup, ...], ...]  # by seat


def draw_replay(scene: ReplayScene) -> bytes:
    return next(replay_canvases([scene])).png()


def replay_canvases(scenes: Sequence[ReplayScene]) -> Iterator[Canvas]:
    """All of one size: each part has the most room that it ever needs, so that nothing jumps from frame to frame."""
    arranged = {rack: arrange(rack, _TILE, _RACK_ROOM) for rack in {rack for scene in scenes for rack in scene.racks}}
    racks = [[arranged[rack] for rack in scene.racks] for scene in scenes]
    heights = [
        max(
            seat_height(scene.table.seats[seat]) + len(tiers[seat]) * _TIER_HEIGHT
            for scene, tiers in zip(scenes, racks, strict=True)
        )
        + _SEAT_GAP
        for seat in range(len(scenes[0].racks))
    ]
    foot_top = _CAPTION_HEIGHT + MARGIN + sum(heights)
    foot_height = max(table_height(replace(scene.table, seats=())) for scene in scenes) - MARGIN
    for scene, tiers in zip(scenes, racks, strict=True):
        canvas = Canvas(foot_top + foot_height)
        _paint_caption(canvas, scene)
        for index, seat in enumerate(scene.table.seats):
            top = _CAPTION_HEIGHT + MARGIN + sum(heights[:index])
            _paint_rack(canvas, tiers[index], top + seat_height(seat))
            paint_seat(canvas, seat, index, top, scene.table.labels.points)
        _paint_foot(canvas, scene.table, foot_top)
        yield canvas


def _paint_caption(canvas: Canvas, scene: ReplayScene) -> None:
    canvas.fill(0, 0, WIDTH, _CAPTION_HEIGHT, DEEP)
    place = words(scene.place, Font(32, 700), GOLD, DEEP, _TEXT_ROOM // 2)
    room = _TEXT_ROOM - canvas.place(place, WIDTH - _TEXT_LEFT, 32, RIGHT) - MARGIN
    canvas.place(words(scene.title, Font(32, 600), MUTED, DEEP, room), _TEXT_LEFT, 32)
    canvas.place(words(scene.caption, Font(42, 700), WHITE, DEEP, _TEXT_ROOM), _TEXT_LEFT, 82)
    canvas.fill(0, _CAPTION_HEIGHT - 8, WIDTH, 8, BAND)
    canvas.fill(0, _CAPTION_HEIGHT - 8, round(WIDTH * scene.progress), 8, GOLD)


def _paint_rack(canvas: Canvas, tiers: Sequence[Tier], top: int) -> None:
    """It is tucked under the seat's band, which is painted over its upper corners."""
    canvas.box(MARGIN, top - 28, WIDTH - 2 * MARGIN, len(tiers) * _TIER_HEIGHT + 28, 14, DARK_WOOD, FELT)
    for index, tier in enumerate(tiers):
        left, y = _RACK_LEFT, top + index * _TIER_HEIGHT
        canvas.fill(MARGIN + 8, y, WIDTH - 2 * MARGIN - 16, _TILE.height + 8, WOOD)
        canvas.fill(MARGIN + 8, y + _TILE.height + 8, WIDTH - 2 * MARGIN - 16, 8, LIGHT_WOOD)
        for group in tier:
            paint_tiles(canvas, group.pieces, left, y + 8, _TILE, WOOD)
            left += _TILE.span(len(group.pieces)) + GROUP_GAP


def _paint_foot(canvas: Canvas, table: TableScene, top: int) -> None:
    """The stock, the atu and the row: a table without its seats."""
    table = replace(table, seats=())
    foot = Canvas(table_height(table))
    paint_table(foot, table)
    canvas.fill(0, top, WIDTH, canvas.image.height - top, DEEP)
    canvas.paste(Sprite(foot.image.crop((0, MARGIN, WIDTH, foot.image.height)), None), 0, top)
