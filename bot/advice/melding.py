"""Putting down as much as possible."""

from bot.advice.building import fullest
from bot.advice.laying import melds_of
from bot.advice.pieces import Held, new_melds
from bot.advice.search import Goal, Work, preferred, search
from bot.game.hand import View
from bot.game.moves import Moves
from bot.game.rules import Rules
from bot.game.tiles import Tiles


def best_melds(tiles: Tiles, rules: Rules, limit: int | None = None) -> tuple[Tiles, ...]:
    """The melds that score the most from these tiles alone. They may use every tile, and need not make an opening."""
    plan = search(tiles, preferred(new_melds(Held.of(tiles), rules)), Goal.MOST, Work(limit), keep=False)
    return melds_of(plan.pieces, tiles, rules) if plan else ()


def best_build(view: View, limit: int | None = None) -> Moves:
    """The lays, adds and buys that score the most and leave a legal throw. Empty if there are none."""
    way = fullest(view, limit, limit)
    return way.moves if way else ()
