"""What a computer does in closed remi. Every level closes as soon as it can, and for the most.

easy    plays for a simple board, and takes from the row only to close
normal  plays for the nearest board, and takes a tile that brings it nearer
hard    keeps all the nearest boards open, counts the unseen tiles that help, and minds the next player
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from bot.advice.closed.goals import Goal, goals, is_worth_checking, missing, simple_goal
from bot.advice.closed.prospects import Prospects
from bot.advice.computers.decisions import Decision, Motive, Reason
from bot.advice.computers.levels import Level
from bot.advice.computers.piles import BIT, Pile, partners
from bot.game.boards import BOARD_SIZE
from bot.game.choices import legal_closes, legal_throws
from bot.game.effects import apply
from bot.game.hand import View
from bot.game.moves import Draw, Moves, Take, Throw
from bot.game.referee import is_legal
from bot.game.scoring import score_sheet
from bot.game.tiles import Tile, Tiles

# A take that brings no board nearer is worth a turn only to a rack that is nearly stuck.
_FEW_OUTS = 10
_FAR_MORE_OUTS = 1.5


@dataclass(frozen=True, slots=True)
class BoardReason(Reason):
    """A reason in closed remi, where `count` is how many tiles the rack is left short of `board`."""

    board: str = ""


class _Plan(NamedTuple):
    throw: Tile
    goal: Goal
    outs: float = 0


def decide(view: View, level: Level) -> Decision | None:
    if view.progress.got_tile:
        return _close(view, ()) or _throw(view, level)
    if not is_legal(view, view.mover, Take()):
        return Decision((Draw(),), BoardReason(Motive.NO_TAKE))
    top, taken = view.row[-1], apply(view, view.mover, Take())
    if closing := _close(taken, (Take(),)):
        return closing
    if level is Level.EASY or len(view.rack) != BOARD_SIZE:
        return Decision((Draw(),), BoardReason(Motive.PLAIN_DRAW, top))
    if plan := _TAKES[level](view, taken):
        return Decision((Take(), Throw(plan.throw)), _reason(Motive.TAKE, top, taken.rack, plan))
    return Decision((Draw(),), BoardReason(Motive.POOR_TAKE, top))


def closed_throw(view: View) -> Throw:
    """A legal throw that keeps the rack as near to a board as it can be. It never closes."""
    return Throw(_nearest_plan(view).throw if len(view.rack) == BOARD_SIZE + 1 else _throws(view)[0])


def _close(view: View, before: Moves) -> Decision | None:
    if len(view.rack) != BOARD_SIZE + 1 or not is_worth_checking(view.rack):
        return None
    for close in legal_closes(view)[:1]:
        score = score_sheet(apply(view, view.mover, close))[view.mover]
        motive = Motive.CLOSE_ON_JOKER if close.tile.is_joker else Motive.GO_OUT
        return Decision((*before, close), BoardReason(motive, close.tile, score.laid, board=score.board))
    return None


def _throw(view: View, level: Level) -> Decision | None:
    throws = _throws(view)
    if not throws:
        return None
    if len(view.rack) != BOARD_SIZE + 1:
        return Decision((Throw(throws[0]),), BoardReason(Motive.THROW_NO_OUTS, throws[0]))
    plan = _PLANS[level](view)
    return Decision((Throw(plan.throw),), _reason(Motive.THROW_BEST_REST, plan.throw, view.rack, plan))


def _reason(motive: Motive, tile: Tile, rack: Tiles, plan: _Plan) -> BoardReason:
    return BoardReason(motive, tile, count=missing(plan.goal, _jokers(rack), plan.throw), board=plan.goal.name)


def _jokers(rack: Tiles) -> int:
    return sum(tile.is_joker for tile in rack)


def _throws(view: View) -> list[Tile]:
    """The legal ones, those with the fewest partners on the rack first; a joker only if nothing else."""
    rack, tiles = Pile.of(view.rack), [throw.tile for throw in legal_throws(view)]
    numbered = [tile for tile in tiles if not tile.is_joker]
    return sorted(numbered or tiles, key=lambda tile: (rack.once & partners(BIT[tile])).bit_count())


def _plan_for(view: View, goal: Goal) -> _Plan:
    throws, most = _throws(view), goal.most()
    return _Plan(next((tile for tile in throws if goal.most(tile) == most), throws[0]), goal)


def _simple_plan(view: View) -> _Plan:
    return _plan_for(view, simple_goal(view.rack))


def _nearest_plan(view: View) -> _Plan:
    return _plan_for(view, goals(view.rack)[0])


def _weighed_plan(view: View) -> _Plan:
    prospects, plans = Prospects(view), []
    for tile in _throws(view):
        if kept := [goal for goal in goals(view.rack) if goal.most(tile) == goal.most()]:
            plans.append(_Plan(tile, kept[0], prospects.outs(kept, tile)))
    return max(plans, key=lambda plan: plan.outs * prospects.safety(plan.throw)) if plans else _nearest_plan(view)


def _nearer_take(view: View, taken: View) -> _Plan | None:
    plan, before = _nearest_plan(taken), missing(goals(view.rack)[0], _jokers(view.rack))
    return plan if missing(plan.goal, _jokers(taken.rack), plan.throw) < before else None


def _weighed_take(view: View, taken: View) -> _Plan | None:
    plan, near = _weighed_plan(taken), goals(view.rack)
    gain = missing(near[0], _jokers(view.rack)) - missing(plan.goal, _jokers(taken.rack), plan.throw)
    if gain:
        return plan if gain > 0 else None
    outs = Prospects(view).outs(near)
    return plan if outs < _FEW_OUTS and plan.outs > _FAR_MORE_OUTS * outs else None


_PLANS: Mapping[Level, Callable[[View], _Plan]] = {
    Level.EASY: _simple_plan,
    Level.NORMAL: _nearest_plan,
    Level.HARD: _weighed_plan,
}
_TAKES: Mapping[Level, Callable[[View, View], _Plan | None]] = {Level.NORMAL: _nearer_take, Level.HARD: _weighed_take}
