"""Start times as people type them, in Romanian or English: day first, in the server's time zone.

Every word must be understood, so that a part of a time is never lost in silence.
"""

import re
from datetime import date, datetime, time, timedelta, tzinfo

from anyascii import anyascii

from bot.declines import Declined
from bot.league.tournament.declines import TournamentWhy

MAX_DAYS_AHEAD = 184


def _numbered(*groups: str, first: int = 0) -> dict[str, int]:
    return {word: number for number, group in enumerate(groups, first) for word in group.split()}


_DAYS_AHEAD = _numbered("azi astazi today diseara deseara tonight", "maine miine tomorrow", "poimaine poimiine")
_WEEKDAYS = _numbered(
    "luni lun monday mon",
    "marti tuesday tue tues",
    "miercuri mie wednesday wed",
    "joi thursday thu thurs",
    "vineri vin friday fri",
    "sambata simbata sam saturday sat",
    "duminica dum sunday sun",
)
_MONTHS = _numbered(
    *("ianuarie ian january jan", "februarie february feb", "martie march mar", "aprilie april apr", "mai may"),
    *("iunie iun june jun", "iulie iul july jul", "august aug", "septembrie september sept sep"),
    *("octombrie october oct", "noiembrie noi november nov", "decembrie december dec"),
    first=1,
)
_SECONDS = {
    word: seconds
    for words, seconds in (("m min mins minut minute minutes", 60), ("h ora ore hour hours hr hrs", 3600))
    for word in words.split()
} | dict.fromkeys(("d", "zi", "zile", "day", "days"), 86400)

_MONTH = "|".join(_MONTHS)
_STAMP = re.compile(r"<t:(\d{1,11})(?::[a-z])?>")
_ISO = re.compile(r"\d{4}-\d\d-\d\d[t ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:z|[+-]\d\d(?::?\d\d)?)")
_SPAN = re.compile(rf"(\d{{1,6}}(?:\.\d+)?) ?(?:de )?({'|'.join(_SECONDS)})(?![a-z]) ?(?:si |and )?")
_DATES = (
    re.compile(r"\b(?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d)(?:t|\b)"),
    re.compile(rf"(?<![\d:.])(?P<day>\d\d?)(?:st|nd|rd|th)? ?(?P<month>{_MONTH})\b\.?(?: (?P<year>\d{{4}})\b)?"),
    re.compile(rf"\b(?P<month>{_MONTH}) (?P<day>\d\d?)(?:st|nd|rd|th)?(?![\d:.])(?: (?P<year>\d{{4}})\b)?"),
    re.compile(r"(?<![\d:])(?P<day>\d\d?)([./-])(?P<month>\d\d?)(?:\2(?P<year>\d{4}|\d\d)?)?(?![\d:])"),
)
_CLOCK = re.compile(r"(?P<hour>\d\d?)(?:[:.h](?P<minute>\d\d)(?::\d\d(?:\.\d+)?)?|h)?")
_DOTTED_CLOCK = re.compile(r"\d\d?\.\d\d")
_FILLERS = re.compile(r"\b(?:la|ora|orele|pe|de|asta|aceasta|at|on|this)\b")
_MORNING = re.compile(r"(?<![a-z])(?:a\.?m\b\.?|dimineata\b|morning\b)")
_EVENING = re.compile(r"(?<![a-z])(?:p\.?m\b\.?|(?:seara|dupa[ -]amiaza|evening|afternoon)\b)")
_NOON = re.compile(r"(?<![\d:.])12(:\d\d)? ?p\.?m\b\.?|\b(?:noon|pranz)\b")
_TONIGHT = ("diseara", "deseara", "tonight")


def read_start(text: str, now: int, zone: tzinfo) -> int:
    """The Unix time that the text names."""
    text = re.sub(r"(?<=\d),(?=\d ?[a-z])", ".", anyascii(text).lower())
    text = re.sub(r"\b(?:in )?seara asta\b|\basta[ -]seara\b|\bthis evening\b", "diseara", text)
    text = _squeeze(text.replace(",", " "))
    if re.fullmatch(r"(?:[1-9]|1[01])h(?:\d\d)?", text):
        hour, _, minute = text.partition("h")
        raise Declined(TournamentWhy.TIME_MORNING_OR_EVENING, early=f"{hour:0>2}:{minute or '00'}", late=f"in {text}")
    if stamp := _STAMP.fullmatch(text):
        at = int(stamp[1])
    elif _ISO.fullmatch(text):
        at = _with_offset(text)
    elif span := re.fullmatch(r"(?:in|peste|intr-o|intr-un) (.+)", text):
        at = now + _seconds(span[1])
    else:
        at = _on_the_wall(text, datetime.fromtimestamp(now, zone), zone)
    if at <= now:
        raise Declined(TournamentWhy.TIME_PAST, at=at)
    if at > now + MAX_DAYS_AHEAD * 86400:
        raise Declined(TournamentWhy.TIME_TOO_FAR)
    return at


def _with_offset(text: str) -> int:
    try:
        return int(datetime.fromisoformat(text.upper()).timestamp())
    except ValueError:
        raise Declined(TournamentWhy.TIME_NO_SUCH_DAY) from None


def _seconds(text: str) -> int:
    text = re.sub(r"^(?:jumatate de ora|half an hour)$", "30m", text)
    text = re.sub(r"^(?:(?:o|un|an?) )?(?=[a-z])", "1 ", text)
    text = re.sub(r"(?<=\dh) ?(\d\d?)$", r"\1m", text)
    if _SPAN.sub("", text):
        raise Declined(TournamentWhy.TIME_UNREADABLE)
    return round(sum(float(count) * _SECONDS[unit] for count, unit in _SPAN.findall(text)))


def _on_the_wall(text: str, now: datetime, zone: tzinfo) -> int:
    named = [word for word in text.split() if word in _DAYS_AHEAD or word in _WEEKDAYS]
    rest = " ".join(word for word in text.split() if word not in named)
    rest = _NOON.sub(lambda found: f"12{found[1] or ':00'}", rest)
    rest, mornings = _MORNING.subn("", rest)
    rest, evenings = _EVENING.subn("", rest)
    evenings += any(word in _TONIGHT for word in named)
    is_clock = bool(named or mornings or evenings or re.search(r"\b(?:la|ora|at)\b", rest))
    day, rest = _take_date(_squeeze(_FILLERS.sub("", rest)), now.date(), is_clock)
    if not rest and (day or named):
        raise Declined(TournamentWhy.TIME_NO_HOUR)
    if len(named) > 1 or (mornings and evenings):
        raise Declined(TournamentWhy.TIME_UNREADABLE)
    clock = _clock(rest, bool(mornings), bool(evenings))
    if named:
        day = _named_day(named[0], day, clock, now)
    return _instant(datetime.combine(day or now.date(), clock, zone))


def _take_date(text: str, today: date, is_clock: bool) -> tuple[date | None, str]:
    """The date in the text, and the rest. `is_clock` says that a lone 20.10 is a time of day."""
    if _DOTTED_CLOCK.fullmatch(text):
        first, second = map(int, text.split("."))
        if is_clock or not (1 <= first <= 31 and 1 <= second <= 12):
            return None, text
        if first < 24:
            raise Declined(TournamentWhy.TIME_DAY_OR_HOUR, first=first, second=f"{second:02}")
    for pattern in _DATES:
        if found := pattern.search(text):
            return _date(found, today), _squeeze(f"{text[: found.start()]} {text[found.end() :]}")
    return None, text


def _date(found: re.Match[str], today: date) -> date:
    month, day = _MONTHS.get(found["month"]) or int(found["month"]), int(found["day"])
    year = today.year
    if found["year"]:
        year = int(found["year"]) + (2000 if len(found["year"]) == 2 else 0)
    elif today.month - month >= 6:
        year += 1  # "02.01" in December
    try:
        return date(year, month, day)
    except ValueError:
        raise Declined(TournamentWhy.TIME_NO_SUCH_DAY) from None


def _clock(text: str, morning: bool, evening: bool) -> time:
    found = _CLOCK.fullmatch(text)
    if not found:
        raise Declined(TournamentWhy.TIME_UNREADABLE)
    hour, minute = int(found["hour"]), int(found["minute"] or 0)
    if hour > 23 or minute > 59 or (morning and hour > 12):
        raise Declined(TournamentWhy.TIME_NO_SUCH_HOUR)
    if (morning or evening) and hour in (0, 12):
        # Midnight belongs to either day.
        raise Declined(TournamentWhy.TIME_MORNING_OR_EVENING, early=f"00:{minute:02}", late=f"12:{minute:02}")
    if not (morning or evening) and text.isdecimal() and 1 <= hour <= 11 and not text.startswith("0"):
        raise Declined(TournamentWhy.TIME_MORNING_OR_EVENING, early=f"{hour:02}:00", late=f"{hour + 12}:00")
    return time(hour + 12 * (evening and hour < 12), minute)


def _named_day(word: str, given: date | None, clock: time, now: datetime) -> date:
    if word in _DAYS_AHEAD:
        day = now.date() + timedelta(_DAYS_AHEAD[word])
    elif given and given.weekday() == _WEEKDAYS[word]:
        day = given
    else:
        ahead = (_WEEKDAYS[word] - now.weekday()) % 7
        day = now.date() + timedelta(7 if not ahead and clock <= now.time() else ahead)
    if given and given != day:
        raise Declined(TournamentWhy.TIME_OTHER_WEEKDAY)
    return day


def _instant(moment: datetime) -> int:
    early, late = moment.timestamp(), moment.replace(fold=1).timestamp()
    if early > late:
        raise Declined(TournamentWhy.TIME_SKIPPED)
    if early < late:
        first, second = (moment.replace(fold=fold).isoformat(timespec="minutes") for fold in (0, 1))
        raise Declined(TournamentWhy.TIME_TWICE, first=first, second=second)
    return int(early)


def _squeeze(text: str) -> str:
    return " ".join(text.split())
