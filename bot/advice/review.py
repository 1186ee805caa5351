"""What a seat missed in a finished hand. Each chance is found from what that seat could see at the time."""

from collections.abc import Iterator, Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from bot.advice.computers.decide import decide
from bot.advice.computers.levels import Level
from bot.advice.solver import finish, going_out, opening
from bot.advice.turn import after, buys
from bot.game.choices import legal_adds, legal_throws
from bot.game.hand import View
from bot.game.moves import Add, Buy, Draw, Lay, Moves, Take
from bot.game.scoring import score_sheet
from bot.game.stages import Stage
from bot.game.tiles import Tiles


class Miss(IntEnum):
    """The gravest first."""

    OUT = auto()
    BETTER_OUT = auto()  # the seat went out, but not in the way that scores most
    OPENING = auto()
    BUY = auto()
    LAY_OFF = auto()
    GIFT = auto()  # a throw that the next seat took


class Finding(NamedTuple):
    miss: Miss
    stage: int
    made: int  # how many of that turn's moves had been made
    moves: Moves  # what was possible from there; for a gift, the throw
    points: int = 0  # the hand's score by going out, an opening's face value, or what a lay-off scores
    again: int = 0  # how many turns in a row it was missed once more
    opinion: Moves = ()  # what the computer would do there, which is no fact


def review(stages: Sequence[Stage], seat: int) -> tuple[Finding, ...]:
    """The gravest kind first, then the most points, then the order of play."""
    findings: list[Finding] = []
    running: dict[Miss, int] = {}  # the findings that the seat's previous turn made or repeated
    for index, stage in enumerate(stages):
        if not stage.is_turn or stage.before.mover != seat:
            continue
        previous, running = running, {}
        for found in _misses(stages, index):
            place = previous.get(found.miss)
            if place is not None and _repeats(found, findings[place]):
                findings[place] = findings[place]._replace(again=findings[place].again + 1)
            else:
                place = len(findings)
                decision = decide(position(stage, found.made), Level.HARD)
                findings.append(found._replace(opinion=decision.moves if decision else ()))
            running[found.miss] = place
    return tuple(sorted(findings, key=lambda found: (found.miss, -found.points)))


def position(stage: Stage, made: int) -> View:
    """What the mover saw after that many of the turn's moves."""
    return stage.part_way(made).seen_by(stage.before.mover)


def _misses(stages: Sequence[Stage], index: int) -> Iterator[Finding]:
    stage, last = stages[index], len(stages[index].moves) - 1
    # A draw is final, and opens chances of its own; whatever else was done is covered by the turn's start.
    starts = (1, 0) if isinstance(stage.moves[0], Draw) else (0,)
    views = {made: position(stage, made) for made in starts}
    if out := _best_out(views, index):
        if stage.after.ended != "out":
            yield out
        elif out.points > score_sheet(stage.after)[stage.before.mover].points:
            yield out._replace(miss=Miss.BETTER_OUT)
    elif stage.before.mover not in stage.after.opened:
        yield from _first_opening(views, index)
    else:
        yield from _left_on_rack(position(stage, last), index, last)
    if index + 1 < len(stages) and _uses_throw(stages[index + 1]):
        yield Finding(Miss.GIFT, index, last, stage.moves[last:])


def _uses_throw(stage: Stage) -> bool:
    """A tile that only came along with a deep take, and stayed on the rack, was no gift."""
    first = stage.moves[0]
    if not isinstance(first, Take):
        return False
    thrown, rack = stage.before.row[-1], stage.before.racks[stage.before.mover]
    laid = [tile for move in stage.moves if isinstance(move, Lay) for tile in move.tiles]
    return first.depth == 1 or (*laid, *_placed(stage.moves)).count(thrown) > rack.count(thrown)


def _best_out(views: dict[int, View], index: int) -> Finding | None:
    outs = (
        Finding(Miss.OUT, index, made, moves, score_sheet(after(view, moves))[view.mover].points)
        for made, view in views.items()
        if (moves := going_out(view))
    )
    return max(outs, key=lambda out: out.points, default=None)


def _first_opening(views: dict[int, View], index: int) -> Iterator[Finding]:
    for made, view in views.items():
        if moves := opening(view):
            value = sum(meld.value for meld in after(view, moves[:-1]).new_melds)
            yield Finding(Miss.OPENING, index, made, moves[:-1], value)
            return


def _left_on_rack(view: View, index: int, made: int) -> Iterator[Finding]:
    """As the rack stood just before the throw. Jokers are not counted as lay-offs: they are kept on purpose."""
    if purchase := next((moves for _, moves in buys(view) if finish(after(view, moves))), None):
        yield Finding(Miss.BUY, index, made, purchase)
    adds: Moves = ()
    while add := _next_add(after(view, adds), spared=_placed(purchase or ())):
        adds += add
    if adds:
        yield Finding(Miss.LAY_OFF, index, made, adds, after(view, adds).laid[view.mover] - view.laid[view.mover])


def _next_add(view: View, spared: Tiles) -> Moves:
    for number, meld in enumerate(view.melds, 1):
        for tile in view.rack:
            if not tile.is_joker and tile not in spared and meld.ends_for(tile):
                for add in legal_adds(view, number, (tile,)):
                    if legal_throws(after(view, add)):
                        return add
    return ()


def _repeats(found: Finding, first: Finding) -> bool:
    """Whether it is the same chance, still lying there."""
    if found.miss in (Miss.BUY, Miss.LAY_OFF):
        return set(_placed(found.moves)) == set(_placed(first.moves))
    return found.miss is not Miss.GIFT and found.points == first.points


def _placed(moves: Moves) -> Tiles:
    return tuple(move.tile for move in moves if isinstance(move, Add | Buy))
