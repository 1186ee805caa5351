"""What the puzzle's screens say alike."""

from datetime import date

from babel.dates import format_date

from bot.present.language import Language
from bot.table.night import MORNING
from bot.table.puzzle import Streak

WEEK = 7


def title_words(day: date, _: Language) -> str:
    return _("🧩 **Daily puzzle** · {day}", day=format_date(day, "EEE d MMM", _.code))


def stars(day: date) -> str:
    return ("★" * day.isoweekday()).ljust(WEEK, "☆")


def days_words(count: int, _: Language) -> str:
    return _.ngettext("{count} day", "{count} days", count)


def streak_facts(streak: Streak, _: Language) -> list[tuple[str, str]]:
    """For a player's card, as (label, figure)."""
    return [
        (_("Puzzle streak"), days_words(streak.current, _)),
        (_("Longest streak"), days_words(streak.longest, _)),
        (_("Puzzles solved"), _("{solved} of {tried}", solved=streak.solved, tried=streak.tried)),
    ]


def posting_words(channel_id: int | None, _: Language) -> str:
    if channel_id is None:
        return _("**Daily puzzle:** not posted")
    return _("**Daily puzzle:** posted in {channel} at {hour}", channel=f"<#{channel_id}>", hour=f"{MORNING:%H:%M}")
