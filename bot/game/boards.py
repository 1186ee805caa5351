"""The boards of closed remi [C2], and the best one that 14 tiles make."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import combinations, permutations
from typing import NamedTuple

from bot.game.melds import HIGH_ACE, Meld, check_jokers, tile_at
from bot.game.refusals import Refused
from bot.game.rules import Rules
from bot.game.tiles import ACE, COLOURS, JOKER, Tile, Tiles, by_colour, kinds

BOARD_SIZE = 14
# The dearest first; of boards that pay alike, the first that fits is named.
BOARD_POINTS = {
    "square": 1000,
    "monocolor": 1000,
    "pairs": 1000,
    "mosaic": 500,
    "sets": 500,
    "bicolor": 500,
    "minor": 500,
    "major": 500,
    "simple": 250,
}


class Board(NamedTuple):
    name: str
    points: int
    groups: tuple[Tiles, ...]


class Recipe(NamedTuple):
    """The melds that a board may be made of."""

    name: str
    run_colours: tuple[str, ...] = COLOURS
    has_sets: bool = True
    low: int = ACE
    high: int = HIGH_ACE

    def allows(self, meld: Meld) -> bool:
        if meld.is_run:
            return meld.colour in self.run_colours and self.low <= meld.low and meld.high <= self.high
        return self.has_sets and (meld.low == ACE or self.low <= meld.low <= self.high)


SIMPLE = Recipe("simple")
# A bicolor that uses only one of its colours is a monocolor, which comes first.
RECIPES = (
    *(Recipe("monocolor", (colour,), has_sets=False) for colour in COLOURS),
    Recipe("sets", ()),
    *(Recipe("bicolor", colours, has_sets=False) for colours in combinations(COLOURS, 2)),
    Recipe("minor", high=7),
    Recipe("major", low=8),
    SIMPLE,
)

_RUNS = (
    tuple(tile_at(colour, place) for place in range(low, high + 1))
    for colour in COLOURS
    for low, high in combinations(range(ACE, HIGH_ACE + 1), 2)
    if high - low >= 2
)
_SETS = (
    tuple(Tile(colour, number) for colour in colours)
    for number in range(ACE, HIGH_ACE)
    for size in (3, 4)
    for colours in combinations(COLOURS, size)
)
# Every meld without a joker, the longest first.
FRAMES = {tiles: Meld.of(tiles) for tiles in sorted((*_RUNS, *_SETS), key=len, reverse=True)}


def best_board(tiles: Tiles, rules: Rules) -> Board | None:
    """The dearest board that is made of exactly these tiles, given in any order."""
    if len(tiles) != BOARD_SIZE:
        return None
    return _best_board(tuple(sorted(tiles, key=by_colour)), rules)


def mosaic_line(tiles: Tiles) -> Tiles:
    """The mosaic without jokers that has the most tiles in common with these."""
    held = Counter(tiles)
    # Only the first tile, whose twin may end the line, and the last so far bear on the rest.
    lines: dict[tuple[Tile, Tile], tuple[int, Tiles]] = {}

    def keep(count: int, line: Tiles) -> None:
        if count > lines.get((line[0], line[-1]), (-1,))[0]:
            lines[line[0], line[-1]] = count, line

    for colours in permutations(COLOURS):
        start = tuple(Tile(colour, number) for number, colour in enumerate(colours, ACE))
        keep(sum(tile in held for tile in start), start)
    for place in range(len(COLOURS) + 1, HIGH_ACE + 1):
        shorter, lines = lines, {}
        for tile in (tile_at(colour, place) for colour in COLOURS):
            for count, line in shorter.values():
                if tile.colour != line[-1].colour:
                    keep(count + (held.get(tile, 0) > (tile == line[0])), (*line, tile))
    return max(lines.values(), key=lambda found: found[0])[1]


# A close is looked at by the panel, the referee and the score sheet in turn.
@lru_cache(maxsize=1024)
def _best_board(tiles: Tiles, rules: Rules) -> Board | None:
    held = kinds(tiles)
    found = {"pairs": _pairs(held), "mosaic": _mosaic(held), **dict(_melded(held, rules))}
    for name, points in BOARD_POINTS.items():
        if groups := found.get(name):
            jokers = (tile for tile in tiles if tile.is_joker)
            return Board(name, points, tuple(tuple(next(jokers) if t.is_joker else t for t in g) for g in groups))
    return None


def _pairs(held: Counter[Tile]) -> tuple[Tiles, ...] | None:
    pairs = [(tile, tile) for tile, count in held.items() if tile != JOKER for _ in range(count // 2)]
    singles = [(tile, JOKER) for tile, count in held.items() if tile != JOKER and count % 2]
    if len(singles) > held[JOKER]:
        return None
    return (*pairs, *singles, *[(JOKER, JOKER)] * ((held[JOKER] - len(singles)) // 2))


def _mosaic(held: Counter[Tile]) -> tuple[Tiles, ...] | None:
    if len({tile.number for tile in held if tile != JOKER}) + held[JOKER] < BOARD_SIZE - 1:
        return None
    rest, line = held.copy(), []
    for tile in mosaic_line(tuple(held.elements())):
        line.append(tile if rest[tile] else JOKER)
        rest[line[-1]] -= 1
    return None if rest[JOKER] < 0 else (tuple(line),)


def _melded(held: Counter[Tile], rules: Rules) -> Iterator[tuple[str, tuple[Tiles, ...]]]:
    """Each board of melds that fits, with its melds."""
    melds = _melds_in(held, rules)
    if _cover(held, list(melds)) is None:
        return
    for recipe in RECIPES:
        if groups := _cover(held, [tiles for tiles, meld in melds.items() if recipe.allows(meld)]):
            yield recipe.name, groups
    full = [tiles for tiles, meld in melds.items() if not meld.is_run and len(tiles) == len(COLOURS)]
    for first, second in combinations(full * 2, 2):
        both = Counter(first + second)
        if melds[first].low == melds[second].low and both <= held and (rest := _cover(held - both, list(melds))):
            yield "square", (first, second, *rest)
            return


def _melds_in(held: Counter[Tile], rules: Rules) -> dict[Tiles, Meld]:
    """Every meld of held tiles, each with the one that its jokers make it."""
    melds: dict[Tiles, Meld] = {}
    faces, jokers = set(held), min(held[JOKER], rules.meld_jokers)
    for frame, meld in FRAMES.items():
        if len(set(frame) - faces) > jokers:
            continue
        for places in (places for count in range(jokers + 1) for places in combinations(range(len(frame)), count)):
            tiles = tuple(JOKER if place in places else tile for place, tile in enumerate(frame))
            if faces.issuperset(tiles):
                with suppress(Refused):
                    check_jokers(tiles, rules)
                    melds[tiles if meld.is_run else tuple(sorted(tiles, key=by_colour))] = meld
    return melds


def _cover(held: Counter[Tile], melds: Sequence[Tiles]) -> tuple[Tiles, ...] | None:
    """Melds that use every tile once."""
    if not held:
        return ()
    fitting = [meld for meld in melds if all(meld.count(tile) <= held.get(tile, 0) for tile in meld)]
    # The tile with the fewest homes fails soonest.
    for meld in min(([meld for meld in fitting if tile in meld] for tile in held), key=len):
        if (rest := _cover(held - Counter(meld), fitting)) is not None:
            return tuple(sorted((meld, *rest), key=lambda group: min(map(by_colour, group))))
    return None
