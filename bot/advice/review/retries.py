"""How a turn that is tried again compares with the one that was played."""

from typing import NamedTuple

from bot.advice.review.costs import reason
from bot.advice.review.findings import Finding, Miss, Why, position
from bot.advice.review.grades import Grade, grades
from bot.advice.review.looking import Moment, starts
from bot.advice.review.opinions import Opinions
from bot.advice.review.outs import best_out
from bot.advice.search import Work
from bot.game.moves import Moves
from bot.game.stages import Stage

_FOR_A_WAY_OUT = 8_000  # solver nodes
_FOR_A_TURN = 50_000


class Comparison(NamedTuple):
    gain: int | None  # points, over the turn that was played; None if the work ran out
    left: int = 0  # what the computer's play is still worth more
    made: int = 0  # how many moves came before the new turn's costliest decision
    better: Moves = ()  # what the computer would do there
    why: Why | None = None


def resumes_at(stage: Stage, finding: Finding) -> int:
    """How many of the turn's moves stand when a finding is tried again: all that came before its decision."""
    if finding.miss in (Miss.GIFT, Miss.THROW):
        return finding.made
    return min(finding.made, 0 if stage.before.progress.got_tile else 1)


def compare(played: Stage, retried: Stage, made: int) -> Comparison:
    """The two turns share their first `made` moves."""
    old, new = _graded(played), _graded(retried)
    if old is None or new is None:
        return Comparison(None)
    gain = round(sum(grade.cost for grade in old) - sum(grade.cost for grade in new))
    if not (open_to_change := [grade for grade in new if grade.made >= made]):
        return Comparison(gain)
    worst = max(open_to_change, key=lambda grade: grade.cost)
    why = reason(retried, position(retried, worst.made), worst)
    return Comparison(gain, round(sum(grade.cost for grade in open_to_change)), worst.made, worst.better, why)


def _graded(stage: Stage) -> list[Grade] | None:
    work, outs = Work(_FOR_A_TURN), []
    for made in starts(stage):
        with work.part(_FOR_A_WAY_OUT) as part:
            outs.append(best_out([stage], Moment(0, made), part))
    return grades([stage], 0, [out for out in outs if out], Opinions([stage], work), work)
