"""What `hard` weighs: the unseen tiles that would bring a rack nearer, and what the next player has no use for."""

from collections import Counter
from collections.abc import Sequence
from functools import reduce
from itertools import pairwise
from operator import or_

from bot.advice.closed.covers import pile_of, size_of
from bot.advice.closed.goals import Goal
from bot.advice.computers.knowledge import known_racks, unseen
from bot.game.boards import SIMPLE
from bot.game.hand import View
from bot.game.moves import Draw, Throw
from bot.game.tiles import JOKER, Tile

_DEARER = 0.3  # what an out adds if it leads to a special board
_SAME_TILE = 0.4  # how much more a throw is worth if the next player has turned down its twin
_SAME_NUMBER = 0.2


class Prospects:
    def __init__(self, view: View) -> None:
        live = unseen(view) - Counter(tile for rack in known_racks(view) for tile in rack)
        self._live = pile_of(live.elements())
        self._live_jokers = live[JOKER]
        self._unwanted = _turned_down(view, (view.mover + 1) % view.seats)

    def outs(self, goals: Sequence[Goal], spared: Tile | None = None) -> float:
        """How many tiles still to be had would bring one of the goals nearer."""
        plain = special = 0
        for goal in goals:
            if goal.name == SIMPLE.name:
                plain |= goal.outs(spared)
            else:
                special |= goal.outs(spared)
        return self._live_jokers + self._count(plain | special) + _DEARER * self._count(special)

    def helping(self, goals: Sequence[Goal]) -> int:
        """As `outs`, but a plain count."""
        return self._live_jokers + self._count(reduce(or_, (goal.outs() for goal in goals)))

    def safety(self, tile: Tile) -> float:
        if tile in self._unwanted:
            return 1 + _SAME_TILE
        return 1 + _SAME_NUMBER * any(other.number == tile.number for other in self._unwanted)

    def _count(self, faces: int) -> int:
        return size_of(self._live & 3 * faces)


def _turned_down(view: View, seat: int) -> set[Tile]:
    """What the seat has thrown, or left on top of the row."""
    thrown = {step.move.tile for step in view.history if step.seat == seat and isinstance(step.move, Throw)}
    return thrown | {
        before.move.tile
        for before, step in pairwise(view.history)
        if step.seat == seat and isinstance(step.move, Draw) and isinstance(before.move, Throw)
    }
