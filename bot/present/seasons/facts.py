"""What the league's screens are made from."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from bot.league.feats import Feats
from bot.league.ratings import Rating
from data.league.boards import Line
from data.league.careers import Rivalry
from data.league.seasons import Season
from data.league.trophies import Trophy

PAGE_LINES = 10
# As many as fit a message, with the longest names and reasons.
PAGE_HONOURS = 5
PAGE_AMENDMENTS = 3

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Page(Generic[T]):
    items: Sequence[T]
    number: int  # counted from 0
    total: int  # items on all the pages
    size: int = PAGE_LINES

    @classmethod
    def of(cls, items: Sequence[T], number: int, size: int) -> "Page[T]":
        """Past the end, it is the first."""
        number = number if number * size < len(items) else 0
        return cls(items[number * size : (number + 1) * size], number, len(items), size)

    @property
    def pages(self) -> int:
        return max(1, -(-self.total // self.size))

    @property
    def label(self) -> str:
        return f"{self.number + 1} / {self.pages}" if self.pages > 1 else ""


class Listing(NamedTuple):
    season: Season | None  # None for the rating board
    due_at: int | None
    page: Page[Line]  # with the asker's line, wherever it falls
    asker: int
    is_asker_banned: bool = False


class Honour(NamedTuple):
    event: Season | Trophy
    podium: Sequence[tuple[int, str | None]]  # places and names; None for whoever is banned


class Career(NamedTuple):
    member_id: int
    name: str
    rating: Rating
    places: tuple[int, ...]
    feats: Feats
    rivalry: Rivalry | None  # against the asker
    season: Season  # the latest
    standing: tuple[int, float] | None  # their place and points in it
    is_banned: bool = False
    trophies: Sequence[Season | Trophy] = ()  # what they have won, the latest first
    reigns: bool = False
