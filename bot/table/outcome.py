"""What a ranked match came to in its server's league, as it was told when it ended, and what has changed since."""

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
    season: int | None = None  # its number


class Ruling(NamedTuple):
    """A void or a correction. Each tuple is by seat, and is empty where the match stands as it was played."""

    is_void: bool = False
    places: tuple[int, ...] = ()
    forfeits: frozenset[int] = frozenset()  # with the places
    totals: tuple[int, ...] = ()
    points: tuple[float, ...] = ()  # in the season
