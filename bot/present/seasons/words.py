"""Seasons, players and their figures in words."""

from collections.abc import Iterable, Sequence

from babel.dates import format_date
from babel.numbers import format_decimal

from bot.folding import folded
from bot.league.months import first_day
from bot.league.ratings import is_provisional
from bot.present.language import ENGLISH, LANGUAGE_NAMES, Language, language
from bot.present.words.names import one_line
from data.league.seasons import Season

NAME_LENGTH = 50


def season_name(season: Season, _: Language) -> str:
    if season.name:
        return season.name
    if season.month is None or season.is_sequel:
        return _("Season {number}", number=season.number)
    return format_date(first_day(season.month), "LLLL y", _.code).capitalize()


def goes_by(season: Season, name: str) -> bool:
    """In any language."""
    return any(_plain(name) == _plain(season_name(season, language(code))) for code in LANGUAGE_NAMES)


def seasons_like(typed: str, seasons: Iterable[Season], _: Language) -> list[Season]:
    return [season for season in seasons if any(_plain(typed) in name for name in _aliases(season, _))]


def find_season(typed: str, seasons: Sequence[Season], _: Language) -> Season | None:
    """By its number, its name, or its month as in 2026-12; or by a part of a name that only one season has."""
    exact = [season for season in seasons if _plain(typed) == str(season.number)]
    exact += [season for season in seasons if _plain(typed) in _aliases(season, _)]
    partly = [] if _plain(typed).isdigit() else seasons_like(typed, seasons, _)
    return exact[0] if exact else partly[0] if len(partly) == 1 else None


def decimal(number: float, _: Language) -> str:
    return format_decimal(number, "0.##", _.code)


def place_points_words(points: float, _: Language) -> str:
    # A fraction takes the form of a few, in Romanian as in English.
    count = int(points) if points == int(points) else 2
    return _.ngettext("{points} point", "{points} points", count, points=decimal(points, _))


def match_count(count: int, _: Language) -> str:
    return _.ngettext("{count} match", "{count} matches", count)


def rating_words(rating: float, matches: int) -> str:
    return f"{round(rating)}{'?' * is_provisional(matches)}"


def day(at: int | None) -> str:
    """Discord writes this in each reader's own language and time zone."""
    return f"<t:{at}:D>"


def _aliases(season: Season, _: Language) -> set[str]:
    month = "" if season.month is None or season.is_sequel else f"{first_day(season.month):%Y-%m}"
    names = season_name(season, _), season_name(season, ENGLISH), str(season.number), month
    return {_plain(name) for name in names if name}


def _plain(text: str) -> str:
    return folded(one_line(text))


def last_day(end: int | None) -> str:
    """A month ends at the first moment of the next."""
    return day(end and end - 1)
