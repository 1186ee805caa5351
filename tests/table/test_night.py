from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.table.night import after_waking

ZONE = "Europe/Bucharest"


def at(text):
    return int(datetime.fromisoformat(f"2026-{text}").replace(tzinfo=ZoneInfo(ZONE)).timestamp())


@pytest.mark.parametrize(
    ("start", "hours", "end"),
    [
        ("06-01 09:00", 4, "06-01 13:00"),
        ("06-01 22:30", 1, "06-02 08:30"),
        ("06-01 22:00", 1, "06-02 08:00"),
        ("06-01 23:30", 1, "06-02 09:00"),
        ("06-02 03:00", 0, "06-02 08:00"),
        ("06-01 20:00", 24, "06-03 14:00"),
        ("03-28 22:00", 2, "03-29 09:00"),  # the night that is an hour short
        ("10-24 22:00", 2, "10-25 09:00"),
    ],
)
def test_only_the_hours_from_8_to_23_count(start, hours, end):
    assert after_waking(at(start), hours * 3600, ZONE) == at(end)
