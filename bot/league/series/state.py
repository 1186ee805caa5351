"""A tournament's part in a series. The latest edition carries the series itself, so one change covers both."""

from dataclasses import dataclass
from enum import StrEnum, auto

from bot.league.series.recurrence import Recurrence
from bot.league.tournament.terms import Terms

EMPTY_IN_A_ROW = 3  # after which it stops
# An edition that is moved to within this long before a date takes that date's place.
SAME_DAY_SECONDS = 12 * 60 * 60
NOTICE_SECONDS = 60 * 60  # the least between an announcement and its start


class Stop(StrEnum):
    """Why a series has stopped. The values are stored."""

    ORGANISER = auto()
    NOBODY_CAME = auto()
    BANNED = auto()
    NOT_PLAYED_HERE = auto()
    NO_CHANNEL = auto()


@dataclass(frozen=True, slots=True)
class Edition:
    series_id: int  # 0 in a draft
    number: int
    recurrence: Recurrence
    terms: Terms  # of those to come, under the name of the series
    used_until: int  # no later edition has a date up to this time
    empty: int = 0  # how many in a row before it nobody came to
    stopped: Stop | None = None

    def next_date(self, starts_at: int | None, now: int) -> int:
        """Of the one after this, which starts at `starts_at`."""
        return self.recurrence.after(max(self.used_until, (starts_at or 0) + SAME_DAY_SECONDS, now + NOTICE_SECONDS))


def numbered(name: str, number: int) -> str:
    """A name that has been erased stays so."""
    return name and f"{name} #{number}"
