"""Members' own text, kept from formatting, linking or pinging, and the labels that they go by."""

import re
import unicodedata
from functools import lru_cache

from anyascii import anyascii

from bot.present.language import LANGUAGE_NAMES, Language, language
from bot.present.screens import clip
from bot.present.words.icons import without_icons
from bot.table.labels import label, parts
from bot.table.sight import Sight
from bot.table.state import Player
from render.names import legible

_PUNCTUATION = re.compile(r"[\\*_~|`<>#@:./\[\]()+-]")
_DIRECTION_MARKS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_BLANKS = " \u115f\u1160\u200b\u200c\u200d\u2060\u2800\u3164\ufeff\uffa0"
_LOOK_LENGTH = 12  # as much of a name as the narrowest places show


@lru_cache(maxsize=2048)
def one_line(text: str) -> str:
    text = _DIRECTION_MARKS.sub("", without_icons(text))
    text = " ".join("".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text).split()).strip(_BLANKS)
    is_invisible = all(c in _BLANKS or unicodedata.category(c) in ("Cf", "Mn") for c in text)
    return "" if is_invisible else text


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


@lru_cache(maxsize=2048)
def look(name: str) -> str:
    """The same for all names that could be taken for each other, in a message or in a picture."""
    drawn = _drawn(name)
    if drawn.casefold() in (_unknown(language(code)).casefold() for code in LANGUAGE_NAMES):
        return ""
    return anyascii(drawn).casefold()[:_LOOK_LENGTH]


def ends_like_label(name: str) -> bool:
    return any(parts(form)[1] > 1 for form in (one_line(name), _drawn(name)))


def player_name(label: str, _: Language, room: int = 100) -> str:
    """A label as it is shown. Cut short, it keeps its number."""
    name, namesake = parts(label)
    return _shown(name, namesake, room, _)


def bare_names(sight: Sight, _: Language, room: int = 100) -> list[str]:
    """By seat, for where nothing is formatted: pictures, labels and files."""
    names = [_seated(player, seat, room, _) for seat, player in enumerate(sight.players)]
    # The server has no number for a computer, nor for the players of a record.
    drawn = [_drawn(name) for name in names]
    return [
        f"{name} {seat + 1}" if drawn.count(drawn[seat]) > 1 and not sight.players[seat].namesake else name
        for seat, name in enumerate(names)
    ]


def names(sight: Sight, _: Language, room: int = 100) -> list[str]:
    """By seat, for the text of a message."""
    marks = ("🤖 " if player.level else "" for player in sight.players)
    return [mark + inert(name) for name, mark in zip(bare_names(sight, _, room), marks, strict=True)]


def _seated(player: Player, seat: int, room: int, _: Language) -> str:
    is_forgotten = (player.member_id or 0) < 0 and player.namesake
    return _shown(player.name, player.namesake, room, _) if player.name or is_forgotten else seat_name(seat, _)


def _shown(name: str, namesake: int, room: int, _: Language) -> str:
    return label(clip(one_line(name), room) if _drawn(name) else _unknown(_), namesake)


def _drawn(name: str) -> str:
    return legible(one_line(name), shaping=False)[0]


def _unknown(_: Language) -> str:
    return _("Unknown player")
