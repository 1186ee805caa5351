"""The pieces that a turn is built from: a new meld, or a chain of tiles onto one meld.

Only pieces that can't be split into others are listed: a run of seven is a run of three and a run of four.
A piece uses up *items*: its tiles, and for a chain the ends of its meld and the meld's room for jokers.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from bot.game.melds import HIGH_ACE, Meld
from bot.game.moves import End
from bot.game.rules import Rules
from bot.game.tiles import (
    ACE,
    ACE_POINTS,
    COLOURS,
    JOKER,
    JOKER_POINTS,
    NUMBERED,
    SPENT_JOKER,
    Tile,
    Tiles,
    by_number,
    place_value,
)

ITEM = {tile: item for item, tile in enumerate((*sorted(NUMBERED, key=by_number), JOKER))}
JOKER_ITEM = ITEM[SPENT_JOKER] = ITEM[JOKER]

# A rack as a number: 16 bits for each colour, one for each place, so an ace has two.
LANE = 16
LINES = {colour: (JOKER, *(Tile(colour, number) for number in (*range(1, HIGH_ACE), ACE))) for colour in COLOURS}
BITS = {
    tile: sum(1 << LANE * COLOURS.index(tile.colour) + place for place, t in enumerate(LINES[tile.colour]) if t == tile)
    for tile in NUMBERED
} | {JOKER: 0, SPENT_JOKER: 0}

SHORTEST = 3
TWO_JOKERS_NEED = 4  # real tiles [M3]
_LONGEST_WHOLE = (5, 5, 8)  # by jokers: any longer run splits in two
_LONGEST_CHAIN = 5  # from any longer chain a run splits off


class Piece(NamedTuple):
    tiles: Tiles  # a meld in laying order, a chain in adding order; every joker is JOKER
    items: tuple[int, ...]
    bits: int
    jokers: int
    points: int
    face: int
    ace: int  # the most that an ace in it scores
    low: int  # of a new run; 0 in any other piece
    meld: int = 0  # the meld added to, counted from 1
    ends: tuple[End | None, ...] = ()
    joker_score: int = JOKER_POINTS


class _Scoring(NamedTuple):
    """The options that bear on a piece's points. The caches are keyed by these, not by all the rules."""

    flat_aces: bool
    joker: int

    @classmethod
    def of(cls, rules: Rules) -> "_Scoring":
        return cls(rules.ace_score == "flat", rules.joker_score)


class Held(NamedTuple):
    """Which real tiles a rack holds, and how many jokers."""

    bits: int
    jokers: int

    @classmethod
    def of(cls, tiles: Tiles) -> "Held":
        bits = 0
        for tile in tiles:
            bits |= BITS[tile]
        return cls(bits, tiles.count(JOKER) + tiles.count(SPENT_JOKER))


def new_melds(held: Held, rules: Rules, through: Tile | None = None) -> list[Piece]:
    """The runs and sets that don't split; with `through`, only those that hold that tile."""
    missing = ~held.bits
    return [
        piece
        for jokers in range(min(held.jokers, rules.meld_jokers) + 1)
        for piece in _catalogue(jokers, _Scoring.of(rules), through)
        if not piece.bits & missing
    ]


def long_runs(held: Held, rules: Rules, colour: str, wanted: Callable[[Tiles], bool]) -> list[Piece]:
    """The runs that `new_melds` leaves out, but only those that are wanted and split into no half that is."""
    return [
        _run(tiles, low, _Scoring.of(rules))
        for low, tiles in _runs(held.bits, min(held.jokers, rules.meld_jokers), colour, HIGH_ACE)
        if len(tiles) >= 2 * SHORTEST and wanted(tiles) and _halves(tiles) and not any(map(wanted, _halves(tiles)))
    ]


def whole_runs(held: Held, rules: Rules) -> list[Piece]:
    """The runs without a joker that `new_melds` leaves out."""
    runs = (run for colour in COLOURS for run in _runs(held.bits, 0, colour, HIGH_ACE))
    return [_run(tiles, low, _Scoring.of(rules)) for low, tiles in runs if len(tiles) >= 2 * SHORTEST]


def chains(held: Held, rules: Rules, meld: Meld, number: int, whole: bool = False) -> tuple[Piece, ...]:
    """What can be added to a meld, with as many jokers as `held` has. `whole` lists chains that split, too."""
    jokers = sum(slot.tile.is_joker for slot in meld.slots) if held.jokers else 0
    spare = min(held.jokers, rules.meld_jokers - jokers)
    scoring = _Scoring.of(rules)
    if meld.colour is None:
        if len(meld.slots) == len(COLOURS):
            return ()
        fits = [tile for tile in meld.stands_for(0) if BITS[tile] & held.bits] + [JOKER] * (spare and not jokers)
        return tuple(_onto_set(tile, meld.face_value(0), number, scoring) for tile in fits)
    lane = (1 << LANE) - 1 << LANE * COLOURS.index(meld.colour)
    return _onto_run(held.bits & lane, spare, meld.colour, meld.low, meld.high, jokers, number, scoring, whole)


def meld_items(number: int) -> tuple[int, int, int]:
    """A meld's low end, its high end, and its room for one more joker while it can't be sure of taking two."""
    first = JOKER_ITEM + 3 * number
    return first - 2, first - 1, first


@lru_cache(maxsize=512)
def _catalogue(jokers: int, scoring: _Scoring, through: Tile | None) -> tuple[Piece, ...]:
    if through:
        return tuple(piece for piece in _catalogue(jokers, scoring, None) if through in piece.tiles)
    runs = (run for colour in COLOURS for run in _runs(-1, jokers, colour, _LONGEST_WHOLE[jokers]))
    short = (_run(tiles, low, scoring) for low, tiles in runs if tiles.count(JOKER) == jokers and not _halves(tiles))
    return (*short, *_sets(jokers, scoring))


def _halves(run: Tiles) -> list[Tiles]:
    """Both halves of every cut that leaves two legal runs."""
    halves = []
    for cut in range(SHORTEST, len(run) - SHORTEST + 1):
        low, high = run[:cut], run[cut:]
        if len(low) >= SHORTEST * low.count(JOKER) and len(high) >= SHORTEST * high.count(JOKER):
            halves += [low, high]
    return halves


def _sets(jokers: int, scoring: _Scoring) -> Iterator[Piece]:
    for number in range(1, HIGH_ACE) if jokers < 2 else ():
        value = ACE_POINTS if number == ACE else place_value(number)
        for size in (SHORTEST, len(COLOURS)):
            for colours in combinations(COLOURS, size - jokers):
                tiles = (*(Tile(colour, number) for colour in colours), *(JOKER,) * jokers)
                yield _piece(tiles, (value,) * size, scoring)


def _runs(bits: int, jokers: int, colour: str, longest: int) -> Iterator[tuple[int, Tiles]]:
    for low in range(1, HIGH_ACE - 1):
        for tiles in _lines(bits, jokers, colour, range(low, HIGH_ACE + 1)[:longest]):
            if len(tiles) >= SHORTEST and len(tiles) >= SHORTEST * tiles.count(JOKER):
                yield low, tiles


@lru_cache(maxsize=8192)
def _run(tiles: Tiles, low: int, scoring: _Scoring) -> Piece:
    return _piece(tiles, tuple(map(place_value, range(low, low + len(tiles)))), scoring)._replace(low=low)


def _lines(bits: int, jokers: int, colour: str, places: range) -> list[Tiles]:
    """Every way to fill the first so many of these places, none included."""
    found: list[Tiles] = [()]
    growing = found
    for place in places:
        tile = LINES[colour][place]
        real = [(*line, tile) for line in growing] if BITS[tile] & bits else []
        growing = real + [(*line, JOKER) for line in growing if line.count(JOKER) < jokers]
        if not growing:
            break
        found = found + growing
    return found


@lru_cache(maxsize=1024)
def _onto_set(tile: Tile, value: int, number: int, scoring: _Scoring) -> Piece:
    return _piece((tile,), (value,), scoring, meld_items(number)[:1], number, (None,))


@lru_cache(maxsize=2048)
def _onto_run(
    bits: int, spare: int, colour: str, low: int, high: int, jokers: int, number: int, scoring: _Scoring, whole: bool
) -> tuple[Piece, ...]:
    low_end, high_end, room = meld_items(number)
    real = high - low + 1 - jokers
    longest = HIGH_ACE if whole else _LONGEST_CHAIN if spare + jokers == 2 else SHORTEST - 1
    lows = _lines(bits, spare, colour, range(low - 1, 0, -1)[:longest])
    highs = _lines(bits, spare, colour, range(high + 1, HIGH_ACE + 1)[:longest])
    # A short run takes its second joker only after enough real tiles, at either end: such a piece claims both ends.
    sure = spare if real >= TWO_JOKERS_NEED else min(spare, 1 - jokers)
    found = []

    def offer(below: Tiles, above: Tiles, claims: tuple[int, ...]) -> None:
        order = _adding_order(below, above, real, jokers)
        if order is not None:
            tiles = {"low": iter(below), "high": iter(above)}
            places = {"low": iter(range(low - 1, 0, -1)), "high": iter(range(high + 1, HIGH_ACE + 1))}
            added = tuple(next(tiles[end]) for end in order)
            faces = tuple(place_value(next(places[end])) for end in order)
            # Only a joker or an ace can fit both ends.
            ends = tuple(end if tile.number <= ACE else None for tile, end in zip(added, order, strict=True))
            found.append(_piece(added, faces, scoring, claims, number, ends))

    for end, lines in ((low_end, lows), (high_end, highs)):
        for line in lines[1:]:
            used = line.count(JOKER)
            if used <= sure and (len(line) < SHORTEST or used == 2):
                claims = (end, room) if used and sure == 1 else (end,)
                offer(line if end == low_end else (), line if end == high_end else (), claims)
    if whole or sure < spare:
        for below in lows:
            for above in highs:
                used = below.count(JOKER) + above.count(JOKER)
                if (below or above) and (whole or used > sure) and used <= spare:
                    offer(below, above, (low_end, high_end))
    return tuple(found)


def _adding_order(below: Tiles, above: Tiles, real: int, jokers: int) -> tuple[End, ...] | None:
    """An order of ends in which the run is legal after every tile [L1]."""
    if real < 2 * jokers:
        return None
    sides: list[tuple[End, Tiles]] = [("low", below), ("high", above)]
    sides = [side for side in sides if side[1]]
    for end, line in [side for side in sides if side[1][0] != JOKER][:1] or sides:
        joker = line[0] == JOKER
        rest = (below[1:], above) if end == "low" else (below, above[1:])
        if (order := _adding_order(*rest, real + (not joker), jokers + joker)) is not None:
            return (end, *order)
    return None if sides else ()


def _piece(
    tiles: Tiles,
    faces: tuple[int, ...],
    scoring: _Scoring,
    claims: tuple[int, ...] = (),
    meld: int = 0,
    ends: tuple[End | None, ...] = (),
) -> Piece:
    points = [
        scoring.joker if tile == JOKER else ACE_POINTS if scoring.flat_aces and tile.number == ACE else face
        for tile, face in zip(tiles, faces, strict=True)
    ]
    ace = max((scored for tile, scored in zip(tiles, points, strict=True) if tile.number == ACE), default=0)
    items = (*map(ITEM.__getitem__, tiles), *claims)
    return Piece(tiles, items, *Held.of(tiles), sum(points), sum(faces), ace, 0, meld, ends, scoring.joker)
