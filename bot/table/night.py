"""The night, during which a slow table's clocks stand still."""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

BEDTIME = time(23)
MORNING = time(8)


def after_waking(start: int, seconds: int, zone: str) -> int:
    """When that many seconds of daytime will have passed."""
    day = datetime.fromtimestamp(start, ZoneInfo(zone)).date()
    while True:
        start, bedtime = max(start, _at(day, MORNING, zone)), _at(day, BEDTIME, zone)
        if start + seconds < bedtime:
            return start + seconds
        seconds -= max(0, bedtime - start)
        day += timedelta(days=1)


def daytime(start: int, end: int, zone: str) -> int:
    """The seconds of daytime from one moment to another; below 0 if time has gone back."""
    if end < start:
        return -daytime(end, start, zone)
    first, last = (datetime.fromtimestamp(moment, ZoneInfo(zone)).date() for moment in (start, end))
    days = (first + timedelta(days=count) for count in range((last - first).days + 1))
    return sum(max(0, min(end, _at(day, BEDTIME, zone)) - max(start, _at(day, MORNING, zone))) for day in days)


def is_night(now: int, zone: str) -> bool:
    return after_waking(now, 0, zone) > now


def _at(day: date, hour: time, zone: str) -> int:
    return int(datetime.combine(day, hour, ZoneInfo(zone)).timestamp())
