"""A sound club player: lays what it can, takes when that clearly pays, throws the tile with the fewest live outs."""

from dataclasses import replace

from bot.advice.computers.decisions import Decision
from bot.advice.computers.knowledge import unseen
from bot.advice.computers.outs import fewest_outs, outs_reason
from bot.advice.computers.piles import Pile
from bot.advice.computers.plans import TURN_LIMIT, Plan, full_plan, out_plan, take_plans
from bot.advice.computers.reasons import draw_reason, plan_reason
from bot.advice.search import Work
from bot.game.hand import Progress, View
from bot.game.moves import Draw, Throw

_KEPT_JOKER = 0.6  # of what it would score
_HELD_POINT = 2  # a held tile may be caught, and it delays going out
_DRAW_PER_BONUS_POINT = 0.2  # the more going out pays, the more a take must bring


def decide(view: View, work: Work | None = None) -> Decision | None:
    work = work or Work(TURN_LIMIT)
    live = Pile.of(unseen(view).elements())
    plan = out_plan(view, work)
    if plan is None and not view.progress.got_tile:
        plan = max(take_plans(view, work), key=lambda take: _after_throw(take, live), default=None)
        if plan is None or not _pays(view, plan, live):
            return Decision((Draw(),), draw_reason(view, plan))
    plan = plan or full_plan(view, work)
    if plan is None:
        return None
    throw = fewest_outs(plan, live)
    return Decision((*plan.moves, Throw(throw)), plan_reason(view, plan, throw) or outs_reason(plan, throw, live))


def _pays(view: View, take: Plan, live: Pile) -> bool:
    if view.mover not in view.opened:
        return True
    # What could be laid after any draw is no merit of the take.
    anyway = full_plan(replace(view, progress=Progress(got_tile=True)))
    gain = _after_throw(take, live) - _merit(anyway.view if anyway else view)
    return gain > _DRAW_PER_BONUS_POINT * view.rules.out_bonus


def _after_throw(plan: Plan, live: Pile) -> float:
    return _merit(plan.view) + _HELD_POINT * plan.view.rules.cost_of(fewest_outs(plan, live))


def _merit(view: View) -> float:
    rack = Pile.of(view.rack)
    earned = view.laid[view.mover] + view.rules.twin_bonus * (view.twin == view.mover)
    return earned + _KEPT_JOKER * view.rules.joker_score * (len(view.rack) - rack.size) - _HELD_POINT * rack.penalty
