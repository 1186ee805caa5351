"""What makes a way out hard to see, and how hard a position is."""

from collections.abc import Iterator
from enum import StrEnum, auto
from itertools import combinations
from typing import NamedTuple

from bot.advice.search import Duty, Goal, Work
from bot.advice.strays import Strays
from bot.advice.turn import Turn, after, purchases
from bot.game.choices import legal_takes
from bot.game.hand import View
from bot.game.melds import HIGH_ACE, tile_at
from bot.game.moves import Add, Lay, Move, Moves, PullAtu, Take, Throw
from bot.game.referee import is_legal
from bot.game.scoring import score_sheet
from bot.game.tiles import COLOURS, Tile, Tiles

TRICK_WEIGHT = 4
DECOY_WEIGHT = 2


class Trick(StrEnum):
    """The values are in the bank."""

    DEEP_TAKE = auto()
    BUY = auto()
    ATU = auto()
    SPLIT = auto()  # a tile leaves a ready run for a set
    JOKER_CLOSE = auto()


class Way(NamedTuple):
    points: int
    tricks: frozenset[Trick]  # those that it may use
    moves: Moves

    @property
    def tiles(self) -> int:
        """How many it puts on the table."""
        counts = (len(m.tiles) if isinstance(m, Lay) else not isinstance(m, Take | PullAtu | Throw) for m in self.moves)
        return sum(counts)


class Analysis(NamedTuple):
    best: Way  # of those that score most, the one with the fewest tiles
    needs: tuple[Trick, ...]  # without any one of these, the best score is out of reach
    has_decoy: bool  # another way goes out, for less

    @property
    def difficulty(self) -> int:
        return self.best.tiles + TRICK_WEIGHT * len(self.needs) + DECOY_WEIGHT * self.has_decoy


def analyse(view: View) -> Analysis | None:
    """Exactly, under the classic rules. None if the seat can't go out without drawing."""
    ways = list(_ways(view))
    if not ways:
        return None
    best = max(ways, key=lambda way: (way.points, -way.tiles, -len(way.moves)))
    needs = tuple(trick for trick in Trick if all(trick in way.tricks for way in ways if way.points == best.points))
    return Analysis(best, needs, any(way.points < best.points for way in ways))


def obvious_points(view: View) -> int:
    """The score for laying the biggest meld again and again and adding what fits, or 0 if that doesn't go out."""
    starts = [view] if view.progress.got_tile else [after(view, (take,)) for take in legal_takes(view)[:1]]
    ends = (_lay_obvious(start, jokers_wait) for start in starts for jokers_wait in (True, False))
    lasts = (end for end in ends if len(end.rack) == 1 and is_legal(end, end.mover, Throw(*end.rack)))
    return max((score_sheet(after(end, (Throw(*end.rack),)))[end.mover].points for end in lasts), default=0)


def _ways(view: View) -> Iterator[Way]:
    """The best for each choice of take, atu, jokers bought, last tile, and whether runs may be split."""
    for start, used in _starts(view):
        for buys, bought in purchases(after(view, start)):
            for splits in (False, True):
                turn = Turn(bought, Goal.OUT, Work(None))
                if not splits:
                    _keep_runs_whole(turn)
                for on_joker in (False, True)[: 1 + any(tile.is_joker for tile in bought.rack)]:
                    if plan := turn.solve(on_joker=on_joker):
                        laying = turn.moves(plan.pieces)
                        last = Throw(*after(bought, laying).rack)
                        moves = (*start, *buys, *laying, last)
                        more = {Trick.BUY: bool(buys), Trick.SPLIT: splits, Trick.JOKER_CLOSE: last.tile.is_joker}
                        tricks = frozenset(trick for trick, is_used in (used | more).items() if is_used)
                        yield Way(score_sheet(after(view, moves))[view.mover].points, tricks, moves)


def _starts(view: View) -> Iterator[tuple[Moves, dict[Trick, bool]]]:
    strays = Strays(view)
    gets: list[Moves] = [(), *((take,) for take in legal_takes(view))]
    for get in gets:
        for pull in ((), (PullAtu(),)):
            got = after(view, get + pull)
            if got.progress.got_tile and not strays.are_too_many(got.rack):
                yield get + pull, {Trick.DEEP_TAKE: len(got.progress.taken) > 1, Trick.ATU: bool(pull)}


def _keep_runs_whole(turn: Turn) -> None:
    rack, melds = turn.view.rack, turn.view.melds
    bound = {tile for run in _ready_runs(rack) for tile in run if rack.count(tile) == 1}
    kept = [melds[p.meld - 1].is_run if p.meld else bool(p.low) for p in turn.pieces]
    kept = [is_run or bound.isdisjoint(p.tiles) for p, is_run in zip(turn.pieces, kept, strict=True)]
    turn.pieces = [piece for piece, keep in zip(turn.pieces, kept, strict=True) if keep]
    turn.duties = [Duty(owed, [p for p, keep in zip(paid, kept, strict=True) if keep]) for owed, paid in turn.duties]


def _ready_runs(rack: Tiles, jokers: Tiles = ()) -> Iterator[Tiles]:
    """Of every length, with at most one of the jokers."""
    for colour in COLOURS:
        for low, end in combinations(range(1, HIGH_ACE + 2), 2):
            run = [tile_at(colour, place) for place in range(low, end)]
            missing = [tile for tile in run if tile not in rack]
            if 3 <= len(run) < HIGH_ACE and len(missing) <= len(jokers[:1]):
                yield tuple(jokers[0] if tile in missing else tile for tile in run)


def _lay_obvious(view: View, jokers_wait: bool) -> View:
    while True:
        rack = view.rack
        jokers = tuple(tile for tile in rack if tile.is_joker)
        plain = [*_ready_runs(rack), *_ready_sets(view, ())]
        wild = [*_ready_runs(rack, jokers), *_ready_sets(view, jokers)]
        adds = [Add(n, tile, "high") for tile in rack for n in range(1, len(view.melds) + 1)]
        adds += [Add(add.meld, add.tile, "low") for add in adds]
        lays = [[Lay(meld) for meld in sorted(melds, key=len, reverse=True)] for melds in (plain, wild)]
        moves: list[Move] = [*lays[0], *adds, *lays[1]] if jokers_wait else [*lays[1], *adds]
        move = next((move for move in moves if is_legal(view, view.mover, move)), None)
        if move is None:
            return view
        view = after(view, (move,))


def _ready_sets(view: View, jokers: Tiles) -> Iterator[Tiles]:
    for number in range(1, HIGH_ACE):
        held = (*(tile for colour in COLOURS if (tile := Tile(colour, number)) in view.rack), *jokers[:1])
        for size in (4, 3):
            yield from combinations(held, size)
