"""The best melds of some tiles, with no table and no turn."""

from bot.advice.laying import melds_of
from bot.advice.pieces import Held, new_melds
from bot.advice.search import Goal, Work, preferred, search
from bot.game.rules import Rules
from bot.game.tiles import Tiles


def best_melds(tiles: Tiles, rules: Rules, limit: int | None = None) -> tuple[Tiles, ...]:
    """The melds that score the most from these tiles alone. They may use every tile, and need not make an opening."""
    plan = search(tiles, preferred(new_melds(Held.of(tiles), rules)), Goal.MOST, Work(limit), keep=False)
    return melds_of(plan.pieces, tiles, rules) if plan else ()
