"""Tiles, melds and numbers in words. Colours are always spelt out, for those who can't tell them apart."""

from collections.abc import Iterable
from functools import cache

from bot.game.melds import Meld
from bot.game.tiles import Tile
from bot.present.language import N_, Language
from bot.present.phrases import joined

COLOUR_WORDS = {"r": N_("red"), "y": N_("yellow"), "b": N_("blue"), "k": N_("black")}


@cache
def tile_words(tile: Tile, _: Language) -> str:
    if tile.is_joker:
        return _("spent joker") if tile.spent else _("joker")
    return _("{number} {colour}", number=tile.number, colour=_(COLOUR_WORDS[tile.colour]))


def tiles_words(tiles: Iterable[Tile], _: Language) -> str:
    return joined(", ", (tile_words(tile, _) for tile in tiles))


def meld_words(meld: Meld, _: Language) -> str:
    """A short name: "10-11-J red", "three 7s"."""
    if meld.colour is not None:
        numbers = ["J" if tile.is_joker else str(tile.number) for tile in meld.tiles]
        return _("{numbers} {colour}", numbers="-".join(numbers), colour=_(COLOUR_WORDS[meld.colour]))
    name = _("three {number}s", number=meld.low) if len(meld.slots) == 3 else _("four {number}s", number=meld.low)
    return _("{meld} with a joker", meld=name) if any(tile.is_joker for tile in meld.tiles) else name


def melds_words(melds: Iterable[Meld], _: Language) -> str:
    return joined(" + ", (meld_words(meld, _) for meld in melds))


def figure(points: int, signed: bool = False) -> str:
    """With a real minus sign, which Discord never takes for a list's bullet."""
    return (f"{points:+}" if signed and points else str(points)).replace("-", "−")


def points_words(points: int, _: Language) -> str:
    return _.ngettext("{points} point", "{points} points", points, points=figure(points))


def tile_count(count: int, _: Language) -> str:
    return _.ngettext("{count} tile", "{count} tiles", count)
