"""A seat's rack, in the order that its owner likes."""

from enum import StrEnum, auto
from itertools import groupby

from bot.game.duties import missing_shape
from bot.game.hand import View
from bot.game.refusals import Cause
from bot.game.tiles import Tile, Tiles, by_colour, by_number
from bot.present.language import Language
from bot.present.table_scene import face
from render.scenes import Meter, Piece, RackGroup, RackScene


class Order(StrEnum):
    COLOUR = auto()
    NUMBER = auto()


def in_order(tiles: Tiles, order: Order) -> Tiles:
    return tuple(sorted(tiles, key=by_number) if order is Order.NUMBER else sorted(tiles, key=by_colour))


def fresh_tiles(view: View) -> list[Tile]:
    """What came to the rack in this turn and is still there."""
    if not view.is_to_move:
        return []
    progress = view.progress
    fresh = [*progress.taken, *([progress.drawn] if progress.drawn else []), *([view.atu] if progress.pulled else [])]
    for tile in progress.placed:
        if tile in fresh:
            fresh.remove(tile)
    return fresh


def rack_scene(view: View, order: Order, _: Language) -> RackScene:
    fresh = fresh_tiles(view)

    def piece(tile: Tile) -> Piece:
        badge = _("twin") if tile.kind == view.atu and not view.progress.pulled else ""
        if tile not in fresh:
            return Piece(face(tile), badge=badge)
        fresh.remove(tile)
        return Piece(face(tile), ring=True, badge=badge or _("new"))

    # By number the groups would be too many and too small to help.
    groups = groupby(in_order(view.rack, order), lambda tile: tile.colour if order is Order.COLOUR else "")
    return RackScene(tuple(RackGroup(tuple(map(piece, tiles))) for _key, tiles in groups), _meter(view, _))


def _meter(view: View, _: Language) -> Meter | None:
    if view.seat in view.opened or view.ended:
        return None
    melds = view.new_melds if view.is_to_move else ()
    points, needed = sum(meld.value for meld in melds), view.rules.opening_points
    lack = missing_shape(melds, view.rules)
    notes = {Cause.OPENING_NEEDS_RUN: _("needs a run"), Cause.OPENING_NEEDS_SET: _("needs a set")}
    return Meter(_("Opening"), points, needed, notes[lack] if lack else "", met=points >= needed and not lack)
