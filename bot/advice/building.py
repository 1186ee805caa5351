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
from bot.game.scoring import TWIN_BONUS
from bot.game.tiles import Tiles, without

_SETTING_UP = 10  # nodes that stating a turn as a search is charged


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
        work.left -= _SETTING_UP
        earned = bought.laid[view.mover] - view.laid[view.mover]
        turn = Turn(bought, goal)
        if plan := turn.solve(work, best.points - earned if best else NOTHING):
            best = Way(first + turn.moves(plan.pieces), earned + sum(piece.points for piece in plan.pieces))
            if goal is not Goal.MOST:
                break
    return best


def way_out(view: View, work: Work, first_found: bool = False, strays: Strays | None = None) -> Way | None:
    """The best way to go out and the hand's score for it, or with `first_found` any way."""
    if not view.is_to_move or view.is_first_turn:
        return None
    strays = strays or Strays(view)
    best = None
    for start, got in _starts(view, strays):
        # The more jokers are bought the more there is to score, and a good score cuts the other searches short.
        for first, bought in reversed(list(purchases(got))):
            if work.is_spent():
                break
            work.left -= _SETTING_UP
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


def _starts(view: View, strays: Strays) -> Iterator[tuple[Moves, View]]:
    """The takes and pulls after which going out is worth a search."""
    pulls: list[Moves] = [(PullAtu(),), ()] if is_legal(view, view.mover, PullAtu()) else [()]
    gets: list[tuple[Moves, Tiles]] = [((), ())]
    if not view.progress.got_tile:
        gets += [((take,), view.row[-take.depth :]) for take in legal_takes(view)]
    for get, taken in gets:
        for pull in pulls:
            rack = view.rack + taken + (view.atu,) * len(pull)
            if (get or pull or view.progress.got_tile) and not strays.are_too_many(rack):
                yield get + pull, after(view, get + pull)


def _close(view: View, work: Work, beat: int, first_found: bool) -> Way | None:
    """Going out without another buy, if that scores more than `beat` before the atu doubles it."""
    seat, rules = view.mover, view.rules
    turn = Turn(view, Goal.OUT)
    earned = view.laid[seat] + rules.out_bonus + TWIN_BONUS * (view.twin == seat)
    twin_waits = rules.atu_bonus == "laid" and view.twin is None and any(tile.kind == view.atu for tile in view.rack)
    best = None
    for on_joker in (True, False) if any(tile.is_joker for tile in view.rack) else (False,):
        for twin in (view.atu, None) if twin_waits else (None,):
            base, times = earned + TWIN_BONUS * bool(twin), 1 + on_joker
            if plan := turn.solve(work, beat // times - base, on_joker, twin):
                moves = turn.moves(plan.pieces)
                beat = (base + plan.value) * times
                best = Way((*moves, Throw(*without(view.rack, _placed(moves)))), beat)
                if first_found:
                    return best
    return best


def _placed(moves: Moves) -> Tiles:
    laid = (tile for move in moves if isinstance(move, Lay) for tile in move.tiles)
    return (*laid, *(move.tile for move in moves if isinstance(move, Add)))
