"""What a ranked match came to in its server's league, as it was told when it ended."""

from dataclasses import dataclass
from typing import Any, NamedTuple


class Gain(NamedTuple):
    points: float | None  # None between seasons
    rating: int
    change: int
    matches: int


@dataclass(frozen=True, slots=True)
class Outcome:
    gains: tuple[Gain, ...]  # by seat; empty if the match was over the daily limit

    @classmethod
    def read(cls, stored: dict[str, Any]) -> "Outcome":
        """From what `dataclasses.asdict` and JSON made of it."""
        return cls(tuple(Gain(*gain) for gain in stored["gains"]))
