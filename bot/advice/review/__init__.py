"""What a seat missed in a finished hand. Each chance is found from what that seat could see at the time."""

from collections.abc import Sequence
from functools import partial

from bot.advice.review.chances import chances
from bot.advice.review.findings import KINDS, Finding, Miss, Review, position
from bot.advice.review.gifts import gifts
from bot.advice.review.looking import Moment, starts
from bot.advice.review.opinions import Opinions
from bot.advice.review.outs import best_out
from bot.advice.review.repeats import folded
from bot.advice.review.sharing import share_out
from bot.advice.search import Work
from bot.game.scoring import score_sheet
from bot.game.stages import Stage

__all__ = ["REVIEW_LIMIT", "Finding", "Miss", "Review", "position", "review", "review_seat"]

REVIEW_LIMIT = 150_000  # solver nodes for one seat


def review_seat(stages: Sequence[Stage], seat: int, limit: int = REVIEW_LIMIT) -> Review:
    """Ways out may use three fifths of the work, other chances half of what is left, and opinions the rest."""
    budget, is_closed = Work(limit), bool(stages) and stages[0].before.rules.is_closed
    turns = [index for index, stage in enumerate(stages) if stage.is_turn and stage.before.mover == seat]
    with budget.part(limit * 3 // 5) as work:
        # The latest first: should the work run out, they are the likeliest to hold a way out.
        moments = [Moment(index, made) for index in reversed(turns) for made in starts(stages[index])]
        outs, unsettled = share_out(moments, partial(best_out, stages), work)
    found = {index: _missed_out(stages[index], [outs.get(Moment(index, n)) for n in (1, 0)]) for index in turns}
    plain = [index for index in turns if not found[index] and stages[index].after.ended != "out"]
    with budget.part(int(budget.left) // 2) as work:
        lesser, unfinished = share_out([] if is_closed else plain, partial(chances, stages), work)
    found |= lesser
    opinions = Opinions(stages, budget)
    facts = [*folded(found.values()), *gifts(stages, seat)]
    findings = [opinions.added(fact) for fact in sorted(facts, key=_gravity)]
    findings += folded(opinions.takes(index, found[index]) for index in turns)
    findings.sort(key=lambda finding: (finding.stage, finding.made, _gravity(finding)))
    cut_short = {moment.stage for moment in unsettled} | unfinished | opinions.unasked
    return Review(tuple(findings), tuple(sorted(cut_short)), limit - int(budget.left))


def review(stages: Sequence[Stage], seat: int) -> tuple[Finding, ...]:
    """The findings alone: the gravest kind first, then the most points, then the order of play."""
    return tuple(sorted(review_seat(stages, seat).findings, key=_gravity))


def _missed_out(stage: Stage, outs: Sequence[Finding | None]) -> list[Finding]:
    best = max(filter(None, outs), key=lambda out: out.points, default=None)
    if best is None or stage.after.ended != "out":
        return [best] if best else []
    scored = score_sheet(stage.after)[stage.before.mover].points
    return [best._replace(miss=Miss.BETTER_OUT)] if best.points > scored else []


def _gravity(finding: Finding) -> tuple[int, int]:
    return list(KINDS).index(finding.miss), -finding.points
