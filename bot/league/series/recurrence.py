"""The dates of a series. They are worked out on the wall clock, so the hour stays when the clocks change."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum, auto
from zoneinfo import ZoneInfo

from dateutil import rrule

LAST = -1  # of the month's Fridays, say
_SHORTEST_MONTH = 28


class Repeat(StrEnum):
    WEEKLY = auto()
    MONTHLY = auto()

    @property
    def longest_seconds(self) -> int:
        """Between two dates in a row, or near enough to tell whether an edition fits."""
        return (7 if self is Repeat.WEEKLY else 31) * 24 * 60 * 60


@dataclass(frozen=True, slots=True)
class Recurrence:
    repeat: Repeat
    zone: str
    hour: int
    minute: int
    weekday: int  # Monday is 0
    day: int  # of the month
    week: int | None = None  # if given, a monthly one goes by the weekday: the month's first to fourth, or LAST

    @classmethod
    def like(cls, first: int, repeat: Repeat, zone: str, by_weekday: bool = False) -> "Recurrence":
        """The one that has `first` among its dates. Not every month has a fifth Friday, so that counts as the last."""
        at = datetime.fromtimestamp(first, ZoneInfo(zone))
        week = (1, 2, 3, 4, LAST)[(at.day - 1) // 7] if by_weekday and repeat is Repeat.MONTHLY else None
        return cls(repeat, zone, at.hour, at.minute, at.weekday(), at.day, week)

    def after(self, moment: int) -> int:
        """An hour that the clocks skip comes an hour later, and one that they repeat comes the first time."""
        zone = ZoneInfo(self.zone)
        day = datetime.fromtimestamp(moment, zone).date() - timedelta(1)
        dates = self._rule(datetime(day.year, day.month, day.day, self.hour, self.minute, tzinfo=zone))
        return next(at for at in (int(date.timestamp()) for date in dates) if at > moment)

    def _rule(self, start: datetime) -> rrule.rrule:
        if self.repeat is Repeat.WEEKLY:
            return rrule.rrule(rrule.WEEKLY, start, byweekday=self.weekday)
        if self.week:
            return rrule.rrule(rrule.MONTHLY, start, byweekday=rrule.weekday(self.weekday, self.week))
        # The last of these that the month has, so that the 31st doesn't pass February over.
        days = range(min(self.day, _SHORTEST_MONTH), self.day + 1)
        return rrule.rrule(rrule.MONTHLY, start, bymonthday=days, bysetpos=-1)
