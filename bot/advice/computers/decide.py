"""What a computer does next."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from bot.advice.closed import players as closed
from bot.advice.computers import easy, hard, normal
from bot.advice.computers.decisions import Decision, Reason
from bot.advice.computers.levels import Level
from bot.advice.search import Work
from bot.game.hand import View
from bot.game.tiles import by_colour

__all__ = ["Decision", "Reason", "decide"]

_PLAYERS: Mapping[Level, Callable[..., Decision | None]] = {
    Level.EASY: easy.decide,
    Level.NORMAL: normal.decide,
    Level.HARD: hard.decide,
}


def decide(view: View, level: Level, work: Work | None = None) -> Decision | None:
    """The moves up to and including the next draw, throw or close, the same for a view in any order of the rack.

    None if it is not the seat's turn, or if the turn so far can't be finished. `work` is `TURN_LIMIT` unless given.
    """
    if not view.is_to_move:
        return None
    racks = tuple(tuple(sorted(rack, key=by_colour)) for rack in view.racks)
    view = replace(view, racks=racks)
    return closed.decide(view, level) if view.rules.is_closed else _PLAYERS[level](view, work=work)
