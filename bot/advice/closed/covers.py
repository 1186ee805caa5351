"""How many of a rack's tiles fit into melds that fill a board, some places being left open.

A pile is an integer with two bits for each numbered tile, so taking tiles out is a subtraction. A score is
`places * 16 + tiles held`, and a set of scores is an integer with those bits set, so adding a meld is a shift.
"""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache, reduce
from operator import or_
from typing import NamedTuple

from bot.game.boards import BOARD_SIZE, FRAMES, Recipe
from bot.game.tiles import NUMBERED, Tile, Tiles, by_number

# Tiles that can share a meld lie close together, which keeps the number of part-used piles small.
_UNIT = {tile: 1 << 2 * index for index, tile in enumerate(sorted(NUMBERED, key=by_number))}

_EVERY = sum(_UNIT.values())
_PLACE = 16
_WITHIN_BOARD = (1 << _PLACE * (BOARD_SIZE + 1)) - 1
_LONGEST = 5  # any longer run is several shorter ones
_REMEMBERED = 1 << 13


def pile_of(tiles: Iterable[Tile]) -> int:
    """Jokers are left out."""
    return sum(_UNIT.get(tile, 0) for tile in tiles)


def size_of(pile: int) -> int:
    return pile.bit_count() + (pile & _EVERY << 1).bit_count()


def _faces(pile: int) -> int:
    return (pile | pile >> 1) & _EVERY


class _Choice(NamedTuple):
    """Melds of one length that use the same held tiles."""

    used: int
    score: int
    lacking: int  # the open places of them all
    frame: Tiles  # one of them


class Covers:
    """The search for one recipe."""

    def __init__(self, recipe: Recipe) -> None:
        self._frames = {pile_of(t): t for t, meld in FRAMES.items() if len(t) <= _LONGEST and recipe.allows(meld)}
        self._usable = 3 * reduce(or_, self._frames)
        self._near = {unit: reduce(or_, (f for f in self._frames if f & unit), 0) for unit in _UNIT.values()}
        self._blanks = [_Choice(0, _PLACE * n, _faces(self._usable), ()) for n in set(map(len, self._frames.values()))]
        self._choices = cache(self._find_choices)  # bounded by the patterns of a tile's neighbours
        self._scores = lru_cache(_REMEMBERED)(self._find_scores)
        self._lacking = lru_cache(_REMEMBERED)(self._find_lacking)

    def usable(self, pile: int) -> int:
        """How many tiles are of a kind that the recipe allows: a quick limit on `most`."""
        return size_of(pile & self._usable)

    def most(self, pile: int, places: int = BOARD_SIZE) -> int:
        """The most tiles that fit into melds with that many places in all."""
        return (self._scores(pile & self._usable) >> _PLACE * places & (1 << _PLACE) - 1).bit_length() - 1

    def outs(self, pile: int, places: int = BOARD_SIZE) -> int:
        """The tiles of which one more would fit."""
        return self._lacking(pile & self._usable, _PLACE * places + self.most(pile, places))

    def frames(self, pile: int, places: int = BOARD_SIZE) -> Iterator[Tiles]:
        """The melds of one way to fit the most. A meld of which nothing is held is empty."""
        score, pile = _PLACE * places + self.most(pile, places), pile & self._usable
        while score:
            choice = max(self._steps(pile, score), key=_fullness)
            yield choice.frame
            pile, score = pile - choice.used, score - choice.score

    def _find_choices(self, first: int, held: int) -> list[_Choice]:
        """What the pile's first tile can do: stay loose, or join a meld with all the others that fit it."""
        found: dict[tuple[int, int], _Choice] = {}
        for bits, frame in self._frames.items():
            if bits & first:
                used = bits & held
                score = _PLACE * len(frame) + used.bit_count()
                known = found.get((used, score), _Choice(used, score, 0, frame))
                found[used, score] = known._replace(lacking=known.lacking | bits - used)
        return [*found.values(), _Choice(first, 0, 0, ())]

    def _next(self, pile: int) -> list[_Choice]:
        if not pile:
            return self._blanks
        faces = _faces(pile)
        first = faces & -faces
        return self._choices(first, faces & self._near[first])

    def _find_scores(self, pile: int) -> int:
        scores = int(not pile)
        if pile:
            for used, score, _, _ in self._next(pile):
                scores |= self._scores(pile - used) << score
        else:
            for blank in self._blanks * (BOARD_SIZE // 3):
                scores |= scores << blank.score
        return scores & _WITHIN_BOARD

    def _steps(self, pile: int, score: int) -> list[_Choice]:
        """The choices from which the score can still be reached."""
        scores = self._scores
        return [c for c in self._next(pile) if c.score <= score and scores(pile - c.used) >> score - c.score & 1]

    def _find_lacking(self, pile: int, score: int) -> int:
        lacking = 0
        for choice in self._steps(pile, score) if score else ():
            lacking |= choice.lacking | self._lacking(pile - choice.used, score - choice.score)
        return lacking


def _fullness(choice: _Choice) -> tuple[int, int]:
    """A meld with fewer open places reads better on a rack; a tile is left loose before it starts one alone."""
    places, held = divmod(choice.score, _PLACE)
    return (held - places if held > 1 else -_LONGEST - places), held
