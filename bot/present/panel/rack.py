"""A seat's rack, in the order that its owner likes."""

from collections import Counter
from itertools import groupby
from typing import Literal

from bot.advice.closed.nearest import Nearest
from bot.advice.grouping import Grouping
from bot.game.boards import BOARD_SIZE
from bot.game.duties import missing_shape
from bot.game.hand import View
from bot.game.melds import Meld
from bot.game.refusals import Cause
from bot.game.tiles import Tile, Tiles, pairs_in
from bot.present.language import Language
from bot.present.table.scene import face
from bot.present.words.boards import board_name
from bot.table.arrangement import Groups
from bot.table.arranging import Order, as_meld, in_order
from render.scenes import Meter, Piece, RackGroup, RackScene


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


def fresh_word(view: View, _: Language) -> str:
    """What marks this turn's tiles."""
    return _("new") if view.progress.drawn else _("taken")


def rack_scene(
    view: View,
    order: Order,
    grouping: Grouping | Nearest | None,
    _: Language,
    marks_pairs: bool = False,
    own: Groups = (),
) -> RackScene:
    fresh, pairs = fresh_tiles(view), pairs_in(view.rack) if marks_pairs else ()

    def piece(tile: Tile) -> Piece:
        is_twin = tile.kind == view.atu and not view.progress.pulled
        badge = _("twin") if is_twin else _("pair") if tile.kind in pairs else ""
        if tile not in fresh or older[tile] > 0:
            older[tile] -= 1
            return Piece(face(tile), badge=badge)
        fresh.remove(tile)
        return Piece(face(tile), ring=True, badge=badge or fresh_word(view, _))

    # Of two identical tiles, the one further right is the newer.
    older = Counter(view.rack) - Counter(fresh) if own else Counter[Tile]()

    def group(tiles: Tiles, label: str = "", kind: Literal["plain", "ready", "almost", "loose"] = "plain") -> RackGroup:
        return RackGroup(tuple(map(piece, tiles)), label, kind)

    if own:
        groups = []
        for is_loose, run in groupby(own, lambda tiles: len(tiles) == 1):
            for tiles in [sum(run, ())] if is_loose else run:
                if meld := not is_loose and as_meld(tiles, view.rules):
                    groups.append(group(tiles, _ready_words(view, meld, _), "ready"))
                else:
                    groups.append(group(tiles) if is_loose else group(tiles, _("group"), "almost"))
    elif order is Order.GROUPS and grouping is not None:
        groups = [group(meld, _ready_words(view, meld, _), "ready") for meld in grouping.ready]
        groups += [group(pair, _("almost"), "almost") for pair in grouping.almost]
        groups += [group(grouping.loose, _("loose"), "loose")] if grouping.loose else []
    else:
        # By number the groups would be too many and too small to help.
        runs = groupby(in_order(view.rack, order), lambda tile: "" if order is Order.NUMBER else tile.colour)
        groups = [group(tuple(tiles)) for _key, tiles in runs]
    return RackScene(tuple(groups), _meter(view, grouping, own, _))


def _ready_words(view: View, tiles: Tiles, _: Language) -> str:
    return _("ready") if view.rules.is_closed else _("ready · {points}", points=_worth(view, tiles))


def _worth(view: View, tiles: Tiles) -> int:
    """Towards the opening until that is made, and then on the score sheet."""
    meld = Meld.of(tiles)
    return (
        sum(meld.points(index, view.rules) for index in range(len(tiles))) if view.seat in view.opened else meld.value
    )


def _meter(view: View, grouping: Grouping | Nearest | None, own: Groups, _: Language) -> Meter | None:
    """With assistance it counts the melds that the rack holds; without, those laid or grouped by hand."""
    if view.seat in view.opened or view.ended or (view.rules.is_closed and grouping is None):
        return None
    if isinstance(grouping, Nearest):
        short = grouping.missing
        note = _.ngettext("{count} tile to go", "{count} tiles to go", short) if short else _("complete")
        return Meter(board_name(grouping.name, _).capitalize(), BOARD_SIZE - short, BOARD_SIZE, note, met=not short)
    if grouping is not None:
        points, lack = grouping.points, grouping.lack
    else:
        grouped = (Meld.of(meld) for tiles in own if (meld := as_meld(tiles, view.rules)))
        melds = (*(view.new_melds if view.is_to_move else ()), *grouped)
        points, lack = sum(meld.value for meld in melds), missing_shape(melds, view.rules)
    needed = view.rules.opening_points
    notes = {Cause.OPENING_NEEDS_RUN: _("needs a run"), Cause.OPENING_NEEDS_SET: _("needs a set")}
    return Meter(_("Opening"), points, needed, notes[lack] if lack else "", met=points >= needed and not lack)
