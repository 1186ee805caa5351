"""How promising a rack is: the chance to finish each board before a rival closes, from the tiles still to be had."""

from collections import Counter
from math import prod

from bot.advice.closed.covers import pile_of, size_of
from bot.advice.closed.goals import Goal, missing
from bot.advice.computers.knowledge import known_racks, unseen
from bot.game.boards import BOARD_POINTS
from bot.game.hand import View
from bot.game.tiles import JOKER, Tile

_LOOKS = 1.7  # tiles seen in a turn: the top of the row, which is a poorer one, and the draw
_RIVAL_CLOSES = 0.12  # in any one turn
_GREED = 0.4  # 0 would play only to win the hand, and 1 only for points
_FALLBACK = 0.3  # the share that the other boards add to the best one


class Prospects:
    def __init__(self, view: View) -> None:
        live = unseen(view) - Counter(tile for rack in known_racks(view) for tile in rack)
        self._live = pile_of(live.elements())
        self._live_jokers = live[JOKER]
        self._per_out = _LOOKS / max(1, live.total())
        self.risk = _RIVAL_CLOSES * (view.seats - 1)

    def weigh(self, goals: tuple[Goal, ...], jokers: int, spared: Tile | None = None) -> tuple[float, Goal]:
        """The rack's worth, and the goal that gives most of it."""
        worths = [self._worth(goal, jokers, spared) for goal in goals]
        best = max(worths)
        return best + _FALLBACK * (sum(worths) - best), goals[worths.index(best)]

    def _worth(self, goal: Goal, jokers: int, spared: Tile | None) -> float:
        short = missing(goal, jokers, spared)
        outs = size_of(self._live & 3 * goal.outs(spared))
        # Each place filled takes its share of the outs with it; a joker leaves the choice of place open to the end.
        steps = (outs * (left + jokers) / (short + jokers) + self._live_jokers for left in range(1, short + 1))
        chances = (self._per_out * step for step in steps)
        return float(BOARD_POINTS[goal.name] ** _GREED * prod(chance / (chance + self.risk) for chance in chances))
