"""Tiles as little pictures inside words. A private-use character marks the place; the sender puts an emoji there."""

import re
from collections.abc import Mapping

from bot.game.tiles import FACES, Tile
from bot.present.language import Language
from bot.present.phrases import in_each_form
from bot.present.words.tiles import tile_words

_MARKS = {tile: chr(0xE000 + index) for index, tile in enumerate(FACES)}
_TILES = {mark: tile for tile, mark in _MARKS.items()}
_END = chr(0xE000 + len(FACES))  # of words that stand only where there is no emoji
_MARK = re.compile(f"[{''.join(_TILES)}]")
_BRIEF = re.compile(f"({_MARK.pattern})[^{''.join(_TILES)}{_END}]*{_END}")
_SHAPES = {"r": "♥\ufe0e", "y": "◆", "b": "○", "k": "▲"}  # the marks that tiles have in pictures


def tile_shown(tile: Tile, _: Language) -> str:
    """The words stay beside the icon, for screen readers and for when there is no emoji."""
    return in_each_form(tile_words(tile, _), lambda words: _MARKS[tile] + words)


def tile_brief(tile: Tile, _: Language) -> str:
    """The icon or, where there is no emoji, the words."""
    return in_each_form(tile_shown(tile, _), lambda words: words + _END)


def tile_face(tile: Tile) -> str:
    """For a button, which is too narrow for words."""
    text = f"{tile.number}{_SHAPES[tile.colour]}" if tile.colour in _SHAPES else "J☆" if tile.spent else "J★"
    return _MARKS[tile] + text + _END


def with_icons(text: str, emojis: Mapping[Tile, str]) -> str:
    text = _BRIEF.sub(lambda brief: emojis.get(_TILES[brief[1]], brief[0]), text).replace(_END, "")
    return _MARK.sub(lambda mark: f"{emojis[tile]} " if (tile := _TILES[mark[0]]) in emojis else "", text)


def without_icons(text: str) -> str:
    return _MARK.sub("", text).replace(_END, "")


def without_briefs(text: str) -> str:
    return _BRIEF.sub("", text).strip()


def first_icon(text: str) -> Tile | None:
    return _TILES[mark[0]] if (mark := _MARK.search(text)) else None
