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
    "2026-12-24 08:00": ["mâine 08", "mâine 08:00", "mâine la 8 dimineața", "tomorrow 8am"],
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
        "20:00 EST",
    ],
    TournamentWhy.TIME_NO_HOUR: ["mâine", "25.12", "2026-12-25", "25 dec", "diseară"],
    TournamentWhy.TIME_MORNING_OR_EVENING: ["mâine 8", "mâine 8:00", "sâmbătă la 7", "mâine 12 seara", "2h", "9h30"],
    TournamentWhy.TIME_DAY_OR_HOUR: ["20.12", "next sat 19"],
    TournamentWhy.TIME_OTHER_WEEKDAY: ["mâine vineri 20", "luni 25.12 20:00", "mâine 26.12 20:00"],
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
    st.lists(
        st.sampled_from(
            [
                *"0129:./-,h é٣",
                "in ",
                "mâine ",
                "dec",
                "pm",
                "2026",
                "luni ",
                "T",
                "z",
                "pe ",
                "la ",
                " next",
                " fără ",
                " seara",
                "peste ",
            ]
        ),
        max_size=9,
    )
)
def test_any_text_gives_a_future_time_or_a_refusal(parts):
    with suppress(Declined):
        assert read_start("".join(parts), unix(WEDNESDAY), BUCHAREST) > unix(WEDNESDAY)


OCTOBER = unix("2026-10-21 14:00")  # a Wednesday


def cases(table):
    return [(text.strip(), answer) for answer, texts in table.items() for text in texts.split("|")]


SPOKEN = {
    "10-21 20:00": """La 8 seara. | la opt seara | diseară la opt | Azi, ora 20! | pe la 8 seara | 8 PM.
        | tonight at eight
        | at 8 o'clock tonight | azi de la 20 | ora douăzeci | la 20 fix | 2000 | 20 : 00 | 20;00 | la20
        | 8 in the evening
        | în această seară la 8 | azi - 20:00 | today @ 8pm | începând cu ora 20 | tonight 8pm
        | miercuri, azi, la 20""",
    "10-21 20:30": """diseară la 8 jumate | la 8 și jumătate seara | opt jumate seara | half past 8 pm | 20,30
        | la 20 30
        | 8:30 seara | la 20 și 30 | eight thirty pm | 8,30 seara | ora 20 și 30 de minute""",
    "10-21 20:15": "la 8 și un sfert seara | quarter past eight tonight",
    "10-21 20:45": "diseară la 9 fără un sfert | quarter to 9 pm | 21 fără 15",
    "10-21 21:00": "ora douăzeci și unu | la 9 noaptea | la noapte la 9 | 9 at night",
    "10-21 17:00": "la 5 după-masa | 5 după amiaza | this afternoon at 5 | peste trei ore | 3 hours from now",
    "10-21 16:00": "peste două ore | in two hours | Peste 2 ore. | peste 2ore | in 2hrs",
    "10-21 15:30": """peste o oră jumate | într-o oră și jumătate | in an hour and a half | peste 1,5h
        | peste o ora si 30
        | in one and a half hours | intro ora jumate""",
    "10-21 14:15": "peste un sfert de oră | in fifteen minutes | in 15min",
    "10-21 14:30": "peste juma de oră | peste o jumătate de oră | in half an hour | peste treizeci de minute",
    "10-22 13:00": "mâine la 1 la prânz | tomorrow 1pm | mâine după-masă la unu",
    "10-22 20:00": "mâine seară la 8 | mâine, joi, la 20 | tmrw 8pm | tomorrow night at 8 | mâine la 20h",
    "10-22 10:30": "mâine 10:30 | mâine la 10 jumate dimineața | tomorrow morning at 10.30",
    "10-23 20:00": """vinerea asta la 20 | this friday at 8pm | vineri 23.10 la 20 | vineri, 23 oct., ora 20
        | 8pm oct 23
        | pe 23 la 20 | on the 23rd at 8pm | în data de 23.10 la ora 20 | peste 2 zile la 20 | 23oct 20:00 | Fri. 8pm
        | the day after tomorrow at 20 | 23rd of October, 8 pm | la 20 pe 23 octombrie | în 23 octombrie la 20
        | vineri pe 23 la 8 seara | 23.10 20.00 | 20.00 23.10 | la 23 octombrie ora 20 | at 20 Oct 23 | 23.10, 20,00""",
    "10-23 19:00": "vineri 23 la 19 | vineri 23 19:00 | 23 la ora 19",
    "10-23 21:30": "vineri la 21,30 | vineri 21.30 | vineri seara la 9 jumate",
    "10-23 23:10": "vineri la 23.10 | vineri 23:10",
    "10-23 08:30": "vineri la 08:30 | vineri la 8:30 dimineața | friday 8:30am",
    "10-26 20:00": "lunea viitoare la 20 | next monday 8pm",
    "10-30 20:00": "săptămâna viitoare vineri la 20 | friday next week 8pm | next friday 30.10 20:00",
    "10-28 20:00": "peste o săptămână la 20 | miercurea viitoare la 20",
    "11-01 19:05": """ora 19.05 pe 1.11 | pe 1.11 la 19.05 | 1.11 19.05 | 19.05 1.11 | la 1.11 ora 19.05 | 19.05 pe 1.11
        | duminică 1.11 la 19.05 | pe 1 la 19:05 | 1 noiembrie 19.05 | 7.05pm 1.11""",
}


@pytest.mark.parametrize(("text", "meant"), cases(SPOKEN))
def test_a_time_is_read_as_people_say_it(text, meant):
    assert read_start(text, OCTOBER, BUCHAREST) == unix(f"2026-{meant}")


DOUBTFUL = {
    ("10-25 01:11", "11-01 20:00"): "duminică 1.11",
    ("10-23 23:10", "10-23 20:00"): "vineri 23.10 | vineri 23,10 | poimâine 23.10 | vineri 23.10 seara",
    ("10-23 23:00", "10-23 20:00"): "vineri 23",
    (
        "10-23 08:30",
        "10-23 20:30",
    ): "vineri la 8:30 | vineri 8.30 | vineri la opt jumate | 23.10 8:30 | friday half past 8",
    ("10-23 10:30", "10-23 22:30"): "vineri la 10 jumate",
    ("10-24 01:00", "10-23 13:00"): "vineri seara la 1 | vineri la 1 noaptea",
    ("10-24 00:00", "10-23 12:00"): "vineri la miezul nopții",
    ("10-23 20:00", "10-30 20:00"): "vinerea viitoare la 20 | next friday 8pm",
    ("11-20 21:12", "12-21 20:11"): "20.11 21.12",
}


@pytest.mark.parametrize(("text", "senses"), cases(DOUBTFUL))
def test_a_doubtful_time_is_refused_with_a_spelling_for_each_sense(text, senses):
    with pytest.raises(Declined) as refusal:
        read_start(text, OCTOBER, BUCHAREST)
    offered = [read_start(spelling, OCTOBER, BUCHAREST) for spelling in refusal.value.facts.values()]
    assert offered == [unix(f"2026-{sense}") for sense in senses]


LACKING = {
    TournamentWhy.TIME_NO_HOUR: "pe 23 | pe 23.10 | vineri seara | the 23rd | vineri 30.10 | mâine dimineață",
    TournamentWhy.TIME_OTHER_WEEKDAY: "vineri 24 la 20",
    TournamentWhy.TIME_UNREADABLE: """vineri 23 20 | 2026 | in 1.30h | in 1:30 | 8 dimineața seara
        | vineri 20:00 sau 21:00""",
}


@pytest.mark.parametrize(("text", "why"), cases(LACKING))
def test_no_part_of_a_time_is_made_up_or_dropped(text, why):
    with pytest.raises(Declined) as refusal:
        read_start(text, OCTOBER, BUCHAREST)
    assert refusal.value.why is why
