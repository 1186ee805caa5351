"""How a start that recurs is read, and the dates that follow from it."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.declines import Declined
from bot.league.series.declines import SeriesWhy
from bot.league.series.recurrence import Repeat
from bot.league.series.typed import read_dates
from bot.league.tournament.declines import TournamentWhy

ZONE = "Europe/Bucharest"
NOW = int(datetime(2026, 10, 14, 12, tzinfo=ZoneInfo(ZONE)).timestamp())  # a Wednesday
FRIDAYS = "16.10 21:00, 23.10 21:00, 30.10 21:00"


def dates(text, repeat=None, count=3, now=NOW):
    at, recurrence = read_dates(text, repeat, now, ZONE)
    found = [at]
    while recurrence and len(found) < count:
        found.append(recurrence.after(found[-1]))
    return ", ".join(f"{datetime.fromtimestamp(at, ZoneInfo(ZONE)):%d.%m %H:%M}" for at in found)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("în fiecare vineri la 21", FRIDAYS),
        ("In fiecare VINERI, la ora 21:00", FRIDAYS),
        ("în fiecare vineri seara la 9", FRIDAYS),
        ("săptămânal, vinerea la 21", FRIDAYS),
        ("vineri la 21, în fiecare săptămână", FRIDAYS),
        ("every Friday at 9pm", FRIDAYS),
        ("on Fridays at 21", FRIDAYS),
        ("21:00 every fri", FRIDAYS),
        ("în fiecare luni la 20", "19.10 20:00, 26.10 20:00, 02.11 20:00"),
        ("every Wednesday at 11am", "21.10 11:00, 28.10 11:00, 04.11 11:00"),
        ("în fiecare lună pe 15 la 20", "15.10 20:00, 15.11 20:00, 15.12 20:00"),
        ("pe 15 ale fiecărei luni la 20", "15.10 20:00, 15.11 20:00, 15.12 20:00"),
        ("monthly on the 15th at 20", "15.10 20:00, 15.11 20:00, 15.12 20:00"),
        ("the 1st of every month at 20", "01.11 20:00, 01.12 20:00, 01.01 20:00"),
        ("în prima vineri din lună la 21", "06.11 21:00, 04.12 21:00, 01.01 21:00"),
        ("a doua luni a fiecărei luni la 20", "09.11 20:00, 14.12 20:00, 11.01 20:00"),
        ("first Sunday of the month at 19", "01.11 19:00, 06.12 19:00, 03.01 19:00"),
        ("every last Friday at 21", "30.10 21:00, 27.11 21:00, 25.12 21:00"),
        ("ultima vineri din fiecare lună la 21", "30.10 21:00, 27.11 21:00, 25.12 21:00"),
        ("vinerea la 9 seara", FRIDAYS),
        ("în toate vinerile la 21", FRIDAYS),
        ("în zilele de vineri la 21", FRIDAYS),
        ("în fiecare seară de vineri la 9", FRIDAYS),
        ("Friday nights at 9", FRIDAYS),
        ("sâmbetele la 19", "17.10 19:00, 24.10 19:00, 31.10 19:00"),
        ("în fiecare vineri la 21, începând cu 6 noiembrie", "06.11 21:00, 13.11 21:00, 20.11 21:00"),
        ("every Friday 9pm from November 6", "06.11 21:00, 13.11 21:00, 20.11 21:00"),
        ("prima zi de luni din lună la 21", "02.11 21:00, 07.12 21:00, 04.01 21:00"),
        ("pe 15 ale lunii la 20", "15.10 20:00, 15.11 20:00, 15.12 20:00"),
        ("every 15th at 8pm", "15.10 20:00, 15.11 20:00, 15.12 20:00"),
        ("lunar pe 15 decembrie la 20", "15.12 20:00, 15.01 20:00, 15.02 20:00"),
        ("lunar pe 14 la 10:00", "14.11 10:00, 14.12 10:00, 14.01 10:00"),
        ("în ultima zi a lunii la 20", "31.10 20:00, 30.11 20:00, 31.12 20:00"),
        ("last day of every month at 8pm", "31.10 20:00, 30.11 20:00, 31.12 20:00"),
        ("vineri la 21", "16.10 21:00"),
        ("sâmbăta la 19", "17.10 19:00"),
        ("vinerea asta la 21", "16.10 21:00"),
        ("vinerea, 23 octombrie, la 21", "23.10 21:00"),
    ],
)
def test_a_start_says_how_it_recurs(text, expected):
    assert dates(text) == expected


def test_the_option_goes_by_the_weekday_if_the_start_names_one():
    assert dates("16.10 21:00", Repeat.WEEKLY) == FRIDAYS
    assert dates("vineri la 21", Repeat.MONTHLY) == "16.10 21:00, 20.11 21:00, 18.12 21:00"
    assert dates("16.10 21:00", Repeat.MONTHLY) == "16.10 21:00, 16.11 21:00, 16.12 21:00"
    assert dates("vineri 30.10 21:00", Repeat.MONTHLY) == "30.10 21:00, 27.11 21:00, 25.12 21:00"


def test_a_short_month_has_it_on_its_last_day():
    assert dates("31.01 20:00", Repeat.MONTHLY, 4) == "31.01 20:00, 28.02 20:00, 31.03 20:00, 30.04 20:00"
    in_november = NOW + 21 * 24 * 3600
    assert dates("monthly on the 31st at 8pm", now=in_november) == "30.11 20:00, 31.12 20:00, 31.01 20:00"


@pytest.mark.parametrize("text", ["în fiecare vineri la 9", "vinerea la 9", "lunar pe 15 la 9"])
def test_a_doubt_about_the_hour_offers_no_spelling_that_would_lose_the_series(text):
    with pytest.raises(Declined) as declined:
        dates(text)
    assert declined.value.facts == {"first": "09:00", "second": "21:00"}


def test_an_hour_that_the_clocks_skip_or_repeat_comes_once():
    assert dates("21.03 03:30", Repeat.WEEKLY) == "21.03 03:30, 28.03 04:30, 04.04 03:30"
    assert dates("18.10 03:30", Repeat.WEEKLY) == "18.10 03:30, 25.10 03:30, 01.11 03:30"


@pytest.mark.parametrize(
    ("text", "repeat", "why"),
    [
        (None, Repeat.WEEKLY, SeriesWhy.NO_START),
        ("săptămânal", None, SeriesWhy.NO_START),
        ("în fiecare vineri", None, TournamentWhy.TIME_NO_HOUR),
        ("în fiecare vineri la 9", None, SeriesWhy.WHICH_HOUR),
        ("every Friday at midnight", None, SeriesWhy.AFTER_MIDNIGHT),
        ("în fiecare vineri de la 21 la 23", None, TournamentWhy.TIME_UNREADABLE),
        ("mâine la 20 - 22", None, TournamentWhy.TIME_UNREADABLE),
        ("din două în două săptămâni, vineri la 21", None, SeriesWhy.UNKNOWN_REPEAT),
        ("lunar pe 31", None, TournamentWhy.TIME_NO_HOUR),
        ("every Friday at 21", Repeat.MONTHLY, SeriesWhy.OTHER_REPEAT),
        ("în fiecare zi la 21", None, SeriesWhy.UNKNOWN_REPEAT),
        ("every other Friday at 21", None, SeriesWhy.UNKNOWN_REPEAT),
        ("every second Friday at 21", None, SeriesWhy.UNKNOWN_REPEAT),
        ("every 2 weeks at 21", None, SeriesWhy.UNKNOWN_REPEAT),
        ("în fiecare vineri și sâmbătă la 21", None, SeriesWhy.UNKNOWN_REPEAT),
        ("every Friday of every month at 21", None, SeriesWhy.UNKNOWN_REPEAT),
        ("every Friday at 21 until Easter", None, TournamentWhy.TIME_UNREADABLE),
        ("last Friday at 21", None, TournamentWhy.TIME_UNREADABLE),
    ],
)
def test_nothing_is_half_understood(text, repeat, why):
    with pytest.raises(Declined) as declined:
        read_dates(text, repeat, NOW, ZONE)
    assert declined.value.why is why
