"""The tiles as a hand begins."""

from dataclasses import dataclass
from random import Random

from bot.game.rules import Rules
from bot.game.tiles import Tile, Tiles, box, by_colour


@dataclass(frozen=True, slots=True)
class Midhand:
    """A position after everybody's first turn."""

    melds: tuple[tuple[int, Tiles], ...] = ()  # (owner, tiles)
    row: Tiles = ()
    twin: int | None = None


@dataclass(frozen=True, slots=True)
class Deal:
    racks: tuple[Tiles, ...]
    atu: Tile
    stock: Tiles  # the first is drawn first
    starter: int = 0
    midhand: Midhand | None = None


def shuffle(rules: Rules, seats: int, starter: int, chance: Random) -> Deal:
    """[D1], [D2]"""
    tiles = list(box(rules.decks))
    chance.shuffle(tiles)
    racks = []
    for seat in range(seats):
        rack = [tiles.pop() for _ in range(rules.rack_size + (seat == starter))]
        racks.append(tuple(sorted(rack, key=by_colour)))
    return Deal(tuple(racks), tiles.pop(), tuple(tiles), starter)
