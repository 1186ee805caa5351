"""Members' own text, kept from formatting, linking or pinging."""

import re
import unicodedata
from functools import lru_cache

from bot.present.language import Language
from bot.present.words.icons import without_icons
from bot.table.sight import Sight

_PUNCTUATION = re.compile(r"[\\*_~|`<>#@:./\[\]()+-]")
_DIRECTION_MARKS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_BLANKS = " \u115f\u1160\u200b\u200c\u200d\u2060\u2800\u3164\ufeff\uffa0"


@lru_cache(maxsize=2048)
def one_line(text: str) -> str:
    text = _DIRECTION_MARKS.sub("", without_icons(text))
    return " ".join("".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text).split()).strip(_BLANKS)


@lru_cache(maxsize=2048)
def inert(text: str) -> str:
    """Text that a message shows just as it is."""
    text = _PUNCTUATION.sub(r"\\\g<0>", one_line(text)).replace("@", "@\u200b")
    # Left to itself, a right-to-left name would pull the numbers beside it out of order.
    return f"\u2068{text}\u2069" if any(unicodedata.bidirectional(c) in ("R", "AL") for c in text) else text


def mention(member_id: int | None) -> str:
    """A member who has been forgotten has no id, or a stand-in's."""
    return f"<@{member_id}>" if member_id and member_id > 0 else "👤"


def seat_name(seat: int, _: Language) -> str:
    return _("Player {number}", number=seat + 1)


def bare_names(sight: Sight, _: Language) -> list[str]:
    """By seat, for where nothing is formatted: pictures, labels and files. Namesakes get their seat's number."""
    names = [one_line(player.name) or seat_name(seat, _) for seat, player in enumerate(sight.players)]
    return [f"{name} {seat + 1}" if names.count(name) > 1 else name for seat, name in enumerate(names)]


def names(sight: Sight, _: Language) -> list[str]:
    """By seat, for the text of a message."""
    marks = ("🤖 " if player.level else "" for player in sight.players)
    return [mark + inert(name) for name, mark in zip(bare_names(sight, _), marks, strict=True)]
