"""Each board as something to aim at: how many tiles a rack is short of it, and which would help."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, Protocol

from bot.advice.closed.covers import Covers, pile_of
from bot.game.boards import BOARD_POINTS, BOARD_SIZE, RECIPES, SIMPLE, mosaic_line
from bot.game.melds import tile_at
from bot.game.tiles import COLOURS, Tile, Tiles

_PAIRS = BOARD_SIZE // 2
_BESIDE_SQUARE = BOARD_SIZE - 2 * len(COLOURS)
_RANK = {name: rank for rank, name in enumerate(BOARD_POINTS)}
_COVERS = {recipe: Covers(recipe) for recipe in RECIPES}


class Goal(Protocol):
    """A board, for a rack's numbered tiles. Jokers fit anywhere, so they are counted apart."""

    @property
    def name(self) -> str: ...

    def most(self, spared: Tile | None = None) -> int:
        """How many of the tiles have a place in it, one of them being thrown."""

    def outs(self, spared: Tile | None = None) -> int:
        """The tiles of which one more would have a place, as a pile."""

    def frames(self) -> tuple[Tiles, ...]:
        """Its groups as they would be when whole."""


def missing(goal: Goal, jokers: int, spared: Tile | None = None) -> int:
    """For a rack that can't close. Its tiles may all have a place, if the rules keep a joker out of the last one."""
    return max(1, BOARD_SIZE - goal.most(spared) - jokers)


def simple_goal(rack: Tiles) -> Goal:
    return _Melds(SIMPLE.name, _COVERS[SIMPLE], pile_of(rack))


def is_worth_checking(rack: Tiles) -> bool:
    """Whether some board has a place for 14 of the tiles: a quick test that every rack that can close passes."""
    return max(goal.most() for goal in goals(rack)) + sum(tile.is_joker for tile in rack) >= BOARD_SIZE


# A turn asks about the same rack several times.
@lru_cache(maxsize=64)
def goals(rack: Tiles) -> tuple[Goal, ...]:
    """The boards that are the fewest tiles away, the dearest first."""
    tiles = tuple(tile for tile in rack if not tile.is_joker)
    pile = pile_of(tiles)
    # Beyond a full board less one, more tiles don't settle which board is nearest: the jokers' rules do.
    enough = BOARD_SIZE - 1 - (len(rack) - len(tiles))
    found = list(_possible(tiles, min(_COVERS[SIMPLE].most(pile), enough)))
    least = min(max(goal.most() for goal in found), enough)
    nearest = (goal for goal in found if goal.most() >= least)
    return tuple(sorted(nearest, key=lambda goal: (_RANK[goal.name], -goal.most())))


def goals_within(rack: Tiles, further: int) -> list[Goal]:
    """The boards that are at most that many tiles further away than the nearest."""
    least = goals(rack)[0].most() - further
    return [goal for goal in _possible(tuple(t for t in rack if not t.is_joker), least) if goal.most() >= least]


def _possible(tiles: Tiles, least: int) -> Iterator[Goal]:
    pile, numbers = pile_of(tiles), Counter(tile.number for tile in tiles)
    yield from (_Melds(r.name, covers, pile) for r, covers in _COVERS.items() if covers.usable(pile) >= least)
    for number, count in sorted(numbers.items()):
        if count + _BESIDE_SQUARE >= least:
            square = tuple(Tile(colour, number) for colour in COLOURS)
            rest = pile_of(tile for tile in tiles if tile.number != number)
            yield _Square(square, tuple(tile for tile in tiles if tile.number == number), rest)
    yield _Pairs(Counter(tiles))
    if len(numbers) + 1 >= least:
        yield _Mosaic(tiles)


def _less(pile: int, spared: Tile | None) -> int:
    return pile - pile_of((spared,)) if spared else pile


class _Melds(NamedTuple):
    name: str
    covers: Covers
    pile: int

    def most(self, spared: Tile | None = None) -> int:
        return self.covers.most(_less(self.pile, spared))

    def outs(self, spared: Tile | None = None) -> int:
        return self.covers.outs(_less(self.pile, spared))

    def frames(self) -> tuple[Tiles, ...]:
        return tuple(self.covers.frames(self.pile))


class _Square(NamedTuple):
    full_set: Tiles
    held: Tiles  # of its number
    rest: int

    @property
    def name(self) -> str:
        return "square"

    def most(self, spared: Tile | None = None) -> int:
        return len(self.held) - (spared in self.held) + _COVERS[SIMPLE].most(self._rest(spared), _BESIDE_SQUARE)

    def outs(self, spared: Tile | None = None) -> int:
        lacking = (tile for tile in self.full_set if self.held.count(tile) - (tile == spared) < 2)
        return pile_of(lacking) | _COVERS[SIMPLE].outs(self._rest(spared), _BESIDE_SQUARE)

    def frames(self) -> tuple[Tiles, ...]:
        return self.full_set, self.full_set, *_COVERS[SIMPLE].frames(self.rest, _BESIDE_SQUARE)

    def _rest(self, spared: Tile | None) -> int:
        return self.rest if spared in self.held else _less(self.rest, spared)


class _Pairs(NamedTuple):
    held: Counter[Tile]

    @property
    def name(self) -> str:
        return "pairs"

    def most(self, spared: Tile | None = None) -> int:
        return sum(sorted(count - (tile == spared) for tile, count in self.held.items())[-_PAIRS:])

    def outs(self, spared: Tile | None = None) -> int:
        return pile_of(tile for tile, count in self.held.items() if count - (tile == spared) == 1)

    def frames(self) -> tuple[Tiles, ...]:
        return tuple((tile, tile) for tile, _ in self.held.most_common(_PAIRS))


class _Mosaic:
    """Judged by one best line, so another that is just as good adds no outs."""

    name = "mosaic"

    def __init__(self, tiles: Tiles) -> None:
        self._line = mosaic_line(tiles)
        self._rest: Counter[Tile] = Counter(tiles)
        self._filled: dict[int, Tile] = {}  # by place
        for place, tile in enumerate(self._line, 1):
            if self._rest[tile]:
                self._rest[tile] -= 1
                self._filled[place] = tile

    def most(self, spared: Tile | None = None) -> int:
        return len(self._kept(spared))

    def outs(self, spared: Tile | None = None) -> int:
        kept, outs = self._kept(spared), 0
        for place in set(range(1, BOARD_SIZE + 1)) - set(kept):
            barred = {tile.colour for other, tile in kept.items() if _must_differ(place, other)}
            outs |= pile_of(tile_at(colour, place) for colour in COLOURS if colour not in barred)
        return outs

    def frames(self) -> tuple[Tiles, ...]:
        return (self._line,)

    def _kept(self, spared: Tile | None) -> dict[int, Tile]:
        if spared is None or spared not in self._filled.values() or self._rest[spared]:
            return self._filled
        gone = next(place for place, tile in self._filled.items() if tile == spared)
        return {place: tile for place, tile in self._filled.items() if place != gone}


def _must_differ(place: int, other: int) -> bool:
    return abs(place - other) == 1 or max(place, other) <= len(COLOURS)
