"""A start that says how it recurs, such as "în fiecare vineri la 21" or "last Sunday of the month at 19"."""

import re
from dataclasses import replace
from datetime import time
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.declines import Declined
from bot.folding import folded
from bot.league.series.declines import SeriesWhy
from bot.league.series.recurrence import LAST, Recurrence, Repeat
from bot.league.tournament.clock_times import Unsure
from bot.league.tournament.declines import TournamentWhy
from bot.league.tournament.start_times import read_hour, read_start
from bot.league.tournament.time_words import MONTHS, WEEKDAYS

_DAY, _MONTH = "|".join(WEEKDAYS), "|".join(MONTHS)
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
_OTHERWISE = re.compile(
    r"\b(?:fiecare|every|each|zilnic|daily|nightly|anual|yearly|bi-?weekly|fortnightly"
    r"|(?:la|din \w+ in) (?:doua|trei|\d) (?:saptamani|luni))\b"
)
_TH = "(?:st|nd|rd|th)"
# Other ways to say what the patterns above know.
_REWORDINGS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"\b(?:(?:in )?toate )?(marti|miercuri|joi|vineri)le\b", r"fiecare \1"),
        (r"\b(?:(?:in )?toate )?sambetele\b", "fiecare sambata"),
        (r"\b(?:(?:in )?toate )?duminicile\b", "fiecare duminica"),
        (rf"\b(?:in )?(?:toate )?zilele de (?=(?:{_DAY})\b)", "fiecare "),
        (rf"\b(?:{_EVERY} seara|(?:in )?serile) de ({_DAY})\b", r"fiecare \1 seara"),
        (rf"\b({_DAY}) (night|evening)s\b", r"every \1 \2"),
        (rf"\b({'|'.join(_WEEKS)}) zi de (?=(?:{_DAY})\b)", r"\1 "),
        (r"\b(?:in |on the |the )?(?:ultima zi|last day)\b", "pe 31"),
        (r"\b(?:in |on the |the )?(?:prima zi|first day)\b|\bpe intai\b", "pe 1"),
        (
            rf"\b(?:{_EVERY} |pe |(?:on )?the )?(\d\d?){_TH}? (?:ale? lunii|a lunii|din luna|of the month)\b",
            r"lunar pe \1",
        ),
        (rf"\b{_EVERY} (\d\d?{_TH})\b(?! (?:{_DAY})\b)", r"monthly \1"),
    )
]
_FROM = re.compile(rf"\b(?:incepand (?:cu|din|de pe)|starting(?: on| from)?|from|din) (?=\d|(?:{_MONTH})\b)")
_DAY_OF_MONTH = re.compile(
    rf"(?:\b(?:pe(?: data de)?|(?:on )?the|on day) |\b(?=\d\d?{_TH}))([1-9]|[12]\d|3[01]){_TH}?(?![\w:./-])"
)
# "Vinerea" is "on Fridays", unless it is "vinerea asta". "Sâmbăta" and "duminica" are how many type the one day.
_HABIT = re.compile(r"\b(?:lunea|martea|miercurea|joia|vinerea)\b")
_ONE_DAY = re.compile(r"\b(?:asta|aceasta|viitoare|urmatoarea?|vine|azi|astazi|maine|poimaine|diseara|peste)\b")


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
    repeat = said.repeat or repeat or usual
    if repeat is Repeat.MONTHLY and (recurrence := _by_day_of_month(said.rest, zone)):
        return recurrence.after(now), recurrence
    first = _read_first(said.rest, now, zone, said.repeat is not None or _sounds_habitual(text))
    if repeat is None and _sounds_habitual(text) and not _names_date(text, first, zone):
        repeat = Repeat.WEEKLY
    if repeat is None:
        return first, None
    recurrence = Recurrence.like(first, repeat, zone, by_weekday=bool(_weekdays(said.rest)))
    if said.week is None:
        return first, recurrence
    recurrence = replace(recurrence, week=said.week)
    return recurrence.after(first - 1), recurrence


def with_hour(old: Recurrence, text: str, zone: str) -> Recurrence | None:
    """The same days at another hour, if the text names nothing but an hour."""
    try:
        clock = read_hour(text)
    except Declined:
        return None
    clock = _sure(clock)
    return replace(old, zone=zone, hour=clock.hour, minute=clock.minute)


def _by_day_of_month(text: str, zone: str) -> Recurrence | None:
    """This month need not have the day, or have it still to come."""
    text = folded(text)
    if not (found := _DAY_OF_MONTH.search(text)) or _weekdays(text) or re.search(rf"\b(?:{_MONTH})\b", text):
        return None
    clock = _sure(read_hour(f"{text[: found.start()]} {text[found.end() :]}"))
    return Recurrence(Repeat.MONTHLY, zone, clock.hour, clock.minute, weekday=0, day=int(found[1]))


def _sure(clock: time | Unsure) -> time:
    if not isinstance(clock, Unsure):
        return clock
    if clock.is_overnight:
        raise Declined(SeriesWhy.AFTER_MIDNIGHT, hour=f"{clock.early:%H:%M}")
    raise Declined(SeriesWhy.WHICH_HOUR, first=f"{clock.early:%H:%M}", second=f"{clock.late:%H:%M}")


def _read_first(text: str, now: int, zone: str, recurs: bool) -> int:
    try:
        return read_start(text, now, ZoneInfo(zone))
    except Declined as doubt:
        if not recurs or doubt.why not in (TournamentWhy.TIME_MORNING_OR_EVENING, TournamentWhy.TIME_DAY_OR_HOUR):
            raise
        # Its spellings are dates, and whoever typed one would get a single tournament.
        first, second = map(str, doubt.facts.values())
        if doubt.why is TournamentWhy.TIME_DAY_OR_HOUR:
            raise Declined(SeriesWhy.WHICH_HOUR, first=first[-5:], second=second) from None
        if first[:-5] == second[:-5]:
            raise Declined(SeriesWhy.WHICH_HOUR, first=first[-5:], second=second[-5:]) from None
        raise Declined(SeriesWhy.AFTER_MIDNIGHT, hour=first[-5:]) from None


def _sounds_habitual(typed: str) -> bool:
    return bool(_HABIT.search(folded(typed))) and not _ONE_DAY.search(folded(typed))


def _names_date(text: str, meant: int, zone: str) -> bool:
    """Once its time has come a date is past, and a mere weekday means the next."""
    try:
        read_start(text, meant, ZoneInfo(zone))
    except Declined:
        return True
    return False


def _take_repeat(typed: str) -> _Said:
    text, week = " ".join(folded(typed).split()), None
    for pattern, replacement in _REWORDINGS:
        text = pattern.sub(replacement, text)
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
    return _Said(repeat, week, " ".join(_FROM.sub("pe ", text).split()).strip(", ") if repeat else typed)


def _weekdays(text: str) -> set[int]:
    return {WEEKDAYS[word] for word in re.findall("[a-z]+", folded(text)) if word in WEEKDAYS}
