"""Choosing pieces that fit together: branch and bound over the tiles, with every position remembered.

Sets of pieces are integers with a bit for each piece. The tiles left are one integer, with two bits for each item.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from enum import Enum, auto
from math import inf
from typing import NamedTuple

from bot.advice.pieces import ITEM, JOKER_ITEM, Piece
from bot.game.melds import HIGH_ACE
from bot.game.tiles import ACE, ACE_POINTS, Tiles, place_value

NOTHING = -(10**6)  # below any plan's value
_CHEAPEST = place_value(2)
_ACE_VALUES = (ACE_POINTS, place_value(HIGH_ACE), place_value(ACE))
_PIECES_PER_NODE = 4  # indexing this many takes about as long as a node


class Work:
    """A number of nodes that several searches may share. None is no limit."""

    def __init__(self, limit: int | None) -> None:
        self.left = inf if limit is None else limit
        self.exact = True

    def is_spent(self) -> bool:
        """Ask only when there is more to do: a yes marks the answer as inexact."""
        if self.left <= 0:
            self.exact = False
        return self.left <= 0

    @contextmanager
    def part(self, most: int) -> Iterator["Work"]:
        """Work for one question, which is paid for out of this. Its being inexact is for the caller to weigh."""
        part = Work(given := int(min(most, self.left)))
        try:
            yield part
        finally:
            self.left -= given - part.left


class Goal(Enum):
    OUT = auto()  # the most points, using every tile but the one kept
    MOST = auto()  # the most points
    FACE = auto()  # the most face value
    LEAST = auto()  # the fewest points that meet the duties
    ANY = auto()  # the first plan that meets them


class Duty(NamedTuple):
    owed: int
    paid: Sequence[int]  # how much of it each piece pays


class Plan(NamedTuple):
    value: int
    pieces: tuple[Piece, ...]


class _Tile(NamedTuple):
    shift: int
    pieces: int
    worth: int  # what a copy scores; 0 for an ace, which depends on its piece


_Found = tuple[int, tuple[int, ...] | None]  # a value and its pieces, or with None a value that can't be beaten


def preferred(pieces: Iterable[Piece]) -> list[Piece]:
    """The order in which a search should try them."""
    return sorted(pieces, key=lambda piece: (piece.jokers, -piece.points))


def search(
    rack: Tiles,
    pieces: Sequence[Piece],
    goal: Goal,
    work: Work,
    *,
    keep: bool,
    duties: Sequence[Duty] = (),
    face: int = 0,
    floor: int = NOTHING,
) -> Plan | None:
    """The best plan worth more than `floor` that meets the duties, reaches `face`, and with `keep` leaves a tile."""
    work.left -= len(pieces) // _PIECES_PER_NODE
    if not all(any(duty.paid) for duty in duties):
        return None
    return _Search(pieces, goal, work, duties).run(rack, keep, max(face, 0), floor)


class _Search:
    def __init__(self, pieces: Sequence[Piece], goal: Goal, work: Work, duties: Sequence[Duty]) -> None:
        self.pieces, self.goal, self.work, self.duties = pieces, goal, work, duties
        self.out = goal is Goal.OUT
        self.greedy = goal in (Goal.OUT, Goal.MOST, Goal.FACE)
        sign = 1 if self.greedy else -1 if goal is Goal.LEAST else 0
        self.values = [piece.face if goal is Goal.FACE else sign * piece.points for piece in pieces]
        joker_score = pieces[0].joker_score if pieces else 0
        # A joker's face value is at most an ace's, and under a house rule that may be more than it scores.
        self.joker_worth = max(joker_score, ACE_POINTS)
        self.joker_shortfall = self.joker_worth - joker_score
        self.payers = [sum(1 << index for index, paid in enumerate(duty.paid) if paid) for duty in duties]
        self.once: dict[int, int] = {}  # the pieces that use an item
        self.twice: dict[int, int] = {}
        self.natural = 0  # the pieces without a joker
        self.aces = dict.fromkeys(_ACE_VALUES, 0)  # the pieces that pay this much for an ace
        self.seen: dict[tuple[int, int, tuple[int, ...], int, bool], _Found] = {}
        once, twice = self.once, self.twice
        for index, piece in enumerate(pieces):
            bit = 1 << index
            if not piece.jokers:
                self.natural |= bit
            if piece.ace:
                self.aces[piece.ace] |= bit
            for item in piece.items:
                users = once.get(item, 0)
                if users >= bit:
                    twice[item] = twice.get(item, 0) | bit
                once[item] = users | bit

    def run(self, rack: Tiles, keep: bool, face: int, floor: int) -> Plan | None:
        left = sum(1 << 2 * ITEM[tile] for tile in rack)
        alive = (1 << len(self.pieces)) - 1
        for item, users in self.twice.items():
            if left >> 2 * item & 3 < 2:
                alive &= ~users
        if not left >> 2 * JOKER_ITEM:
            alive &= self.natural
        worth = {ITEM[tile]: 0 if tile.number == ACE else tile.penalty for tile in rack}
        if JOKER_ITEM in worth:
            worth[JOKER_ITEM] = self.joker_worth
        tiles = [_Tile(2 * item, self.once.get(item, 0), worth[item]) for item in sorted(worth)]
        owed = tuple(duty.owed for duty in self.duties)
        value, chosen = self._visit(left, alive, tiles, owed, face, keep, floor)
        if chosen is None or value <= floor:
            return None
        return Plan(value, tuple(self.pieces[index] for index in chosen))

    def _visit(
        self, left: int, alive: int, tiles: list[_Tile], owed: tuple[int, ...], face: int, keep: bool, floor: int
    ) -> _Found:
        self.work.left -= 1
        live, most = [], 0
        for tile in tiles:
            shift, users, worth = tile
            if count := left >> shift & 3:
                if alive & users:
                    live.append(tile)
                    most += count * (worth or self._ace_worth(alive & users))
                elif self.out and count > keep:
                    return NOTHING, None
                else:
                    keep = False
                    left -= count << shift
        if most < face or (not live and (keep or owed)):
            return NOTHING, None
        if not live or not (self.greedy or owed or face):
            return 0, ()
        bound = most - _CHEAPEST * keep if self.greedy else 0
        if self.goal is Goal.LEAST:
            bound = -max(0, face - self.joker_shortfall * (left >> 2 * JOKER_ITEM))
        if bound <= floor:
            return bound, None
        key = left, alive, owed, face, keep
        found = self.seen.get(key)
        if found is None or (found[1] is None and found[0] > floor):
            found = self.seen[key] = self._branch(left, alive, live, owed, face, keep, floor, bound)
        return found

    def _branch(
        self,
        left: int,
        alive: int,
        tiles: list[_Tile],
        owed: tuple[int, ...],
        face: int,
        keep: bool,
        floor: int,
        bound: int,
    ) -> _Found:
        """Try each piece for one tile, and then leaving that tile; or each piece that pays one duty."""
        tile: _Tile | None = self._next_tile(alive, tiles)
        assert tile
        options = alive & tile.pieces
        for count, payers in zip(owed, self.payers, strict=False):
            payers &= alive
            if count and (payers.bit_count() <= options.bit_count() or (tile and not self.greedy)):
                tile, options = None, payers
        stop: _Found = (NOTHING, None) if self.out or owed or face else (0, ())
        best, plan = stop
        ceiling = best
        while options:
            index = (options & -options).bit_length() - 1
            options &= options - 1
            piece, value = self.pieces[index], self.values[index]
            rest, fitting = left, alive
            for item in piece.items:
                if item <= JOKER_ITEM:
                    rest -= 1 << 2 * item
                    if rest >> 2 * item & 3:
                        fitting &= ~self.twice.get(item, 0)
                        continue
                fitting &= ~self.once[item]
            still = owed and self._owed_after(owed, index)
            beat = max(floor, best)
            gain, others = self._visit(rest, fitting, tiles, still, max(0, face - piece.face), keep, beat - value)
            if gain == NOTHING:
                pass
            elif others is not None and gain + value > beat:
                best, plan = gain + value, (index, *others)
                if best >= bound:
                    return best, plan
            else:
                ceiling = max(ceiling, gain + value)
            if self.work.is_spent():
                return best, plan
        if tile and not (self.out and left >> tile.shift & 3 > keep):
            rest = left & ~(3 << tile.shift)
            gain, others = self._visit(rest, alive & ~tile.pieces, tiles, owed, face, False, max(floor, best))
            if others is not None and gain > max(floor, best):
                best, plan = gain, others
            ceiling = max(ceiling, gain)
        return (best, plan) if best > floor else (ceiling, None)

    def _ace_worth(self, pieces: int) -> int:
        return next(value for value, paying in self.aces.items() if pieces & paying)

    def _next_tile(self, alive: int, tiles: list[_Tile]) -> _Tile:
        """To go out, the hardest to place. Else one that needs a joker, or the lowest, so that positions recur."""
        natural = alive & self.natural
        real = tiles[:-1] if tiles[0].shift < tiles[-1].shift == 2 * JOKER_ITEM else tiles
        if self.out:
            return min(real, key=lambda tile: ((natural & tile.pieces).bit_count(), (alive & tile.pieces).bit_count()))
        return next((tile for tile in real if not natural & tile.pieces), tiles[0])

    def _owed_after(self, owed: tuple[int, ...], index: int) -> tuple[int, ...]:
        still = tuple(max(0, count - duty.paid[index]) for count, duty in zip(owed, self.duties, strict=True))
        return still if any(still) else ()
