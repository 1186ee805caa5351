"""Arranging a rack: picking tiles, and grouping, splitting or moving them. It may be done on anybody's turn."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from enum import StrEnum, auto
from typing import NamedTuple

from bot.advice.closed.nearest import Nearest, nearest_board
from bot.advice.grouping import Grouping, grouping
from bot.declines import Declined, Why
from bot.game.effects import apply
from bot.game.hand import View
from bot.game.intents import ANY_COLOUR
from bot.game.melds import arrangements, check_meld
from bot.game.moves import Lay
from bot.game.referee import check_held, is_legal
from bot.game.refusals import Refused
from bot.game.rules import Rules
from bot.game.tiles import Tile, Tiles, by_colour, by_number
from bot.table.arrangement import Arrangement, Groups, Pick
from bot.table.state import Table


class Order(StrEnum):
    """How a rack is sorted until its owner arranges it."""

    GROUPS = auto()  # by colour at a table without assistance
    COLOUR = auto()
    NUMBER = auto()


class Verb(StrEnum):
    """The values are on old messages: add to them, never change them."""

    OPEN = auto()
    DONE = auto()
    PICK = auto()
    UNPICK = auto()
    GROUP = auto()
    SPLIT = auto()
    FIRST = auto()
    LEFT = auto()
    RIGHT = auto()
    LAST = auto()
    BEFORE = auto()
    AFTER = auto()
    SORT = auto()
    UNSORT = auto()


class Arrange(NamedTuple):
    verb: Verb
    picks: tuple[Pick, ...] = ()  # to pick or to unpick
    instead_of: tuple[Pick, ...] = ()  # a menu's other tiles, which are unpicked
    typed: Sequence[Tiles] = ()  # in place of what is picked: the tiles, in each sense that the words can have
    beside: Sequence[Tiles] = ()  # likewise, for BEFORE and AFTER
    then: "Arrange | None" = None  # the rest of a typed line


_Rack = list[list[Pick]]


def in_order(tiles: Tiles, order: Order) -> Tiles:
    return tuple(sorted(tiles, key=by_number) if order is Order.NUMBER else sorted(tiles, key=by_colour))


def found_groups(view: View) -> Grouping | Nearest:
    return nearest_board(view.rack, view.rules) if view.rules.is_closed else grouping(view)


def shown_groups(view: View, arrangement: Arrangement, order: Order, found: Grouping | Nearest | None) -> Groups:
    """The rack as its owner sees it. `arrangement` holds just that rack, and `found` is None without assistance."""
    if arrangement.is_shown:
        return arrangement.groups
    if order is Order.GROUPS and found is not None:
        return *found.ready, *found.almost, *((tile,) for tile in found.loose)
    return tuple((tile,) for tile in in_order(view.rack, order))


def numbered(groups: Groups) -> _Rack:
    seen, rack = Counter[Tile](), list[list[Pick]]()
    for group in groups:
        rack.append([])
        for tile in group:
            rack[-1].append(Pick(tile, seen[tile]))
            seen[tile] += 1
    return rack


def as_meld(tiles: Tiles, rules: Rules) -> Tiles | None:
    """In the order given, if that is one: it says what a joker stands for."""
    with suppress(Refused):
        check_meld(tiles, rules)
        return tiles
    with suppress(Refused):
        return arrangements(tiles, rules)[0]
    return None


def own_lays(view: View, groups: Groups) -> tuple[list[Lay], list[Lay]]:
    """The groups that could be laid now; and as many of them as can be laid together."""
    melds = [Lay(meld) for group in groups if len(group) > 2 and (meld := as_meld(group, view.rules))]
    each, together = [lay for lay in melds if is_legal(view, view.mover, lay)], []
    for lay in sorted(each, key=lambda lay: -len(lay.tiles)):
        if is_legal(view, view.mover, lay):
            view = apply(view, view.mover, lay)
            together.append(lay)
    return each, sorted(together, key=each.index)


def arrange(table: Table, seat: int, asked: Arrange, order: Order) -> Table:
    view = table.seen_by(seat)
    stored = table.arrangement(seat)
    picks = stored.holding(view.rack).picks
    match asked.verb:
        case Verb.SORT | Verb.UNSORT:
            changed = replace(stored, is_set_aside=asked.verb is Verb.SORT and bool(stored.groups))
        case Verb.DONE:
            changed = replace(stored, picks=None)
        case _ if view.ended or table.ended:
            raise Declined(Why.HAND_OVER)
        case Verb.OPEN:
            changed = replace(stored, picks=picks or ())
        case Verb.PICK | Verb.UNPICK:
            dropped = asked.picks if asked.verb is Verb.UNPICK else set(asked.instead_of) - set(asked.picks)
            picked = dict.fromkeys((*(picks or ()), *asked.picks))
            changed = replace(stored, picks=tuple(pick for pick in picked if pick not in dropped))
            changed = replace(changed, picks=changed.holding(view.rack).picks)
        case _:
            found = found_groups(view) if table.setup.assistance else None
            changed = _rearranged(view, stored, shown_groups(view, stored.holding(view.rack), order, found), asked)
    table = table.with_arrangement(seat, changed)
    return arrange(table, seat, asked.then, order) if asked.then else table


def _rearranged(view: View, stored: Arrangement, shown: Groups, asked: Arrange) -> Arrangement:
    rack, picks = numbered(shown), stored.holding(view.rack).picks
    chosen = _named(rack, asked.typed, prefers_loose=asked.verb is Verb.GROUP) if asked.typed else list(picks or ())
    if not chosen:
        raise Declined(Why.NOTHING_PICKED)
    if asked.verb is Verb.GROUP:
        rack = _grouped(rack, chosen, view.rules)
    elif asked.verb is Verb.SPLIT:
        if all(len(group) == 1 for group in rack if _has_any(group, chosen)):
            raise Declined(Why.NO_GROUP)
        rack = [part for group in rack for part in ([[pick] for pick in group] if _has_any(group, chosen) else [group])]
    else:
        rack = _moved(rack, chosen, asked)
    groups = [tuple(pick.tile for pick in group) for group in rack]
    # What was moved stays picked, to be moved further. Two identical tiles may have changed places.
    renamed = dict(zip(_flat(rack), _flat(numbered(tuple(groups))), strict=True))
    is_finished = asked.verb in (Verb.GROUP, Verb.SPLIT) and not asked.typed
    picks = picks and (() if is_finished else tuple(renamed[pick] for pick in picks))
    # A group that is laid in a draft keeps its place, for Undo.
    placed = Counter(view.progress.placed if view.is_to_move else ())
    for place, group in enumerate(stored.groups if stored.is_shown else ()):
        if len(group) > 1 and Counter(group) <= placed:
            placed -= Counter(group)
            groups.insert(place, group)
    return Arrangement(tuple(groups), picks=picks)


def _grouped(rack: _Rack, chosen: list[Pick], rules: Rules) -> _Rack:
    """The group stands where the first of its tiles stood."""
    rest, tiles = list(chosen), tuple(pick.tile for pick in chosen)
    new = [rest.pop([pick.tile for pick in rest].index(tile)) for tile in as_meld(tiles, rules) or tiles]
    place = next(index for index, group in enumerate(rack) if chosen[0] in group)
    others = [[pick for pick in group if pick not in chosen] for group in rack]
    return [group for group in (*others[:place], new, *others[place:]) if group]


def _moved(rack: _Rack, chosen: list[Pick], asked: Arrange) -> _Rack:
    moving = [group for group in rack if _has_any(group, chosen)]
    others, here = [group for group in rack if group not in moving], rack.index(moving[0])
    if asked.verb in (Verb.BEFORE, Verb.AFTER):
        if not (beside := [n for n, group in enumerate(others) if _has_any(group, _named(rack, asked.beside))]):
            raise Declined(Why.SAME_GROUP)
        place = beside[0] if asked.verb is Verb.BEFORE else beside[-1] + 1
    else:
        place = {Verb.FIRST: 0, Verb.LEFT: max(0, here - 1), Verb.RIGHT: here + 1}.get(asked.verb, len(others))
    return [*others[:place], *moving, *others[place:]]


def _named(rack: _Rack, senses: Sequence[Tiles], prefers_loose: bool = False) -> list[Pick]:
    """The tiles that typed words mean. A number alone will do where it leaves no choice."""
    held = _flat(sorted(rack, key=len, reverse=not prefers_loose))
    found: dict[frozenset[Pick], list[Pick]] = {}
    for tiles in senses:
        chosen: list[Pick] = []
        for tile in sorted(tiles, key=lambda tile: tile.colour == ANY_COLOUR):
            fitting = [pick for pick in held if pick not in chosen and _fits(pick.tile, tile)]
            if tile.colour == ANY_COLOUR:
                fitting = [pick for pick in fitting if all(pick.tile != other.tile for other in chosen)] or fitting
                if len({pick.tile for pick in held if _fits(pick.tile, tile)}) > sum(
                    t.number == tile.number for t in tiles
                ):
                    raise Declined(Why.WHICH_COLOUR, number=tile.number)
            chosen += fitting[:1]
        if len(chosen) == len(tiles):
            found.setdefault(frozenset(chosen), chosen)
    if not found:
        check_held(tuple(pick.tile.kind for pick in held), tuple(t.kind for t in senses[0] if t.colour != ANY_COLOUR))
    if len(found) != 1:
        raise Declined(Why.WHICH_TILES if found else Why.NOT_ON_RACK)
    return next(iter(found.values()))


def _fits(held: Tile, typed: Tile) -> bool:
    return held.kind == typed.kind or (typed.colour == ANY_COLOUR and not held.is_joker and held.number == typed.number)


def _has_any(group: list[Pick], chosen: list[Pick]) -> bool:
    return any(pick in chosen for pick in group)


def _flat(rack: _Rack) -> list[Pick]:
    return [pick for group in rack for pick in group]
