"""The reasons that all levels share."""

from bot.advice.computers.decisions import Motive, Reason
from bot.advice.computers.plans import Plan
from bot.game.hand import View
from bot.game.moves import Buy, Take
from bot.game.tiles import Tile


def plan_reason(view: View, plan: Plan, throw: Tile) -> Reason | None:
    """Why the turn is played so; None where the only thing to explain is a choice between throws."""
    if plan.goes_out:
        return Reason(Motive.CLOSE_ON_JOKER if throw.is_joker else Motive.GO_OUT)
    opens = view.mover not in view.opened and bool(plan.view.new_melds)
    if plan.moves and isinstance(take := plan.moves[0], Take):
        tile, points = view.row[-take.depth], plan.view.laid[view.mover] - view.laid[view.mover]
        if opens:
            return Reason(Motive.TAKE_TO_OPEN, tile)
        if any(isinstance(move, Buy) and move.tile == tile for move in plan.moves):
            return Reason(Motive.TAKE_TO_BUY, tile)
        return Reason(Motive.TAKE_DEEP if take.depth > 1 else Motive.TAKE, tile, points, take.depth - 1)
    if opens and plan.moves:
        return Reason(Motive.OPEN, points=sum(meld.value for meld in plan.view.new_melds))
    if len({tile.kind for tile in plan.view.rack}) == 1:
        return Reason(Motive.THROW_ONLY, throw)
    if len(plan.throws) == 1:
        return Reason(Motive.THROW_NOT_JOKER, throw)
    return None


def draw_reason(view: View, best_take: Plan | None) -> Reason:
    if best_take:
        return Reason(Motive.POOR_TAKE, best_take.view.progress.taken[0])
    return Reason(Motive.MUST_DRAW if view.is_first_turn else Motive.NO_TAKE)
