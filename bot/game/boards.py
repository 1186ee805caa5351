"""The boards of closed remi [C2], and the best one that 14 tiles make."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache, reduce
from itertools import combinations, combinations_with_replacement, permutations
from operator import or_
from typing import NamedTuple

from bot.game.melds import HIGH_ACE, Meld, tile_at
from bot.game.rules import Rules
from bot.game.tiles import ACE, COLOURS, JOKER, NUMBERED, Tile, Tiles, by_colour, kinds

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
# A meld's lengths by its jokers: [M3] sets the least, and a longer run with jokers is several shorter ones.
_LENGTHS = (range(3, HIGH_ACE + 1), range(3, 6), range(6, 9))
# Tiles are counted in one integer, with a hexadecimal digit for each kind.
_DIGIT = {tile: 1 << 4 * index for index, tile in enumerate((*NUMBERED, JOKER))}
_TOP_BITS = 8 * sum(_DIGIT.values())


class _Part(NamedTuple):
    tiles: Tiles
    meld: Meld  # what its jokers make it
    digits: int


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
    found = {"pairs": _pairs(held), "mosaic": _mosaic(held), **_melded(held, rules)}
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


def _melded(held: Counter[Tile], rules: Rules) -> dict[str, tuple[Tiles, ...]]:
    """The dearest board of melds that fits, with its melds."""
    melds, count = _melds_in(held, rules), _count(held.elements())
    if _cover(count, melds) is None:
        return {}
    full = [part for part in melds if not part.meld.is_run and len(part.tiles) == len(COLOURS)]
    for first, second in combinations_with_replacement(full, 2):
        both = first.digits + second.digits
        if first.meld.low == second.meld.low and _holds(count, both) and (rest := _cover(count - both, melds)):
            return {"square": (first.tiles, second.tiles, *rest)}
    covers = ((recipe.name, _cover(count, [part for part in melds if recipe.allows(part.meld)])) for recipe in RECIPES)
    return next({name: groups} for name, groups in covers if groups)


def _melds_in(held: Counter[Tile], rules: Rules) -> list[_Part]:
    """The melds of held tiles, the longest first."""
    melds = []
    faces, most_jokers = set(held), min(held[JOKER], rules.meld_jokers)
    for frame, meld in FRAMES.items():
        for jokers in range(len(set(frame) - faces), most_jokers + 1):
            if len(frame) not in _LENGTHS[jokers]:
                continue
            for places in combinations(range(len(frame)), jokers):
                tiles = tuple(JOKER if place in places else tile for place, tile in enumerate(frame))
                if faces.issuperset(tiles):
                    melds.append(_Part(tiles, meld, _count(tiles)))
    return melds


def _count(tiles: Iterable[Tile]) -> int:
    return sum(_DIGIT[tile] for tile in tiles)


def _holds(count: int, part: int) -> bool:
    """Whether the subtraction borrows from no digit's top bit."""
    return (count | _TOP_BITS) - part & _TOP_BITS == _TOP_BITS


def _cover(count: int, melds: Sequence[_Part]) -> tuple[Tiles, ...] | None:
    """Melds that use every tile once."""

    @cache
    def cover(left: int) -> tuple[Tiles, ...] | None:
        if not left:
            return ()
        first = 0xF << ((left & -left).bit_length() - 1) // 4 * 4
        for part in melds:
            if part.digits & first and _holds(left, part.digits) and (rest := cover(left - part.digits)) is not None:
                return part.tiles, *rest
        return None

    # Most recipes fail at once, on a tile that none of their melds has room for.
    homes = reduce(or_, (part.digits for part in melds), 0)
    return None if count & ~(homes | homes << 1 | homes >> 1) else cover(count)
