"""The time of day in a typed start: "20:30", "8 jumate" in the evening, "quarter to 9"."""

import re
from collections.abc import Set
from datetime import time
from typing import NamedTuple

from bot.declines import Declined
from bot.league.tournament.declines import TournamentWhy

PARTS_OF_DAY = {"am", "pm", "evening", "night", "noon"}

_DIGITS = re.compile(r"(?P<hour>\d\d?)(?:[:.h ](?P<minute>\d\d)(?::\d\d(?:\.\d+)?)?)? ?h?|(?P<both>\d{3}[05])")
_MINUTES = r"(?P<minutes>jumat(?:at)?e|juma|half|(?:un |a )?(?:sfert|quarter)|\d\d?)(?: (?:de )?(?:minutes?|min))?"
_SPOKEN = (
    re.compile(rf"(?P<hour>\d\d?) (?:si |(?P<before>fara )|(?=j)){_MINUTES}"),
    re.compile(rf"{_MINUTES} (?:past|(?P<before>to)) (?P<hour>\d\d?)"),
)
# The hours, from 1 to 12, that each part of the day puts after noon.
_AFTER_NOON = {"pm": range(1, 12), "evening": range(4, 12), "night": range(7, 12), "noon": range(1, 5)}


class Unsure(NamedTuple):
    """An hour that may be either of two."""

    early: time
    late: time
    is_overnight: bool  # the early one follows the evening of the day that was named


def read_clock(text: str, parts: Set[str]) -> time | Unsure:
    """`parts` are the parts of the day that were named with it."""
    if not text and parts == {"noon"}:
        return time(12)
    written, minutes = _hour_and_minutes(text)
    hour = int(written)
    if "am" in parts and parts - {"am", "night"}:
        raise Declined(TournamentWhy.TIME_UNREADABLE)
    if hour > 23 or abs(minutes) > 59 or ("am" in parts and hour > 12):
        raise Declined(TournamentWhy.TIME_NO_SUCH_HOUR)

    def at(hour: int) -> time:
        return time(*divmod((60 * hour + minutes) % (24 * 60), 60))

    if hour > 12 or (hour == 12 and parts <= {"pm", "noon"}) or (parts == {"am"} and hour < 12):
        return at(hour)
    if parts and "am" not in parts and all(hour in _AFTER_NOON[part] for part in parts):
        return at(hour + 12)
    # "08" and "10:30" are on the 24-hour clock; "8:30" and "10 jumate" need not be.
    if not parts and (written.startswith("0") or (hour > 9 and re.fullmatch(r"\d\d[:.h]?\d\d\S*", text))):
        return at(hour)
    return Unsure(at(hour % 12), at(hour % 12 + 12), bool(parts & {"evening", "night"}))


def _hour_and_minutes(text: str) -> tuple[str, int]:
    """The hour as it was written, and the minutes past it: fewer than none in "fără 10"."""
    if found := _DIGITS.fullmatch(text):
        return (text[:2], int(text[2:])) if found["both"] else (found["hour"], int(found["minute"] or 0))
    for pattern in _SPOKEN:
        if found := pattern.fullmatch(text):
            words = found["minutes"]
            minutes = int(words) if words.isdecimal() else 30 if words.startswith(("j", "h")) else 15
            return found["hour"], -minutes if found["before"] else minutes
    raise Declined(TournamentWhy.TIME_UNREADABLE)
