"""Tiles as little pictures inside words. A private-use character marks the place; the sender puts an emoji there."""

import re
from collections.abc import Mapping

from bot.game.tiles import FACES, Tile
from bot.present.language import Language
from bot.present.phrases import in_each_form
from bot.present.words.tiles import tile_words

_MARKS = {tile: chr(0xE000 + index) for index, tile in enumerate(FACES)}
_TILES = {mark: tile for tile, mark in _MARKS.items()}
_MARK = re.compile(f"[{''.join(_TILES)}]")


def tile_shown(tile: Tile, _: Language) -> str:
    """The words stay beside the icon, for screen readers and for when there is no emoji."""
    return in_each_form(tile_words(tile, _), lambda words: _MARKS[tile] + words)


def with_icons(text: str, emojis: Mapping[Tile, str]) -> str:
    return _MARK.sub(lambda mark: f"{emojis[tile]} " if (tile := _TILES[mark[0]]) in emojis else "", text)


def without_icons(text: str) -> str:
    return _MARK.sub("", text)


def first_icon(text: str) -> Tile | None:
    return _TILES[mark[0]] if (mark := _MARK.search(text)) else None
