from contextlib import suppress
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.declines import Declined
from bot.league.tournament.declines import TournamentWhy
from bot.league.tournament.start_times import read_start

BUCHAREST = ZoneInfo("Europe/Bucharest")
WEDNESDAY = "2026-12-23 15:00"


def unix(text):
    return int(datetime.fromisoformat(text).replace(tzinfo=BUCHAREST).timestamp())


READINGS = {
    "2026-12-23 20:00": [
        *("20:00", "20", "la 20", "ora 20", "azi 20.00", "20h", "8pm", "8 p.m.", "diseară la 8", "miercuri 20"),
        *("2026-12-23 20:00", "2026-12-23T20:00:00", "2026-12-23T18:00Z", "2026-12-23T19:00:00.000+01:00"),
        *("în seara asta la 8", "astă-seară la 8", "this evening at 8"),
        f"<t:{unix('2026-12-23 20:00')}:F>",
    ],
    "2026-12-23 20:30": ["20.30", "20h30", "8:30pm", "8.30 seara"],
    "2026-12-23 20:10": ["la 20.10", "azi 20.10"],
    "2026-12-24 20:00": ["mâine 20:00", "mâine la 20", "MAINE, la ora 20", "tomorrow at 8 pm", "20:00 mîine", "joi 20"],
    "2026-12-24 08:00": ["mâine 08", "mâine 8:00", "mâine la 8 dimineața", "tomorrow 8am"],
    "2026-12-25 20:30": [
        *("25.12 20:30", "25/12 20:30", "25.12.2026 20.30", "25.12.26, ora 20:30", "pe 25 decembrie la 20:30"),
        *("Dec 25 20:30", "25th Dec 2026 8:30pm", "poimâine 20:30", "vineri 25.12 20:30", "20:30 25.12"),
    ],
    "2026-12-26 19:00": ["sâmbătă 19", "Saturday 7pm", "sambata la 19:00", "sâmbătă seara la 7", "sâmbăta asta 19"],
    "2026-12-24 12:00": ["tomorrow 12pm", "tomorrow noon", "mâine la prânz"],
    "2026-12-24 12:30": ["tomorrow 12:30 pm"],
    "2026-12-30 14:00": ["miercuri 14"],
    "2027-01-02 19:00": ["02.01 19", "2 ian 19:00", "sâmbătă 2.1 19"],
    "2026-12-23 17:00": ["in 2h", "în 2 ore", "peste 120 de minute", "in 2 hours"],
    "2026-12-23 16:30": ["in 1h30", "in 1h 30m", "în 1,5 ore", "peste o oră și 30 min"],
    "2026-12-23 16:00": ["într-o oră", "in an hour"],
    "2026-12-23 15:30": ["în jumătate de oră"],
    "2026-12-25 15:00": ["peste 2 zile"],
}
REFUSALS = {
    TournamentWhy.TIME_UNREADABLE: [
        "",
        "soon",
        "in",
        "in 2",
        "in 2h tomorrow",
        "mâine joi 20",
        "20:00 EST",
        "next sat 19",
    ],
    TournamentWhy.TIME_NO_HOUR: ["mâine", "25.12", "2026-12-25", "25 dec", "diseară"],
    TournamentWhy.TIME_MORNING_OR_EVENING: ["mâine 8", "sâmbătă la 7", "mâine 12 seara", "2h", "9h30"],
    TournamentWhy.TIME_DAY_OR_HOUR: ["20.12"],
    TournamentWhy.TIME_OTHER_WEEKDAY: ["luni 25.12 20:00", "mâine 26.12 20:00"],
    TournamentWhy.TIME_NO_SUCH_DAY: ["30.02 20:00", "12/25 20:00", "2026-13-01T20:00Z", "1.1.0000 20"],
    TournamentWhy.TIME_NO_SUCH_HOUR: ["25:00", "20:75", "mâine 15am"],
    TournamentWhy.TIME_PAST: ["14:00", "15:00", "22.12 20:00", "in 0m", "2020-01-01 20:00", "1.1.0001 00:00"],
    TournamentWhy.TIME_TOO_FAR: ["25.12.2027 20:00", "in 999999 days", "31.12.9999 23:59"],
    TournamentWhy.TIME_SKIPPED: ["28.03 03:30"],
}


@pytest.mark.parametrize(("text", "meant"), [(text, meant) for meant, texts in READINGS.items() for text in texts])
def test_a_time_is_read_as_people_type_it(text, meant):
    assert read_start(text, unix(WEDNESDAY), BUCHAREST) == unix(meant)


@pytest.mark.parametrize(("text", "why"), [(text, why) for why, texts in REFUSALS.items() for text in texts])
def test_a_time_that_is_not_one_future_moment_is_refused_with_the_cause(text, why):
    with pytest.raises(Declined) as refusal:
        read_start(text, unix(WEDNESDAY), BUCHAREST)
    assert refusal.value.why is why


def test_the_hour_that_comes_twice_is_refused_with_two_spellings_that_work():
    now = unix("2026-10-20 12:00")
    with pytest.raises(Declined) as refusal:
        read_start("25.10 03:30", now, BUCHAREST)
    first, second = (read_start(spelling, now, BUCHAREST) for spelling in refusal.value.facts.values())
    assert (refusal.value.why, second - first) == (TournamentWhy.TIME_TWICE, 3600)


def test_tomorrow_is_the_servers_tomorrow():
    now = unix("2026-12-24 01:00")
    assert read_start("mâine 20:00", now, BUCHAREST) == unix("2026-12-25 20:00")
    assert read_start("mâine 20:00", now, ZoneInfo("UTC")) == unix("2026-12-24 22:00")


@settings(max_examples=200, deadline=None)
@given(
    st.lists(st.sampled_from([*"0129:./-,h é٣", "in ", "mâine ", "dec", "pm", "2026", "luni ", "T", "z"]), max_size=9)
)
def test_any_text_gives_a_future_time_or_a_refusal(parts):
    with suppress(Declined):
        assert read_start("".join(parts), unix(WEDNESDAY), BUCHAREST) > unix(WEDNESDAY)
