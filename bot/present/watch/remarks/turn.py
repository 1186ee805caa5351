"""A finished turn as spectators saw it, and a remark about it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from itertools import pairwise
from typing import NamedTuple

from bot.game.hand import Step, View
from bot.game.moves import Throw
from bot.game.tiles import Tile

LULL_ROUNDS = (3, 7, 15)


class Topic(IntEnum):
    """The weightiest first. From `POINTS` on they are small talk, for a turn in which nothing else happened."""

    OPENING = auto()
    BREAK = auto()
    BOUGHT = auto()
    LAST_TILES = auto()
    SWING = auto()
    STOCK = auto()
    JOKER_THROWN = auto()
    JOKER = auto()
    TAKE = auto()
    ROW = auto()
    TWIN = auto()
    RIVALS = auto()
    TABLE_LEAD = auto()
    POINTS = auto()
    GIFT = auto()
    REGRET = auto()
    PASSED = auto()
    LULL = auto()
    BURIED = auto()

    @property
    def is_small_talk(self) -> bool:
        return self >= Topic.POINTS


class Remark(NamedTuple):
    topic: Topic
    words: str
    holds: Callable[[View], bool] = lambda _view: True  # as a later turn begins


@dataclass(frozen=True, slots=True)
class Turn:
    before: View
    after: View
    who: Sequence[str]

    @property
    def seat(self) -> int:
        return self.before.mover

    @property
    def name(self) -> str:
        return self.who[self.seat]

    @property
    def steps(self) -> tuple[Step, ...]:
        return self.after.history[len(self.before.history) :]

    @property
    def thrown(self) -> Tile:
        last = self.steps[-1].move
        assert isinstance(last, Throw)
        return last.tile

    @property
    def points(self) -> int:
        return self.after.laid[self.seat] - self.before.laid[self.seat]

    def is_latest(self, view: View) -> bool:
        return view.turn == self.after.turn

    def leaves_rounds(self, rounds: int) -> bool:
        """Whether its draw brought the stock down to so many for each seat."""
        return len(self.after.stock) <= rounds * self.after.seats < len(self.before.stock)

    def lull(self, is_event: Callable[[Step], bool]) -> int:
        """For how many rounds there has been no such step, if that has just become worth saying; or else 0."""
        events, seats = [-1, *(step.turn for step in self.after.history if is_event(step))], self.after.seats
        quiet = self.before.turn - events[-1]
        is_longest = all(later - earlier <= quiet for earlier, later in pairwise(events))
        return quiet // seats if is_longest and quiet / seats in LULL_ROUNDS else 0

    def keeps_stock(self, view: View) -> bool:
        return len(view.stock) == len(self.after.stock)
