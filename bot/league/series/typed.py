"""A start that says how it recurs, such as "în fiecare vineri la 21" or "last Sunday of the month at 19"."""

import re
from dataclasses import replace
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.declines import Declined
from bot.folding import folded
from bot.league.series.declines import SeriesWhy
from bot.league.series.recurrence import LAST, Recurrence, Repeat
from bot.league.tournament.start_times import read_start
from bot.league.tournament.time_words import WEEKDAYS

_DAY = "|".join(WEEKDAYS)
_EVERY = r"(?:(?:in )?fiecare|every|each)"
_WEEKS = {
    word: week
    for words, week in (
        ("prima,first,1st", 1),
        ("a doua,a 2-a,second,2nd", 2),
        ("a treia,a 3-a,third,3rd", 3),
        ("a patra,a 4-a,fourth,4th", 4),
        ("ultima,last", LAST),
    )
    for word in words.split(",")
}
_WEEK = re.compile(rf"\b({_EVERY} )?(?:in |on the |the )?({'|'.join(_WEEKS)}) (?=(?:{_DAY})\b)")
_MONTHLY = re.compile(
    rf"\b(?:lunar|monthly|(?:of |din )?{_EVERY} (?:luna|month)|o data pe luna|once a month"
    r"|(?:a|al|ale) fiecarei luni)\b"
)
_OF_THE_MONTH = re.compile(r"\b(?:din luna|a lunii|of the month)\b")
_WEEKLY = re.compile(
    rf"\b(?:saptamanal|weekly|{_EVERY} (?:saptamana|week)|o data pe saptamana|once a week)\b"
    rf"|\b{_EVERY} (?:zi de )?(?=(?:{_DAY})\b)"
)
_PLURAL = re.compile(r"\b([a-z]{3,6}day)s\b")
_OTHERWISE = re.compile(r"\b(?:fiecare|every|each|zilnic|daily|nightly|anual|yearly|bi-?weekly|fortnightly)\b")


class _Said(NamedTuple):
    repeat: Repeat | None
    week: int | None
    rest: str


def says_repeat(text: str) -> bool:
    return _take_repeat(text).repeat is not None


def read_dates(
    text: str | None, repeat: Repeat | None, now: int, zone: str, usual: Repeat | None = None
) -> tuple[int | None, Recurrence | None]:
    """The first start, and how it recurs: as the text or `repeat` says, and otherwise as is `usual`."""
    if not text:
        if repeat:
            raise Declined(SeriesWhy.NO_START)
        return None, None
    said = _take_repeat(text)
    if repeat and said.repeat not in (None, repeat):
        raise Declined(SeriesWhy.OTHER_REPEAT)
    if said.repeat and not said.rest:
        raise Declined(SeriesWhy.NO_START)
    first = read_start(said.rest, now, ZoneInfo(zone))
    if (repeat := said.repeat or repeat or usual) is None:
        return first, None
    recurrence = Recurrence.like(first, repeat, zone, by_weekday=bool(_weekdays(said.rest)))
    if said.week is None:
        return first, recurrence
    recurrence = replace(recurrence, week=said.week)
    return recurrence.after(first - 1), recurrence


def _take_repeat(typed: str) -> _Said:
    text, week = " ".join(folded(typed).split()), None
    text, monthly = _MONTHLY.subn(" ", text)
    if found := _WEEK.search(text):
        week = _WEEKS[found[2]]
        text, of_the_month = _OF_THE_MONTH.subn(" ", _WEEK.sub(" ", text, 1))
        # "Every second Friday" may be every other one.
        monthly += of_the_month + bool(found[1] and week in (1, LAST))
        if not monthly and not found[1]:
            return _Said(None, None, typed)
    text, weekly = _WEEKLY.subn(" ", text)
    text, plural = _PLURAL.subn(r"\1", text)
    repeat = Repeat.MONTHLY if monthly else Repeat.WEEKLY if weekly or plural else None
    is_muddled = (monthly and weekly) or (week and not monthly) or (repeat and len(_weekdays(text)) > 1)
    if is_muddled or _OTHERWISE.search(text):
        raise Declined(SeriesWhy.UNKNOWN_REPEAT)
    return _Said(repeat, week, " ".join(text.split()).strip(", ") if repeat else typed)


def _weekdays(text: str) -> set[int]:
    return {WEEKDAYS[word] for word in re.findall("[a-z]+", folded(text)) if word in WEEKDAYS}
