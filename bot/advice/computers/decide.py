"""What a computer does next."""

from dataclasses import replace

from bot.advice.closed import players as closed
from bot.advice.computers import easy, hard, normal
from bot.advice.computers.decisions import Decision, Reason
from bot.advice.computers.levels import Level
from bot.advice.computers.stakes import last_hand_totals
from bot.advice.search import Work
from bot.game.hand import View
from bot.game.match import Match
from bot.game.tiles import by_colour

__all__ = ["Decision", "Reason", "decide"]


def decide(view: View, level: Level, work: Work | None = None, match: Match | None = None) -> Decision | None:
    """The moves up to and including the next draw, throw or close, the same for a view in any order of the rack.

    None if it is not the seat's turn, or if the turn so far can't be finished. `work` is `TURN_LIMIT` unless given.
    With the `match` that the hand belongs to, `hard` plays its last hand for the place.
    """
    if not view.is_to_move:
        return None
    racks = tuple(tuple(sorted(rack, key=by_colour)) for rack in view.racks)
    view = replace(view, racks=racks)
    if view.rules.is_closed:
        return closed.decide(view, level)
    if level == Level.HARD:
        return hard.decide(view, work=work, totals=last_hand_totals(match) if match else None)
    return easy.decide(view, work) if level == Level.EASY else normal.decide(view, work)
