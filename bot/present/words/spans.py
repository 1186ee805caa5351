"""Lengths of time."""

from bot.present.language import Language


def span_words(seconds: int, _: Language) -> str:
    hours, minutes = divmod(round(seconds / 60), 60)
    if not hours:
        return _("{minutes} min", minutes=minutes)
    return _("{hours} h {minutes} min", hours=hours, minutes=minutes) if minutes else _("{hours} h", hours=hours)


def days_words(days: int, _: Language) -> str:
    return _.ngettext("{count} day", "{count} days", days)
