"""Tiles, their notation and the box they come in."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal, NamedTuple

COLOURS = ("r", "y", "b", "k")
ACE = 1
JOKER_POINTS = 50
ACE_POINTS = 25

TileClass = Literal["low", "high", "ace", "joker"]
TILE_CLASSES: tuple[TileClass, ...] = ("low", "high", "ace", "joker")  # the cheapest first


class Tile(NamedTuple):
    colour: str
    number: int = 0
    spent: bool = False

    @property
    def is_joker(self) -> bool:
        return self.colour == "J"

    @property
    def kind(self) -> "Tile":
        """What identical tiles share: the two jokers are identical, spent or not."""
        return JOKER if self.spent else self

    @property
    def penalty(self) -> int:
        """What the tile costs when it is still held at the end [S2]."""
        if self.is_joker:
            return JOKER_POINTS
        return ACE_POINTS if self.number == ACE else place_value(self.number)

    def __str__(self) -> str:
        return f"{self.colour}{self.number or ''}{'*' if self.spent else ''}"

    def __repr__(self) -> str:
        return str(self)


Tiles = tuple[Tile, ...]

JOKER = Tile("J")
SPENT_JOKER = Tile("J", spent=True)
FACE_DOWN = Tile("?")
NUMBERED = tuple(Tile(colour, number) for colour in COLOURS for number in range(1, 14))
FACES = (*NUMBERED, JOKER, SPENT_JOKER)

_BY_NOTATION = {str(tile).lower(): tile for tile in FACES}
_COLOUR_ORDER = {tile: index for index, tile in enumerate((*FACES, FACE_DOWN))}


def place_value(place: int) -> int:
    """The face value of a place in a run, where 14 is the high ace [M5]."""
    return 10 if place >= 10 else 5


def tile_class(tile: Tile) -> TileClass:
    """All that the other side of a swap is told about a tile [P1]."""
    if tile.is_joker:
        return "joker"
    if tile.number == ACE:
        return "ace"
    return "high" if tile.number >= 10 else "low"


def parse_tile(word: str) -> Tile | None:
    return _BY_NOTATION.get(word.lower())


def parse_tiles(text: str) -> Tiles:
    """Read tiles that this program wrote; anything else raises KeyError."""
    return tuple(_BY_NOTATION[word] for word in text.lower().split())


def write_tiles(tiles: Iterable[Tile]) -> str:
    return " ".join(map(str, tiles))


def box(decks: int) -> Tiles:
    return (*NUMBERED, JOKER) * decks


def kinds(tiles: Iterable[Tile]) -> Counter[Tile]:
    return Counter(tile.kind for tile in tiles)


def pairs_in(tiles: Iterable[Tile]) -> Tiles:
    """One tile of each pair [P1]."""
    return tuple(tile for tile, count in kinds(tiles).items() if count > 1)


def without(tiles: Tiles, removed: Iterable[Tile]) -> Tiles:
    rest = list(tiles)
    for tile in removed:
        rest.remove(tile)
    return tuple(rest)


def by_colour(tile: Tile) -> int:
    return _COLOUR_ORDER[tile]


def by_number(tile: Tile) -> tuple[int, int]:
    return tile.number or 99, _COLOUR_ORDER[tile]
