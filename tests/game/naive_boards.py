"""[C2] read word for word, sharing nothing with the rules but the tiles, and racks that are a board or nearly one."""

from collections import Counter
from functools import cache
from itertools import combinations, product

from bot.game.tiles import JOKER, Tile, box

COLOURS = "rybk"
LINE = [*range(1, 14), 1]
POINTS = {"simple": 250, "pairs": 1000, "monocolor": 1000, "square": 1000}
POINTS |= dict.fromkeys(["sets", "minor", "major", "bicolor", "mosaic"], 500)


def boards_of(tiles, meld_jokers):
    """The name of every board that 14 tiles make."""
    real = sorted(tile for tile in tiles if not tile.is_joker)
    jokers = len(tiles) - len(real)
    names = {name for melds in _partitions(tuple(real), jokers, meld_jokers) for name in _names(melds)}
    if sum(count % 2 for count in Counter(real).values()) <= jokers:
        names.add("pairs")
    if _is_mosaic(real, jokers, []):
        names.add("mosaic")
    return names


def _names(melds):
    """Each meld is (colour, places), a set having no colour and its number at every place."""
    colours = {colour for colour, _ in melds}
    full_sets = Counter(places[0] for colour, places in melds if colour is None and len(places) == 4)
    fits = {
        "simple": True,
        "sets": colours == {None},
        "minor": all(max(places) <= 7 for _, places in melds),
        "major": all(place == 1 or place >= 8 for _, places in melds for place in places),
        "bicolor": None not in colours and len(colours) == 2,
        "monocolor": None not in colours and len(colours) == 1,
        "square": 2 in full_sets.values(),
    }
    return [name for name, does in fits.items() if does]


@cache
def _partitions(real, jokers, meld_jokers):
    if not real:
        return [] if jokers else [()]
    first, *others = real
    found = []
    for kin in ([t for t in others if t.colour == first.colour], [t for t in others if t.number == first.number]):
        for chosen in {chosen for size in range(1, len(kin) + 1) for chosen in combinations(kin, size)}:
            for wild in range(min(jokers, meld_jokers) + 1):
                for meld in _readings((first, *chosen), wild):
                    rest = tuple(sorted((Counter(others) - Counter(chosen)).elements()))
                    found += [(meld, *melds) for melds in _partitions(rest, jokers - wild, meld_jokers)]
    return found


@cache
def _readings(real, jokers):
    size, numbers, colours = len(real) + jokers, sorted(tile.number for tile in real), {tile.colour for tile in real}
    if size < 3 or len(real) < 2 * jokers:
        return []
    if len(set(numbers)) == 1 and len(colours) == len(real) and size <= 4:
        return [(None, (numbers[0],) * size)]
    return [
        (real[0].colour, tuple(range(start + 1, start + size + 1)))
        for start in range(15 - size)
        if len(colours) == 1 and all(numbers.count(n) <= LINE[start : start + size].count(n) for n in numbers)
    ]


def _is_mosaic(real, jokers, line):
    """`line` is the colours so far, with None for a joker, which can always take a colour that suits."""
    if len(line) == 14:
        return True
    barred = line if len(line) < 4 else line[-1:]
    for index, tile in enumerate(real):
        fits = tile.number == LINE[len(line)] and tile.colour not in barred
        if fits and _is_mosaic(real[:index] + real[index + 1 :], jokers, [*line, tile.colour]):
            return True
    return jokers > 0 and _is_mosaic(real, jokers - 1, [*line, None])


def near_board(chance, jokers, strays):
    """A board of any kind with some tiles changed for jokers, and some for other tiles."""
    while True:
        tiles = chance.choice([_pairs, _line, _melds, _melds, _melds, _melds])(chance)
        chance.shuffle(tiles)
        tiles[: jokers + strays] = [JOKER] * jokers + chance.sample(box(1)[:-1], strays)
        if max(Counter(tiles).values()) <= 2:
            return tuple(tiles)


def _pairs(chance):
    return chance.sample(box(1)[:-1], 7) * 2


def _line(chance):
    colours = chance.sample(COLOURS, 4)
    while len(colours) < 14:
        colours.append(chance.choice([colour for colour in COLOURS if colour != colours[-1]]))
    return list(map(Tile, colours, LINE))


def _melds(chance):
    colours = chance.sample(COLOURS, chance.choice([1, 2, 2, 4, 4, 4]))
    line = chance.choice([LINE, LINE, LINE[:7], LINE[7:]])
    sets = chance.choice([0, 0.5, 0.5, 1]) if len(colours) == 4 else 0
    tiles, sizes = [], chance.choice([(3, 3, 4, 4), (3, 3, 4, 4), (3, 3, 3, 5), (4, 5, 5), (7, 7), (3, 5, 6)])
    if sets and chance.random() < 0.3:
        tiles, sizes = [Tile(*face) for face in product(COLOURS * 2, [chance.choice(line)])], (3, 3)
    for size in sizes:
        if size <= 4 and chance.random() < sets:
            tiles += [Tile(*face) for face in product(chance.sample(COLOURS, size), [chance.choice(line)])]
        else:
            start = chance.randrange(len(line) - size + 1)
            tiles += [Tile(*face) for face in product([chance.choice(colours)], line[start : start + size])]
    return tiles
