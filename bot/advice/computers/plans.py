"""The ways to play a turn, up to its throw, that a computer chooses between."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from bot.advice.building import build, way_out
from bot.advice.computers import piles
from bot.advice.computers.knowledge import openings
from bot.advice.computers.piles import BIT, Pile
from bot.advice.search import Goal, Work
from bot.advice.solver import finish
from bot.advice.turn import after, buys
from bot.game.choices import legal_takes
from bot.game.duties import check_duties
from bot.game.effects import apply
from bot.game.hand import View
from bot.game.moves import Add, Buy, Lay, Move, Moves, Take
from bot.game.referee import is_legal
from bot.game.refusals import Refused
from bot.game.tiles import Tile, Tiles, by_colour

# Solver nodes.
_FOR_GOING_OUT = 1500
_FOR_A_BUILD = 600
_FOR_A_TAKE = 200
_FOR_ALL_TAKES = 2000
TURN_LIMIT = 12_000  # for one decision; it leaves out the deepest takes of a very long row


class Plan(NamedTuple):
    """Moves after which a throw is legal."""

    moves: Moves
    view: View  # after them

    @property
    def goes_out(self) -> bool:
        return len(self.view.rack) == 1

    @property
    def throws(self) -> list[Tile]:
        """A joker only if there is nothing else, or if it would be caught on the rack."""
        tiles = sorted(set(self.view.rack), key=by_colour)
        if self.view.rules.joker_throw == "free" and not self.view.stock:
            return tiles
        return [tile for tile in tiles if not tile.is_joker] or tiles


def out_plan(view: View, work: Work | None = None) -> Plan | None:
    with (work or Work(TURN_LIMIT)).part(_FOR_GOING_OUT) as part:
        way = way_out(view, part)
    return way and Plan(way.moves[:-1], after(view, way.moves[:-1]))


def full_plan(view: View, work: Work | None = None) -> Plan | None:
    """With a tile already got: put down the most. None if the turn can't be finished."""
    if plan := _most(view, (), _FOR_A_BUILD, work or Work(TURN_LIMIT)):
        return plan
    if _may_throw(view):
        return Plan((), view)
    moves = finish(view, _FOR_A_BUILD)
    return None if moves is None else Plan(moves[:-1], after(view, moves[:-1]))


def take_plans(view: View, work: Work | None = None) -> list[Plan]:
    """For each take that can be used, from the top down: put down the most."""
    takes, work = list(_hopeful_takes(view)), work or Work(TURN_LIMIT)
    share = min(_FOR_A_TAKE, _FOR_ALL_TAKES // max(1, len(takes)))
    return [plan for take in takes if not work.is_spent() and (plan := _most(view, (take,), share, work))]


def lesser_plans(view: View, plan: Plan) -> list[Plan]:
    """The plan with some of it held back: one move, the jokers, the adds, or all that a take doesn't need."""
    got = _take_of(plan)
    start, moves = after(view, got), plan.moves[len(got) :]
    taken = {tile.kind for tile in start.progress.taken[:1]}
    spare = [index for index, move in enumerate(moves) if taken.isdisjoint(tile.kind for tile in placed(move))]
    omissions = [
        tuple(index for index in spare if any(tile.is_joker for tile in placed(moves[index]))),
        tuple(index for index in spare if isinstance(moves[index], Add)),
        tuple(spare),
        *((index,) for index in range(len(moves))),
    ]
    found = {tuple(sorted(plan.view.rack)): plan}
    for omitted in filter(None, dict.fromkeys(omissions)):
        if lesser := _without(start, moves, omitted):
            found.setdefault(tuple(sorted(lesser.view.rack)), Plan(got + lesser.moves, lesser.view))
    return list(found.values())[1:]


def jokerless_plan(view: View, plan: Plan, work: Work) -> Plan | None:
    """The most that can be put down after the plan's take, if any, without the jokers that the plan lays."""
    got = _take_of(plan)
    start = after(view, got)
    if not _jokers(start) or not any(tile.is_joker for move in plan.moves for tile in placed(move)):
        return None
    racks = tuple(tuple(tile for tile in rack if not tile.is_joker) for rack in start.racks)
    most = _most(replace(start, racks=racks), (), _FOR_A_TAKE, work)
    found = most and _without(start, most.moves, ())
    return Plan(got + found.moves, found.view) if found and _jokers(found.view) > _jokers(plan.view) else None


def placed(move: Move) -> Tiles:
    if isinstance(move, Lay):
        return move.tiles
    return (move.tile,) if isinstance(move, Add | Buy) else ()


def _take_of(plan: Plan) -> Moves:
    return tuple(move for move in plan.moves[:1] if isinstance(move, Take))


def _jokers(view: View) -> int:
    return sum(tile.is_joker for tile in view.rack)


def _most(view: View, got: Moves, share: int, work: Work) -> Plan | None:
    view = after(view, got)
    with work.part(share) as part:
        way = build(view, Goal.MOST, part)
    if way is None and not part.exact:
        with work.part(_FOR_A_TAKE) as part:
            way = build(view, Goal.ANY, part)
    if way is None:
        return None
    moves, view = got + way.moves, after(view, way.moves)
    # The solver buys only what scores at once, but a joker that may be kept is worth having.
    while view.rules.bought_joker == "keep" and (offer := next((buy for _, buy in buys(view) if len(buy) == 1), None)):
        moves, view = moves + offer, after(view, offer)
    return Plan(moves, view)


def _hopeful_takes(view: View) -> Iterator[Take]:
    """Leaves out those that plainly can't be used, which spares the solver most of the row."""
    adds, for_sale = openings(view) if view.mover in view.opened else (0, 0)
    for take in legal_takes(view):
        tiles = (*view.rack, *view.row[-take.depth :])
        held = Pile.of(tiles).once
        usable = piles.outs(held) | adds | piles.run_partners(adds & held)
        if any(tile.is_joker for tile in tiles) or held & for_sale or BIT[view.row[-take.depth]] & usable:
            yield take


def _without(view: View, moves: Moves, omitted: tuple[int, ...]) -> Plan | None:
    """Play the other moves, less any that depended on an omitted one."""
    numbers: list[int | None] = list(range(1, len(view.melds) + 1))  # what each meld is now called
    kept: list[Move] = []
    for index, move in enumerate(moves):
        if isinstance(move, Add | Buy):
            move = replace(move, meld=numbers[move.meld - 1] or 0)
        if is_kept := index not in omitted and is_legal(view, view.mover, move):
            view = apply(view, view.mover, move)
            kept.append(move)
        if isinstance(move, Lay):
            numbers.append(len(view.melds) if is_kept else None)
    return Plan(tuple(kept), view) if _may_throw(view) else None


def _may_throw(view: View) -> bool:
    try:
        check_duties(view)
    except Refused:
        return False
    return True
