"""A strong player: weighs each take, each part of a build and each throw by the position that it leaves."""

from typing import NamedTuple

from bot.advice.computers import piles
from bot.advice.computers.decisions import Decision, Motive, Reason
from bot.advice.computers.network import Network, fitted
from bot.advice.computers.outlook import Outlook
from bot.advice.computers.outs import fewest_outs, outs_reason
from bot.advice.computers.piles import BIT, Pile, split
from bot.advice.computers.plans import TURN_LIMIT, Plan, full_plan, jokerless_plan, lesser_plans, out_plan, take_plans
from bot.advice.computers.reasons import draw_reason, plan_reason
from bot.advice.computers.rivals import Rivals
from bot.advice.computers.stakes import LAST_HAND, Totals
from bot.advice.search import Work
from bot.game.hand import View
from bot.game.moves import Draw, Throw
from bot.game.referee import STRICT_TAKE_RACK
from bot.game.tiles import Tile

_BUILDS_VARIED = 2  # the best takes, which are also tried with something held back
_PLANS_STUDIED = 3  # the best plans, for which every throw is weighed
_WEIGHING = 25  # what is charged, in solver nodes, for the value of one position
_NEARLY_OUT = 4  # tiles, the joker included
_CLEARLY_SAFER = 0.03
_CLEAR_LEAD = 50  # points; going out with it is not weighed, since the network overrates playing on when far ahead


class Choice(NamedTuple):
    value: float
    plan: Plan
    throw: Tile
    outlook: Outlook
    full: Plan  # the same turn with nothing held back


def decide(
    view: View, network: Network | None = None, work: Work | None = None, totals: Totals | None = None
) -> Decision | None:
    network, work, rivals = network or fitted(), work or Work(TURN_LIMIT), Rivals(view, totals)
    live = rivals.unseen

    def glance(plan: Plan, full: Plan) -> Choice:
        work.left -= 2 * _WEIGHING + 2 * len(plan.view.rack)
        outlook, throw = Outlook(plan.view, rivals, network), fewest_outs(plan, live)
        return Choice(outlook.value(throw), plan, throw, outlook, full)

    out = None
    if plan := out_plan(view, work):
        out = glance(plan, plan)
        if _lead(out) >= _CLEAR_LEAD:
            return Decision((*plan.moves, Throw(out.throw)), _reason(view, out, live))
    plans = [full_plan(view, work)] if view.progress.got_tile else take_plans(view, work)
    choices = _best([glance(plan, plan) for plan in plans if plan], _BUILDS_VARIED)
    choices += [glance(lesser, full.plan) for full in choices for lesser in _variants(view, full.plan, work)]
    if out:
        choices = [out, *(choice for choice in choices if not choice.plan.goes_out)]
    studied = _best(choices, _PLANS_STUDIED)
    work.left -= _WEIGHING * (4 + sum(len(_throws(choice)) for choice in studied))
    best = max(map(_with_best_throw, studied), key=lambda choice: choice.value, default=None)
    if not view.progress.got_tile and (best is None or best.value <= Outlook(view, rivals, network).value(None)):
        return Decision((Draw(),), _play_on_reason(out) if out else draw_reason(view, best and best.plan))
    if best is None:
        return None
    reason = _play_on_reason(out) if out and best is not out else _reason(view, best, live)
    return Decision((*best.plan.moves, Throw(best.throw)), reason)


def _best(choices: list[Choice], count: int) -> list[Choice]:
    return sorted(choices, key=lambda choice: -choice.value)[:count]


def _variants(view: View, full: Plan, work: Work) -> list[Plan]:
    plans = lesser_plans(view, full)
    jokerless = jokerless_plan(view, full, work)
    if jokerless and all(sorted(plan.view.rack) != sorted(jokerless.view.rack) for plan in plans):
        plans.append(jokerless)
    return plans


def _throws(choice: Choice) -> list[Tile]:
    """Those worth weighing: until it has opened, a seat keeps its melds whole."""
    outlook, throws = choice.outlook, choice.plan.throws
    if outlook.opened or outlook.ends_hand:
        return throws
    loose = split(outlook.rack).loose.once
    return [tile for tile in throws if BIT[tile] & loose] or throws


def _with_best_throw(choice: Choice) -> Choice:
    for tile in _throws(choice):
        if tile != choice.throw and (value := choice.outlook.value(tile)) > choice.value:
            choice = choice._replace(value=value, throw=tile)
    return choice


def _lead(out: Choice) -> float:
    """Over the best rival: in this hand, or in a match's last hand on totals."""
    return out.outlook.final_score(out.throw) - out.outlook.rivals.best_score


def _play_on_reason(out: Choice) -> Reason:
    if _lead(out) >= 0:
        return Reason(Motive.PLAY_ON)
    return Reason(Motive.PLAY_ON_FOR_THE_MATCH if out.outlook.rivals.stakes == LAST_HAND else Motive.PLAY_ON_BEHIND)


def _reason(view: View, choice: Choice, live: Pile) -> Reason:
    plan, full = choice.plan, choice.full
    if not plan.goes_out and plan is not full and view.progress.got_tile:
        if not choice.outlook.opened:
            return Reason(Motive.HOLD_OPENING)
        if choice.outlook.jokers > sum(tile.is_joker for tile in full.view.rack):
            return Reason(Motive.HOLD_JOKER_TO_CLOSE if len(plan.view.rack) - 1 <= _NEARLY_OUT else Motive.HOLD_JOKER)
        if view.mover in view.opened:
            return Reason(Motive.HOLD_TILES)
    return plan_reason(view, plan, choice.throw) or _throw_reason(choice, live)


def _throw_reason(choice: Choice, live: Pile) -> Reason:
    plan, throw, outlook = choice.plan, choice.throw, choice.outlook
    plain = fewest_outs(plan, live)
    if throw == plain or not plan.view.stock:
        return outs_reason(plan, throw, live)
    may_reach = outlook.opened and (plan.view.rules.deep_take == "free" or len(plan.view.rack) > STRICT_TAKE_RACK)
    if may_reach and BIT[throw] & piles.outs(outlook.rack.less(BIT[throw]).once):
        return Reason(Motive.THROW_TO_RETAKE, throw)
    if outlook.danger(throw) < outlook.danger(plain) - _CLEARLY_SAFER:
        return Reason(Motive.THROW_SAFE, throw, other=plain)
    reason = outs_reason(plan, throw, live)
    return reason if reason.motive is Motive.THROW_NO_OUTS else Reason(Motive.THROW_BEST_REST, throw)
