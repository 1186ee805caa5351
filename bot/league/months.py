"""Days and months in a server's time zone. A month is one number, 12 * year + month - 1, so the next is one more."""

from datetime import date, datetime, time, timedelta, timezone, tzinfo

# Every month begins here first.
EARLIEST_ZONE = timezone(timedelta(hours=14))


def month_of(at: int, zone: tzinfo) -> int:
    day = datetime.fromtimestamp(at, zone)
    return 12 * day.year + day.month - 1


def first_day(month: int) -> date:
    return date(month // 12, month % 12 + 1, 1)


def month_start(month: int, zone: tzinfo) -> int:
    return _midnight(first_day(month), zone)


def day_start(at: int, zone: tzinfo) -> int:
    return _midnight(datetime.fromtimestamp(at, zone).date(), zone)


def _midnight(day: date, zone: tzinfo) -> int:
    return int(datetime.combine(day, time(), zone).timestamp())
