"""Tiles as little pictures inside words. A private-use character marks the place; the sender puts an emoji there."""

from collections.abc import Mapping

from bot.game.tiles import FACES, Tile
from bot.present.language import Language
from bot.present.words import tile_words

_MARKS = {tile: chr(0xE000 + index) for index, tile in enumerate(FACES)}
_UNMARK = dict.fromkeys(map(ord, _MARKS.values()))


def tile_shown(tile: Tile, _: Language) -> str:
    """The words stay beside the icon, for screen readers and for when there is no emoji."""
    return _MARKS[tile] + tile_words(tile, _)


def with_icons(text: str, emojis: Mapping[Tile, str]) -> str:
    return text.translate(_UNMARK | {ord(_MARKS[tile]): f"{emoji} " for tile, emoji in emojis.items()})


def without_icons(text: str) -> str:
    return text.translate(_UNMARK)


def first_icon(text: str) -> Tile | None:
    return next((FACES[ord(mark) - 0xE000] for mark in text if ord(mark) in _UNMARK), None)
