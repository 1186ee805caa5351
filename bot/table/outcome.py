"""What a ranked match came to in its server's league, as it was told when it ended."""

from dataclasses import dataclass
from typing import NamedTuple


class Gain(NamedTuple):
    points: float | None  # None between seasons
    rating: int
    change: int
    matches: int


@dataclass(frozen=True, slots=True)
class Outcome:
    gains: tuple[Gain, ...]  # by seat; empty if the match was over the daily limit
