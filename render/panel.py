"""A player's own picture: the table, the way to the opening, and the rack."""

import math
from functools import lru_cache

from PIL import Image, ImageDraw

from render.canvas import CENTRE, MARGIN, RIGHT, WIDTH, Canvas
from render.fonts import Font
from render.palette import (
    DARK_WOOD,
    DEEP,
    FELT,
    GOLD,
    GOOD,
    GRAIN,
    IVORY,
    LIGHT_WOOD,
    MUTED,
    SHADOW,
    WHITE,
    WOOD,
    quantise,
)
from render.scenes import Meter, PanelScene, RackGroup
from render.sprites import Sprite
from render.table import paint_table, table_height
from render.text import words
from render.tiers import GROUP_GAP, Tier, arrange, tier_width
from render.tiles import TileSize, paint_tiles

_LARGE = TileSize(96, 132, 8)
_SMALL = TileSize(78, 104, 8)
_MOST_LARGE_TILES = 27  # three tiers

_METER_HEIGHT = 90
_METER_LEFT = 24
_METER_WIDTH = WIDTH - 2 * _METER_LEFT
_FRAME = 12
_BOARD_LEFT = MARGIN + _FRAME
_BOARD_WIDTH = WIDTH - 2 * _BOARD_LEFT
_HEADROOM = 34  # for badges
_LEDGE = 48

# A strip's fill and ink.
_STRIPS = {"plain": (DARK_WOOD, IVORY), "ready": (GOOD, DEEP), "almost": (IVORY, SHADOW), "loose": (DARK_WOOD, IVORY)}


def draw_panel(scene: PanelScene) -> bytes:
    groups, meter = scene.rack.groups, scene.rack.meter
    size = _LARGE if sum(len(group.pieces) for group in groups) <= _MOST_LARGE_TILES else _SMALL
    tiers = arrange(groups, size, _BOARD_WIDTH - 2 * size.reach)
    board = _board(size.height)
    meter_top = table_height(scene.table)
    rack_top = meter_top + MARGIN + (_METER_HEIGHT if meter else 0)
    rack_height = len(tiers) * board.height + 16

    canvas = Canvas(rack_top + rack_height + MARGIN)
    paint_table(canvas, scene.table)
    if meter:
        _paint_meter(canvas, meter, meter_top)
    canvas.box(MARGIN, rack_top, WIDTH - 2 * MARGIN, rack_height, 16, DARK_WOOD, FELT)
    for index, tier in enumerate(tiers):
        top = rack_top + 8 + index * board.height
        canvas.paste(board, _BOARD_LEFT, top)
        _paint_tier(canvas, tier, top + _HEADROOM, size)
    return canvas.png()


def _paint_meter(canvas: Canvas, meter: Meter, top: int) -> None:
    colour, middle = GOOD if meter.met else GOLD, top + 35
    count = f"{meter.points} / {meter.needed}" if meter.needed else str(meter.points)
    used = canvas.place(words(meter.label, Font(34, 600), MUTED, FELT, 340), _METER_LEFT, middle) + 14
    used += canvas.place(words(count, Font(44, 800), WHITE, FELT), _METER_LEFT + used, middle - 1) + 24
    canvas.place(words(meter.note, Font(36), colour, FELT, _METER_WIDTH - used), WIDTH - _METER_LEFT, middle, RIGHT)

    share = min(1, meter.points / meter.needed) if meter.needed else int(meter.met)
    canvas.box(_METER_LEFT, top + 68, _METER_WIDTH, 20, 10, DEEP, FELT)
    if share > 0:
        canvas.box(_METER_LEFT, top + 68, max(20, round(_METER_WIDTH * share)), 20, 10, colour, DEEP)


@lru_cache(maxsize=2)
def _board(tile_height: int) -> Sprite:
    """One empty tier: grained wood above the ledge that the tiles stand on."""
    ledge = _HEADROOM + tile_height
    image = Image.new("RGB", (_BOARD_WIDTH, ledge + _LEDGE), WOOD)
    pen = ImageDraw.Draw(image)
    for line in range(0, ledge, 13):
        sway = 2 + line % 4
        pen.line([(x, line + sway * math.sin(x / 170 + line)) for x in range(0, WIDTH, 20)], GRAIN, 2)
    pen.rectangle((0, ledge - 2, _BOARD_WIDTH, image.height), SHADOW)
    pen.rectangle((0, ledge + 4, _BOARD_WIDTH, image.height - 4), LIGHT_WOOD)
    return Sprite(quantise(image), None)


def _paint_tier(canvas: Canvas, tier: Tier, top: int, size: TileSize) -> None:
    left = (WIDTH - tier_width(tier, size)) // 2
    for group in tier:
        _paint_group(canvas, group, left, top, size)
        left += size.span(len(group.pieces)) + GROUP_GAP


def _paint_group(canvas: Canvas, group: RackGroup, left: int, top: int, size: TileSize) -> None:
    paint_tiles(canvas, group.pieces, left, top, size, WOOD)
    _paint_badges(canvas, [piece.badge for piece in group.pieces], left, top - 13, size)
    if group.label:
        fill, ink = _STRIPS[group.kind]
        width, ledge = size.span(len(group.pieces)), top + size.height
        canvas.box(left, ledge + 7, width, 36, 9, fill, LIGHT_WOOD)
        canvas.place(words(group.label, Font(29), ink, fill, width - 4), left + width // 2, ledge + 23, CENTRE)


def _paint_badges(canvas: Canvas, badges: list[str], left: int, middle: int, size: TileSize) -> None:
    """A badge may overhang its tile, except towards a neighbour that has one too."""
    padded = ["", *badges, ""]
    for index, badge in enumerate(badges):
        if badge:
            before, after = ((size.gap if padded[index + step] else GROUP_GAP) // 2 - 1 for step in (0, 2))
            room = before + size.width + after
            centre = left + index * size.pitch - before + room // 2
            canvas.pill(badge, centre, middle, room, DEEP, GOLD, WOOD, CENTRE)
