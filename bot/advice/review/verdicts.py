"""Whether a hand was lost in the deal or in the play."""

from collections.abc import Sequence
from statistics import fmean

from bot.advice.review.findings import Verdict
from bot.advice.review.looking import look
from bot.advice.review.worth import Scales
from bot.advice.search import Work
from bot.game.choices import legal_throws
from bot.game.hand import Hand
from bot.game.moves import Draw
from bot.game.scoring import score_sheet
from bot.game.stages import Stage

_TELLING = 30  # points, before the doubling; less explains no result
_OF_THE_GAP = 0.25  # the least part of the gap to the winner that a cause must explain


def deal_edge(stages: Sequence[Stage], seat: int, work: Work) -> int:
    """How much more the seat's first position was worth than the others', each as its own seat saw it."""
    firsts = [stage for stage in stages if stage.is_turn][: stages[0].before.seats]
    worths = {stage.before.mover: _worth(stage, work) for stage in firsts}
    own = worths.pop(seat, None)
    return round(own - fmean(worths.values())) if worths and own is not None else 0


def verdict(end: Hand, seat: int, deal: int, cost: int) -> Verdict | None:
    """`cost` is that of all the seat's findings of weight."""
    if end.ended not in ("out", "stock"):
        return None
    points = [score.points for score in score_sheet(end)]
    if points[seat] == max(points):
        return Verdict.WON
    least = max(_TELLING * (1 + end.is_doubled), _OF_THE_GAP * (max(points) - points[seat]))
    if -deal >= least:
        return Verdict.BOTH if cost >= least else Verdict.DEAL
    return Verdict.PLAY if cost >= least else Verdict.NEITHER


def _worth(stage: Stage, work: Work) -> float:
    view = look(stage, 0, work)
    lines = [(throw,) for throw in legal_throws(view)] if view.progress.got_tile else [(Draw(),)]
    return max(map(Scales(view, work).worth, lines), default=0)
