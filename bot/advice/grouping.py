"""A rack split for display: melds that are ready, shapes that lack a tile or two, and the rest."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from bot.advice.laying import melds_of
from bot.advice.pieces import Held, new_melds
from bot.advice.search import Goal, Work, preferred, search
from bot.advice.turn import shape_duties
from bot.game.duties import missing_shape
from bot.game.hand import View
from bot.game.melds import HIGH_ACE, Meld, tile_at
from bot.game.refusals import Cause
from bot.game.tiles import ACE, COLOURS, Tile, Tiles, by_colour, without

GROUPING_LIMIT = 1000


class Grouping(NamedTuple):
    ready: tuple[Tiles, ...]
    almost: tuple[Tiles, ...]
    loose: Tiles
    points: int  # the face value of `ready` and of the melds drafted in this turn
    lack: Cause | None  # the shape that they lack to open; None once opened


class Ready(NamedTuple):
    merit: tuple[int, int]  # how near to opening, then how much
    melds: tuple[Tiles, ...]


def grouping(view: View) -> Grouping:
    """`ready` leaves a tile to throw, unless the seat has yet to get one: that one could be thrown."""
    ready = ready_melds(view, view.rack, keep=view.is_to_move and view.progress.got_tile).melds
    rest = without(view.rack, (tile for meld in ready for tile in meld))
    almost = _almost(rest)
    loose = without(rest, (tile for pair in almost for tile in pair))
    melds = (*_drafted(view), *map(Meld.of, ready))
    lack = None if view.seat in view.opened else missing_shape(melds, view.rules)
    return Grouping(ready, almost, tuple(sorted(loose, key=by_colour)), sum(meld.value for meld in melds), lack)


def ready_melds(view: View, rack: Tiles, keep: bool) -> Ready:
    """The best melds; before opening the best that open, or else the dearest with as much of the shape as can be."""
    rules = view.rules
    pieces = preferred(new_melds(Held.of(rack), rules))
    if view.seat in view.opened:
        plan = search(rack, pieces, Goal.MOST, Work(GROUPING_LIMIT), keep=keep)
        return Ready((0, plan.value), melds_of(plan.pieces, rack, rules)) if plan else Ready((0, 0), ())
    drafted = _drafted(view)
    shape = shape_duties(drafted, pieces, rules)
    face = rules.opening_points - sum(meld.value for meld in drafted)
    if opens := search(rack, pieces, Goal.ANY, Work(None), keep=keep, duties=shape, face=face):
        plan = search(rack, pieces, Goal.MOST, Work(GROUPING_LIMIT), keep=keep, duties=shape, face=face) or opens
        return Ready((1, sum(piece.points for piece in plan.pieces)), melds_of(plan.pieces, rack, rules))
    for lacking in range(len(shape) + 1):
        duties = shape[: len(shape) - lacking]
        if plan := search(rack, pieces, Goal.FACE, Work(GROUPING_LIMIT), keep=keep, duties=duties):
            return Ready((-lacking, plan.value), melds_of(plan.pieces, rack, rules))
    return Ready((-len(shape), 0), ())


def _drafted(view: View) -> tuple[Meld, ...]:
    return view.new_melds if view.seat == view.mover else ()


def _almost(tiles: Tiles) -> tuple[Tiles, ...]:
    """Runs with gaps, the longest first; then pairs, those that the most tiles would complete first."""
    rest = sorted((tile for tile in tiles if not tile.is_joker), key=by_colour)
    found = []
    while len(chain := max(_chains(rest), key=len, default=())) > 2:
        found.append(chain)
        rest = list(without(tuple(rest), chain))
    pairs = [near for two in combinations(dict.fromkeys(rest), 2) if (near := _pair(*two))]
    for _, pair in sorted(pairs, key=lambda pair: -pair[0]):
        while pair[0] in rest and pair[1] in rest:
            found.append(pair)
            rest.remove(pair[0])
            rest.remove(pair[1])
    return tuple(sorted(found, key=lambda pair: by_colour(pair[0])))


def _chains(tiles: list[Tile]) -> Iterator[Tiles]:
    """Tiles of one colour with at most one missing between neighbours. An ace may stand at either end."""
    for colour in COLOURS:
        chain: list[Tile] = []
        last = 0
        for place in range(ACE, HIGH_ACE + 1):
            if (tile := tile_at(colour, place)) in tiles:
                chain = chain if place - last <= 2 else []
                if tiles.count(tile) > chain.count(tile):
                    chain, last = [*chain, tile], place
                    yield tuple(chain)


def _pair(low: Tile, high: Tile) -> tuple[int, Tiles] | None:
    """How many different tiles would make the two a meld, and the two in laying order."""
    if low.colour != high.colour:
        return (2, (low, high)) if low.number == high.number else None
    if low.number == ACE and HIGH_ACE - high.number <= 2:
        return 1, (high, low)
    gap = high.number - low.number
    return (2 if gap == 1 and low.number != ACE else 1, (low, high)) if gap <= 2 else None
