"""A beginner: always draws, lays what it can, and throws its dearest loose tile, half a meld or not."""

from bot.advice.computers.decisions import Decision, Motive, Reason
from bot.advice.computers.piles import BIT, Pile, split
from bot.advice.computers.plans import full_plan
from bot.advice.computers.reasons import plan_reason
from bot.advice.search import Work
from bot.game.hand import View
from bot.game.moves import Draw, Throw


def decide(view: View, work: Work | None = None) -> Decision | None:
    if not view.progress.got_tile:
        return Decision((Draw(),), Reason(Motive.MUST_DRAW if view.is_first_turn else Motive.PLAIN_DRAW))
    plan = full_plan(view, work)
    if plan is None:
        return None
    loose = split(Pile.of(plan.view.rack)).loose.once
    throw = max(plan.throws, key=lambda tile: (bool(BIT[tile] & loose), view.rules.cost_of(tile)))
    reason = plan_reason(view, plan, throw) or Reason(Motive.THROW_DEAR, throw, view.rules.cost_of(throw))
    return Decision((*plan.moves, Throw(throw)), reason)
