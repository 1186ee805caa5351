"""Each day's puzzle, from a bank that is never changed, so that no upgrade changes a day's."""

import json
import re
from collections.abc import Iterable, Sequence
from datetime import date
from functools import cache, lru_cache
from importlib.resources import files
from itertools import permutations
from typing import NamedTuple

from bot.advice.puzzles.tricks import Analysis, Trick
from bot.game.hand import Hand
from bot.game.moves import Moves
from bot.game.notation import parse_move
from bot.game.referee import play_all
from bot.game.replay import replay
from bot.game.scoring import Score, score_sheet

BANK = files("bot.advice.puzzles") / "bank.jsonl"  # whole weeks, a line for each day
FIRST_MONDAY = date(2026, 12, 21)
SOLVER = 0  # the seat

_COLOURINGS = tuple(map("".join, permutations("rybk")))


class Puzzle(NamedTuple):
    day: date
    record: str
    hand: Hand
    answer: Moves
    needs: tuple[Trick, ...]

    @property
    def best(self) -> Score:
        return score_sheet(play_all(self.hand, SOLVER, self.answer))[SOLVER]


@lru_cache(maxsize=8)
def puzzle_of(day: date) -> Puzzle:
    """Past either end the bank comes round again, with its colours exchanged."""
    lap, number = divmod((day - FIRST_MONDAY).days, len(_lines()))
    # A stride of 7 changes most of the colours from one lap to the next.
    colours = dict(zip(_COLOURINGS[0], _COLOURINGS[7 * lap % len(_COLOURINGS)], strict=True))
    entry = json.loads(_lines()[number])
    record, answer = (re.sub(r"\b[rybk](?=\d)", lambda c: colours[c[0]], entry[key]) for key in ("record", "answer"))
    moves = tuple(parse_move(move, ()) for move in answer.split("; "))
    return Puzzle(day, record, replay(record).hand, moves, tuple(map(Trick, entry["needs"])))


def bank_text(puzzles: Iterable[tuple[str, Analysis]]) -> str:
    entries = (
        {"needs": analysis.needs, "answer": "; ".join(map(str, analysis.best.moves)), "record": record}
        for record, analysis in puzzles
    )
    return "".join(json.dumps(entry) + "\n" for entry in entries)


@cache
def _lines() -> Sequence[str]:
    return BANK.read_text("utf-8").splitlines()
