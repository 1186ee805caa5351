"""Exact answers about the turn in play, for the seat that is to move.

Each works at any point of a turn. `limit` counts nodes: None is exact, and a number gives the best found within it.
"""

from bot.advice.building import build, fullest, use_of, way_out
from bot.advice.closed.players import closed_throw
from bot.advice.search import Goal, Work
from bot.advice.spare import spare_throw
from bot.advice.turn import after
from bot.game.choices import legal_closes, legal_takes, legal_throws
from bot.game.hand import View
from bot.game.moves import Draw, Moves, Take

# Where any legal answer is right, this many nodes go into making it a good one.
_POLISH = 3000
_LAST_RESORT = 30_000  # for any legal way to finish a turn, once its own limit has found none


def going_out(view: View, limit: int | None = None) -> Moves | None:
    """The best-scoring rest of the turn that goes out or closes. Before a tile is got it may take or pull, not draw."""
    if view.rules.is_closed:
        return _closing(view)
    way = way_out(view, Work(limit))
    return way and way.moves


def opening(view: View, limit: int | None = None) -> Moves | None:
    """A rest of the turn that opens, throw included. Before a tile is got it may take or pull, but never draws."""
    if not view.is_to_move or view.mover in view.opened or view.rules.is_closed:
        return None
    for start in _starts(view):
        if moves := _build_and_throw(after(view, start), limit):
            return start + moves
    return going_out(view, limit)  # the atu may make up an opening


def finish(view: View, limit: int | None = None) -> Moves | None:
    """Go out, or else put down the most and throw a spare tile; before a tile is got, go out or else draw.

    `limit` bounds the search for a good answer; that for a legal one has a far higher limit of its own.
    """
    if not view.is_to_move:
        return None
    if moves := going_out(view, limit):
        return moves
    if not view.progress.got_tile:
        return (Draw(),)
    if view.rules.is_closed:
        return (closed_throw(view),) if legal_throws(view) else None
    if moves := _build_and_throw(view, limit):
        return moves
    if legal_throws(view):
        return (spare_throw(view),)
    return None if limit is None else _any_finish(view, Work(_LAST_RESORT))


def usable_takes(view: View, limit: int | None = None) -> list[Take]:
    """The takes after which the turn can be finished, from the top down."""
    if not view.is_to_move:
        return []
    work = Work(limit)
    takes = legal_takes(view)
    if view.rules.is_closed:
        return [take for take in takes if legal_throws(after(view, (take,)))]
    plain = {take for take in takes if use_of(view, take, work)}
    return [take for take in takes if take in plain or way_out(after(view, (take,)), work, first_found=True)]


def _any_finish(view: View, work: Work) -> Moves | None:
    if not view.progress.pulled and (way := build(view, Goal.ANY, work)):
        return (*way.moves, spare_throw(after(view, way.moves)))
    way = way_out(view, work, first_found=True)
    return way and way.moves


def _starts(view: View) -> list[Moves]:
    return [()] if view.progress.got_tile else [(take,) for take in legal_takes(view)]


def _closing(view: View) -> Moves | None:
    if not view.is_to_move:
        return None
    return next(((*start, close) for start in _starts(view) for close in legal_closes(after(view, start))), None)


def _build_and_throw(view: View, limit: int | None) -> Moves | None:
    way = fullest(view, _POLISH if limit is None else limit, limit)
    return way and (*way.moves, spare_throw(after(view, way.moves)))
