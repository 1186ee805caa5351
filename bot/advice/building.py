"""The best rest of a turn for each goal, buys and the atu included, on work that the caller shares out."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.advice.search import NOTHING, Goal, Work
from bot.advice.strays import Strays
from bot.advice.turn import Turn, after, can_build, purchases
from bot.game.choices import legal_takes
from bot.game.hand import View
from bot.game.moves import Add, Lay, Moves, PullAtu, Take, Throw
from bot.game.referee import is_legal
from bot.game.scoring import score_sheet
from bot.game.tiles import Tiles, without


class Way(NamedTuple):
    moves: Moves
    points: int


def build(view: View, goal: Goal, work: Work) -> Way | None:
    """Building moves after which a throw is legal, and their points. A seat that has not opened opens with them."""
    if not can_build(view):
        return None
    if view.progress.pulled:
        out = way_out(view, work)
        return out and Way(out.moves[:-1], after(view, out.moves).laid[view.mover] - view.laid[view.mover])
    best = None
    for first, bought in purchases(view):
        if first and work.is_spent():
            break
        earned = bought.laid[view.mover] - view.laid[view.mover]
        turn = Turn(bought, goal, work)
        if plan := turn.solve(best.points - earned if best else NOTHING):
            best = Way(first + turn.moves(plan.pieces), earned + sum(piece.points for piece in plan.pieces))
            if goal is not Goal.MOST:
                break
    return best


def fullest(view: View, effort: int | None, limit: int | None) -> Way | None:
    """The most points found with `effort`; if that finds nothing legal, anything that `limit` finds."""
    work = Work(effort)
    return build(view, Goal.MOST, work) or (None if work.exact else build(view, Goal.ANY, Work(limit)))


def way_out(view: View, work: Work, first_found: bool = False, strays: Strays | None = None) -> Way | None:
    """The best way to go out and the hand's score for it, or with `first_found` any way."""
    if not view.is_to_move:
        return None
    if view.is_first_turn:  # a record may deal the starter a single tile
        throw = Throw(view.rack[0])
        is_last = view.progress.got_tile and len(view.rack) == 1
        return Way((throw,), score_sheet(after(view, (throw,)))[view.mover].points) if is_last else None
    strays = strays or Strays(view)
    best = None
    for start in _starts(view, strays):
        if work.is_spent():
            break
        # The more jokers are bought the more there is to score, and a good score cuts the other searches short.
        for first, bought in reversed(list(purchases(after(view, start)))):
            if work.is_spent():
                break
            if way := _close(bought, work, best.points if best else -1, first_found):
                best = Way(start + first + way.moves, way.points)
                if first_found:
                    break
        if best and first_found:
            break
    return best and Way(best.moves, best.points * (1 + view.is_doubled))


def use_of(view: View, take: Take, work: Work) -> Moves | None:
    """Building moves that make a take legal, short of pulling the atu."""
    way = build(after(view, (take,)), Goal.ANY, work)
    return way and way.moves


def _starts(view: View, strays: Strays) -> Iterator[Moves]:
    """The takes and pulls after which going out is worth a search."""
    pulls: list[Moves] = [(PullAtu(),), ()] if is_legal(view, view.mover, PullAtu()) else [()]
    gets: list[tuple[Moves, Tiles]] = [((), ())]
    if not view.progress.got_tile:
        gets += [((take,), view.row[-take.depth :]) for take in legal_takes(view)]
    for get, taken in gets:
        for pull in pulls:
            rack = view.rack + taken + (view.atu,) * len(pull)
            if (get or pull or view.progress.got_tile) and not strays.are_too_many(rack):
                yield get + pull


def _close(view: View, work: Work, beat: int, first_found: bool) -> Way | None:
    """Going out without another buy, if that scores more than `beat` before the atu doubles it."""
    seat, rules = view.mover, view.rules
    turn = Turn(view, Goal.OUT, work)
    earned = view.laid[seat] + rules.out_bonus + rules.twin_bonus * (view.twin == seat)
    twin_waits = rules.atu_bonus == "laid" and view.twin is None and any(tile.kind == view.atu for tile in view.rack)
    best = None
    for on_joker in (True, False) if any(tile.is_joker for tile in view.rack) else (False,):
        for twin in (view.atu, None) if twin_waits else (None,):
            base, times = earned + rules.twin_bonus * bool(twin), 1 + on_joker
            if plan := turn.solve(beat // times - base, on_joker, twin):
                moves = turn.moves(plan.pieces)
                beat = (base + plan.value) * times
                best = Way((*moves, Throw(*without(view.rack, _placed(moves)))), beat)
                if first_found:
                    return best
    return best


def _placed(moves: Moves) -> Tiles:
    laid = (tile for move in moves if isinstance(move, Lay) for tile in move.tiles)
    return (*laid, *(move.tile for move in moves if isinstance(move, Add)))
