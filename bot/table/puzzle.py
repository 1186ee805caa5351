"""A member's try at the daily puzzle, and their streak."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from itertools import groupby
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.advice.computers.levels import Level
from bot.advice.puzzles.bank import SOLVER, Puzzle, puzzle_of
from bot.game.moves import Draw
from bot.game.scoring import score_sheet
from bot.table.exercise import Exercise, private_table
from bot.table.night import MORNING
from bot.table.seating import computers
from bot.table.state import Member, Player

DAY = timedelta(days=1)


@dataclass(frozen=True)
class Attempt(Exercise):
    """Only going out ends it, so that a stray tap on a tile never spends the one try."""

    day: date

    @classmethod
    def begin(cls, day: date, member: Member) -> "Attempt":
        hand = puzzle_of(day).hand
        players = (Player(*member), *computers([Level.NORMAL] * (hand.seats - 1)))
        return cls(private_table(hand, players, assistance=False), SOLVER, day)

    @property
    def puzzle(self) -> Puzzle:
        return puzzle_of(self.day)

    @property
    def misses_the_point(self) -> bool:
        if self.is_over:
            return self.table.drafted.ended != "out"
        return any(isinstance(move, Draw) for moves in self.played for move in moves)

    @property
    def points(self) -> int:
        return score_sheet(self.table.drafted)[self.seat].points


class Streak(NamedTuple):
    current: int
    longest: int
    solved: int
    tried: int

    @classmethod
    def on(cls, day: date, tries: Mapping[date, bool]) -> "Streak":
        """`tries` says which were solved. A day that is still untried breaks nothing."""
        solved = sorted(tried for tried, is_solved in tries.items() if is_solved and tried <= day)
        runs = [list(run) for _start, run in groupby(enumerate(solved), lambda s: s[1] - s[0] * DAY)]
        is_alive = bool(solved) and solved[-1] == (day if day in tries else day - DAY)
        longest = max(map(len, runs), default=0)
        return cls(len(runs[-1]) if is_alive else 0, longest, len(solved), sum(tried <= day for tried in tries))


class Result(NamedTuple):
    day: date
    points: int | None  # None if they gave up
    is_solved: bool
    streak: Streak
    next_at: int | None  # when the next puzzle comes; None once it has


def day_at(now: float, zone: str) -> date:
    return datetime.fromtimestamp(now, ZoneInfo(zone)).date()


def opens_at(day: date, zone: str) -> int:
    return int(datetime.combine(day, time(), ZoneInfo(zone)).timestamp())


def morning_of(day: date, zone: str) -> int:
    """When it is posted. Until then the last day's can be finished, by whoever began it before midnight."""
    return int(datetime.combine(day, MORNING, ZoneInfo(zone)).timestamp())
