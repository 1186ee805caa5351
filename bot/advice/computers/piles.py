"""Numbered tiles as bits, for judging many racks quickly: 16 bits a colour, bit n for the number n, 14 a high ace."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from bot.game.melds import HIGH_ACE
from bot.game.tiles import ACE, COLOURS, FACES, NUMBERED, Tile

_LANE = 16
_WIDTH = _LANE * len(COLOURS)
_EVERY_COLOUR = sum(1 << shift for shift in range(0, _WIDTH, _LANE))
_ACE_GAP = HIGH_ACE - ACE
_REMEMBERED = 512  # one decision asks about the same piles many times

# A joker has no bit.
BIT = dict.fromkeys(FACES, 0) | {tile: 1 << _LANE * COLOURS.index(tile.colour) + tile.number for tile in NUMBERED}
EVERY = sum(BIT.values())
ACES = _EVERY_COLOUR << ACE
TENS = sum(_EVERY_COLOUR << place for place in range(10, HIGH_ACE + 1))
_HIGH_ACES = _EVERY_COLOUR << HIGH_ACE


class Pile(NamedTuple):
    once: int = 0  # the tiles of which it has a copy
    twice: int = 0

    @classmethod
    def of(cls, tiles: Iterable[Tile]) -> "Pile":
        once = twice = 0
        for tile in tiles:
            twice |= once & BIT[tile]
            once |= BIT[tile]
        return cls(once, twice)

    def plus(self, other: "Pile") -> "Pile":
        return Pile(self.once | other.once, self.twice | other.twice | self.once & other.once)

    def less(self, bits: int) -> "Pile":
        return Pile(self.once & ~bits | self.twice & bits, self.twice & ~bits)

    def among(self, bits: int) -> int:
        return (self.once & bits).bit_count() + (self.twice & bits).bit_count()

    @property
    def size(self) -> int:
        return self.once.bit_count() + self.twice.bit_count()

    @property
    def penalty(self) -> int:
        return penalty(self.once) + penalty(self.twice)


class Split(NamedTuple):
    """A pile as melds without jokers, and the rest."""

    value: int
    has_run: bool
    has_set: bool
    loose: Pile


@lru_cache(_REMEMBERED)
def split(pile: Pile) -> Split:
    """Runs first or sets first, whichever is worth more: an estimate, many times faster than the solver."""
    if not pile.once & outs(pile.once):
        return Split(0, False, False, pile)
    return max(_split(pile, (True, False, True)), _split(pile, (False, True, False)), key=lambda found: found.value)


def _split(pile: Pile, passes: tuple[bool, ...]) -> Split:
    value, has_run, has_set = 0, False, False
    for seeks_runs in passes:
        if seeks_runs:
            line = _with_high_aces(pile.once)
            if starts := line & line >> 1 & line >> 2:
                places = starts | starts << 1 | starts << 2
                value, has_run, pile = value + _run_value(places), True, pile.less(_tiles_at(places))
        elif bits := pile.once & set_outs(pile.once):
            value, has_set, pile = value + penalty(bits), True, pile.less(bits)
    return Split(value, has_run, has_set, pile)


def each(bits: int) -> Iterator[int]:
    while bits:
        yield bits & -bits
        bits &= bits - 1


def penalty(bits: int) -> int:
    return _run_value(bits) + 20 * (bits & ACES).bit_count()


@lru_cache(_REMEMBERED)
def outs(bits: int) -> int:
    """The tiles that make a meld with two of these."""
    return run_outs(bits) | set_outs(bits)


def run_outs(bits: int) -> int:
    line = _with_high_aces(bits)
    return _tiles_at(line << 1 & line << 2 | line >> 1 & line >> 2 | line << 1 & line >> 1)


def set_outs(bits: int) -> int:
    first, second, third = _recoloured(bits)
    return (first & second | first & third | second & third) & EVERY


def partners(bits: int) -> int:
    """The tiles that are two thirds of a meld with one of these."""
    return run_partners(bits) | set_partners(bits)


def run_partners(bits: int) -> int:
    line = _with_high_aces(bits)
    return _tiles_at(line << 1 | line >> 1 | line << 2 | line >> 2)


def set_partners(bits: int) -> int:
    first, second, third = _recoloured(bits)
    return (first | second | third) & EVERY


def _recoloured(bits: int) -> tuple[int, int, int]:
    twice_over = bits | bits << _WIDTH
    return twice_over >> _LANE, twice_over >> 2 * _LANE, twice_over >> 3 * _LANE


def _run_value(places: int) -> int:
    return 5 * (places.bit_count() + (places & TENS).bit_count())


def _with_high_aces(bits: int) -> int:
    return bits | (bits & ACES) << _ACE_GAP


def _tiles_at(places: int) -> int:
    return (places | (places & _HIGH_ACES) >> _ACE_GAP) & EVERY
