"""Start times as people type them, in Romanian or English: day first, in the server's time zone.

Every word must be understood, so that a part of a time is never lost in silence.
"""

import re
from collections.abc import Sequence
from datetime import date, datetime, time, timedelta, tzinfo

from bot.declines import Declined
from bot.folding import folded
from bot.league.tournament.clock_times import PARTS_OF_DAY, Unsure, read_clock
from bot.league.tournament.declines import TournamentWhy
from bot.league.tournament.time_words import DAYS_AHEAD, MONTHS, SECONDS, TONIGHT, WEEKDAYS, plain

MAX_DAYS_AHEAD = 184

_MONTH = "|".join(MONTHS)
_STAMP = re.compile(r"<t:(\d{1,11})(?::[a-z])?>")
_ISO = re.compile(r"\d{4}-\d\d-\d\d[t ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:z|[+-]\d\d(?::?\d\d)?)")
_UNIT = rf"({'|'.join(SECONDS)})(?![a-z])"
# Two decimals may be minutes, as in "1.30 h".
_SPAN = re.compile(rf"(?<![\d.])(\d{{1,6}}(?:\.(?:\d|[27]5))?) ?(?:de )?{_UNIT} ?(?:si |and )?")
_DAYS_FROM_NOW = re.compile(r"\b(?:in|peste) (\d{1,3}|o|a) (?:de )?(zi|zile|days?|saptaman[ai]|weeks?)\b")
_TH = "(?:st|nd|rd|th)"
_DATES = (
    re.compile(r"\b(?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d)(?:t|\b)"),
    re.compile(rf"(?<![\d:.])(?P<day>\d\d?){_TH}?(?: of | |-)(?P<month>{_MONTH})\b(?: (?P<year>\d{{4}})\b)?"),
    re.compile(rf"\b(?P<month>{_MONTH}) (?:the )?(?P<day>\d\d?){_TH}?(?![\d:.])(?: (?P<year>\d{{4}})\b)?"),
    re.compile(r"(?<![\d:])(?P<day>\d\d?)([./-])(?P<month>\d\d?)(?:\2(?P<year>\d{4}|\d\d)?)?(?![\d:])"),
    re.compile(rf"(?:\b(?:pe|the) |\b(?=\d\d?{_TH}))(?P<day>\d\d?){_TH}?(?![\d:.])"),
    re.compile(r"(?<!\S)(?P<day>\d\d?)(?= (?:(?:la |ora )+#|#{4}))"),  # "vineri 23 la 20", once the hour is masked
)
# What is surely the time of day, and so no part of the date. The surest come first.
_CLOCKS = tuple(
    re.compile(pattern)
    for pattern in (
        r"(?<![\d.:/-])(\d\d?(?:[:.]\d\d)?)(?= [ap]m\b)",
        r"(\d\d?:\d\d(?::\d\d(?:\.\d+)?)?)",
        r"\bora (\d\d?(?:\.\d\d)?)(?![\d./-])",
        rf"\bla (\d\d?(?:\.\d\d)?)(?![\d./-]| (?:{_MONTH})\b(?! \d))",
    )
)
_DOTTED = re.compile(r"(?<![\d.])(\d\d?)\.(\d\d)(?![\d.])")
# "De la 21 la 23" isn't 21:23.
_FROM_TO = re.compile(rf"(?:^\d\d? ?- |\b(?:la|ora|at) \d\d?(?: ?- | la ))\d\d(?![\d:./-])(?! (?:{_MONTH})\b)")
_FILLERS = {"la", "ora", "pe", "de", "on"}


def read_start(text: str, now: int, zone: tzinfo) -> int:
    """The Unix time that the text names."""
    exact, text = folded(text), plain(text)
    if re.fullmatch(r"(?:[1-9]|1[01])h(?:\d\d)?", text):
        hour, _, minute = text.partition("h")
        raise Declined(TournamentWhy.TIME_MORNING_OR_EVENING, early=f"{hour:0>2}:{minute or '00'}", late=f"in {text}")
    if _FROM_TO.search(exact):
        raise Declined(TournamentWhy.TIME_UNREADABLE)
    if stamp := _STAMP.fullmatch(exact):
        at = int(stamp[1])
    elif _ISO.fullmatch(exact):
        at = _with_offset(exact)
    elif (seconds := _from_now(text)) is not None:
        at = now + seconds
    else:
        at = _on_the_wall(text, datetime.fromtimestamp(now, zone), zone)
    if at <= now:
        raise Declined(TournamentWhy.TIME_PAST, at=at)
    if at > now + MAX_DAYS_AHEAD * 86400:
        raise Declined(TournamentWhy.TIME_TOO_FAR)
    return at


def read_hour(text: str) -> time | Unsure:
    """A time of day, in a text that names no day."""
    words = plain(text).split()
    parts = PARTS_OF_DAY.intersection(words)
    if "pe" in words or re.search(r"\d (?:la |ora )+\d", " ".join(words)) or _FROM_TO.search(folded(text).strip()):
        raise Declined(TournamentWhy.TIME_UNREADABLE)
    if not (rest := [word for word in words if word not in _FILLERS | PARTS_OF_DAY]) and parts != {"noon"}:
        raise Declined(TournamentWhy.TIME_NO_HOUR)
    return read_clock(" ".join(rest), parts)


def _with_offset(text: str) -> int:
    try:
        return int(datetime.fromisoformat(text.upper()).timestamp())
    except ValueError:
        raise Declined(TournamentWhy.TIME_NO_SUCH_DAY) from None


def _from_now(text: str) -> int | None:
    """The seconds in "peste o oră jumate" or "in 2h"; None for any other kind of time."""
    span = re.fullmatch(r"(?:in|peste|intr[- ]?(?:o|un)) (.+)|(.+) from now", text)
    if not span:
        return None
    text = re.sub(r"^(?:o )?(?:jumat(?:at)?e|juma) de ora$|^half (?:an )?hour$", "30m", span[1] or span[2])
    text = re.sub(r"^(?:un |a )?(?:sfert de ora|quarter of an hour)$", "15m", text)
    text = re.sub(r"^(?:(?:o|un|an?) )?(?=[a-z])", "1 ", text)
    text = re.sub(r"(\d) and a half hours$", r"\1h 30m", text)
    text = re.sub(r"(h|ora|ore|hours?) (?:(?:si )?(?:jumat(?:at)?e|juma)|and a half)$", r"\1 30m", text)
    text = re.sub(r"(h|ora|ore) si un sfert$", r"\1 15m", text)
    text = re.sub(r"(\d ?(?:h|ora|ore)) ?(?:si )?(\d\d?)$", r"\1 \2m", text)
    if _DAYS_FROM_NOW.match(span[0]) and _SPAN.sub("", text):
        return None  # "peste 2 zile la 20"
    if _SPAN.sub("", text):
        raise Declined(TournamentWhy.TIME_UNREADABLE)
    return round(sum(float(count) * SECONDS[unit] for count, unit in _SPAN.findall(text)))


def _on_the_wall(text: str, now: datetime, zone: tzinfo) -> int:
    words = text.split()
    named = [word for word in words if word in DAYS_AHEAD or word in WEEKDAYS]
    parts = PARTS_OF_DAY.intersection(words) | ({"evening"} if set(TONIGHT) & set(words) else set())
    week = next((word for word in words if word in ("next", "nextweek") and WEEKDAYS.keys() & named), "")
    day, rest = _take_date(" ".join(word for word in words if word not in (*named, week)), now, named, bool(parts))
    rest = " ".join(word for word in rest.split() if word not in _FILLERS | PARTS_OF_DAY)
    if not rest and (day or named) and parts != {"noon"}:
        raise Declined(TournamentWhy.TIME_NO_HOUR)
    if named and not parts and re.fullmatch(r"\d\d? \d\d", rest) and not {"la", "ora"} & set(words):
        raise Declined(TournamentWhy.TIME_UNREADABLE)  # "vineri 23 20": a date and an hour, or 23:20?
    clock = read_clock(rest, parts)
    latest = clock.late if isinstance(clock, Unsure) else clock
    days = {_named_day(word, week, day, latest, now) for word in named}
    if len(days) > 1:
        raise Declined(TournamentWhy.TIME_OTHER_WEEKDAY)
    day = days.pop() if days else day or now.date()
    if isinstance(clock, Unsure):
        morning = day + timedelta(clock.is_overnight and day < date.max)
        early, late = _spelling(morning, clock.early, now), _spelling(day, clock.late, now)
        raise Declined(TournamentWhy.TIME_MORNING_OR_EVENING, early=early, late=late)
    return _instant(datetime.combine(day, clock, zone))


def _spelling(day: date, clock: time, now: datetime) -> str:
    """A whole answer, since whoever types it again would lose a day that it left out."""
    return f"{clock:%H:%M}" if day == now.date() else f"{day:%d.%m} {clock:%H:%M}"


def _take_date(text: str, now: datetime, named: Sequence[str], has_part: bool) -> tuple[date | None, str]:
    """The date in the text, and the rest."""
    today = now.date()
    if found := _DAYS_FROM_NOW.search(text):
        days = (int(found[1]) if found[1].isdecimal() else 1) * SECONDS[found[2]] // 86400
        return today + timedelta(days), _without(found, text)
    clock = next(filter(None, (pattern.search(text) for pattern in _CLOCKS)), None)
    if clock is None:
        bare = " ".join(word for word in text.split() if word not in PARTS_OF_DAY)
        if _is_only_an_hour(bare, now, named, has_part):
            return None, text
        clock = _dotted_clock(text, now)
    start, end = clock.span(1) if clock else (0, 0)
    masked = text[:start] + "#" * (end - start) + text[end:]
    for pattern in _DATES:
        if found := pattern.search(masked):
            return _date(found, today), _without(found, text)
    return None, text


def _without(found: re.Match[str], text: str) -> str:
    return f"{text[: found.start()]} {text[found.end() :]}"


def _is_only_an_hour(text: str, now: datetime, named: Sequence[str], has_part: bool) -> bool:
    """Whether a lone "20.10" or "23" is the time of day. Refuses if it may as well be the date."""
    found = re.fullmatch(r"(\d\d?)(?:\.(\d\d))?", text)
    if not found:
        return False
    hour, minute = int(found[1]), int(found[2] or 0)
    meant = _named_day(named[0], "", None, time.max, now) if named else None
    if found[2] is None:
        day = meant if meant and meant.day == hour and not has_part else None  # "vineri 23"
    elif not (1 <= hour <= 31 and 1 <= minute <= 12):
        return True
    else:
        day = _day_if_any(hour, minute, now.date())
        is_weekday = bool(named) and named[0] in WEEKDAYS
        if day != meant and (has_part or named) and not is_weekday:
            day = None  # "azi 20.10" in December
    if hour > 23:
        if day and found[2] is None:
            raise Declined(TournamentWhy.TIME_NO_HOUR)
        return found[2] is None
    if day:
        raise _either(_spelling(meant or now.date(), time(hour, minute), now), f"{day:%d.%m} 20:00")
    return True


def _dotted_clock(text: str, now: datetime) -> re.Match[str] | None:
    """Which of "1.11 19.05" is the time of day: the one that leaves a date that is still to come."""
    pair = list(_DOTTED.finditer(text))
    if len(pair) != 2:
        return None
    senses = []
    for dated, clock in (pair, pair[::-1]):
        day = _day_if_any(int(dated[1]), int(dated[2]), now.date())
        if day and 0 <= (day - now.date()).days <= MAX_DAYS_AHEAD and int(clock[1]) < 24 and int(clock[2]) < 60:
            senses.append((clock, f"{day:%d.%m} {clock[1]:0>2}:{clock[2]}"))
    if len(senses) > 1 and senses[0][1] != senses[1][1] and not re.search(r"\bpe ", text):
        raise _either(senses[0][1], senses[1][1])
    # "Pe" marks the date.
    marked = [clock for clock in pair if not text[: clock.start()].endswith("pe ")]
    clock = marked[0] if len(marked) == 1 else senses[0][0] if senses else pair[1]
    return re.compile(r"(\S+)").match(text, clock.start())


def _either(first: str, second: str) -> Declined:
    return Declined(TournamentWhy.TIME_DAY_OR_HOUR, first=first, second=second)


def _day_if_any(day: int, month: int, today: date) -> date | None:
    try:
        return date(_year_of(month, today), month, day)
    except ValueError:
        return None


def _year_of(month: int, today: date) -> int:
    return today.year + (today.month - month >= 6)  # "02.01" in December


def _date(found: re.Match[str], today: date) -> date:
    given, day = found.groupdict(), int(found["day"])
    if "month" in given:
        month = MONTHS.get(given["month"]) or int(given["month"])
    else:
        month = today.month if day >= today.day else today.month % 12 + 1  # "pe 23"
    year = _year_of(month, today)
    if given.get("year"):
        year = int(given["year"]) + (2000 if len(given["year"]) == 2 else 0)
    try:
        return date(year, month, day)
    except ValueError:
        raise Declined(TournamentWhy.TIME_NO_SUCH_DAY) from None


def _named_day(word: str, week: str, given: date | None, clock: time, now: datetime) -> date:
    """`week` is "next" or "nextweek" where one was said."""
    if word in DAYS_AHEAD:
        day = now.date() + timedelta(DAYS_AHEAD[word])
    elif given and given.weekday() == WEEKDAYS[word]:
        day = given
    elif week:
        day = now.date() + timedelta(7 + WEEKDAYS[word] - now.weekday())
        if week == "next" and WEEKDAYS[word] > now.weekday() and not given:
            # People disagree about "next Friday" while this week's is still to come.
            raise _either(_spelling(day - timedelta(7), clock, now), _spelling(day, clock, now))
    else:
        ahead = (WEEKDAYS[word] - now.weekday()) % 7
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
