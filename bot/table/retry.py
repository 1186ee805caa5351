"""A turn of a finished hand, tried again by its player."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.declines import Declined, Why
from bot.game.stages import Stage
from bot.table.exercise import Exercise, private_table
from bot.table.state import Player

_BASE = 10_000  # above any count of a hand's stages, a turn's moves or a review's pages


class Spot(NamedTuple):
    """Where a retry begins. It names the position itself, which stays the same whatever a later release finds there."""

    table: int
    hand: int
    stage: int
    made: int  # how many of that turn's moves stand
    page: int  # of the review, to go back to

    @property
    def number(self) -> int:
        """All but the table, in the 15 digits that a control has for it."""
        return ((self.hand * _BASE + self.stage) * _BASE + self.made) * _BASE + self.page

    @classmethod
    def of(cls, table: int, number: int) -> "Spot":
        return cls(table, *(number // _BASE**place % _BASE for place in (3, 2, 1, 0)))


@dataclass(frozen=True)
class Retry(Exercise):
    spot: Spot
    turn: int  # its number in the hand
    original: Stage = field(compare=False)

    @classmethod
    def begin(
        cls, stages: Sequence[Stage], spot: Spot, seat: int, players: Sequence[Player], assistance: bool
    ) -> "Retry":
        stage = stages[spot.stage] if spot.stage < len(stages) else stages[0]
        if not stage.is_turn or stage.before.mover != seat or spot.made >= len(stage.moves):
            raise Declined(Why.UNKNOWN_CONTROL)
        table = private_table(stage.part_way(spot.made), players, assistance)
        return cls(table, seat, spot, stage.before.turn - stages[0].before.turn + 1, stage)

    @property
    def retried(self) -> Stage:
        """The whole turn as it is now, once it is over."""
        assert self.table.hand is not None
        return Stage(self.original.before, self.table.hand)

    @property
    def is_the_same(self) -> bool:
        return self.retried.moves == self.original.moves
