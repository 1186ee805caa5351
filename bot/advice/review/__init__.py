"""What a seat's decisions cost it in a finished hand. Each is weighed from what that seat could see at the time."""

from collections.abc import Sequence
from functools import partial
from statistics import fmean

from bot.advice.review.chances import chances
from bot.advice.review.costs import costed
from bot.advice.review.findings import OPINIONS, WEIGHTY, Finding, Miss, Review, Verdict, gravity, position
from bot.advice.review.gifts import by_take, gifts
from bot.advice.review.grades import Grade, grades
from bot.advice.review.hindsight import with_hindsight
from bot.advice.review.looking import Moment, starts
from bot.advice.review.opinions import Opinions
from bot.advice.review.outs import best_out
from bot.advice.review.repeats import folded
from bot.advice.review.sharing import share_out
from bot.advice.review.verdicts import deal_edge, verdict
from bot.advice.search import Work
from bot.game.scoring import score_sheet
from bot.game.stages import Stage

__all__ = [
    "OPINIONS",
    "REVIEW_LIMIT",
    "WEIGHTY",
    "Finding",
    "Miss",
    "Review",
    "Verdict",
    "position",
    "review",
    "review_seat",
]

REVIEW_LIMIT = 220_000  # solver nodes for one seat


def review_seat(stages: Sequence[Stage], seat: int, limit: int = REVIEW_LIMIT) -> Review:
    """Ways out may use a third of the work, other chances a quarter of what is left, and the weighing the rest."""
    budget, turns = Work(limit), _turns(stages, seat)
    if not turns:
        judged = verdict(stages[-1].after, seat, 0, 0) if stages else None
        return Review((), verdict=Verdict.NO_TURN if judged is Verdict.NEITHER else judged)
    outs, facts, cut_short = _facts(stages, turns, budget)
    deal = deal_edge(stages, seat, budget)
    for gift in gifts(stages, seat):
        facts[gift.stage].append(gift)
    opinions, weighed = Opinions(stages, budget), dict[int, list[Grade]]()
    # The gravest first, should the work run out.
    for index in sorted(turns, key=lambda index: min(map(gravity, facts[index]), default=(len(Miss), 0))):
        if (graded := grades(stages, index, outs[index], opinions, budget)) is not None:
            weighed[index] = graded
            facts[index] = costed(stages, index, facts[index], graded, budget)
    told = [[with_hindsight(stages, found) for found in facts[index]] for index in turns]
    findings = folded([found for found in turn if found.miss is not Miss.GIFT] for turn in told)
    findings += by_take([found for turn in told for found in turn if found.miss is Miss.GIFT])
    findings = [opinions.added(found) for found in sorted(findings, key=gravity)]
    findings.sort(key=lambda found: (found.stage, found.made, gravity(found)))
    unweighed = tuple(index for index in turns if index not in weighed)
    cost = sum(found.cost for turn in told for found in turn if found.cost >= WEIGHTY)
    return Review(
        tuple(findings),
        tuple(sorted(cut_short | opinions.unasked)),
        work=limit - int(budget.left),
        loss=fmean([sum(grade.cost for grade in graded) for graded in weighed.values()] or [0]),
        deal=deal,
        verdict=None if unweighed else verdict(stages[-1].after, seat, deal, cost),
        unweighed=unweighed,
    )


def review(stages: Sequence[Stage], seat: int) -> tuple[Finding, ...]:
    """The facts alone, with no costs: the gravest kind first, then the most points, then the order of play."""
    budget = Work(REVIEW_LIMIT)
    _outs, facts, _cut_short = _facts(stages, _turns(stages, seat), budget)
    findings = [*folded(facts.values()), *by_take(list(gifts(stages, seat)))]
    return tuple(map(Opinions(stages, budget).added, sorted(findings, key=gravity)))


def _turns(stages: Sequence[Stage], seat: int) -> list[int]:
    return [index for index, stage in enumerate(stages) if stage.is_turn and stage.before.mover == seat]


def _facts(
    stages: Sequence[Stage], turns: Sequence[int], budget: Work
) -> tuple[dict[int, list[Finding]], dict[int, list[Finding]], set[int]]:
    """By stage, the ways out and the chances that were missed; and the stages that were not searched to the end."""
    with budget.part(int(budget.left) // 3) as work:
        # The latest first: should the work run out, they are the likeliest to hold a way out.
        moments = [Moment(index, made) for index in reversed(turns) for made in starts(stages[index])]
        ways, unsettled = share_out(moments, partial(best_out, stages), work)
    outs = {index: [way for made in (1, 0) if (way := ways.get(Moment(index, made)))] for index in turns}
    found = {index: _missed_out(stages[index], outs[index]) for index in turns}
    plain = [index for index in turns if not found[index] and stages[index].after.ended != "out"]
    plain = [index for index in plain if not stages[index].before.rules.is_closed]
    with budget.part(int(budget.left) // 4) as work:
        lesser, unfinished = share_out(plain, partial(chances, stages), work)
    return outs, found | lesser, {moment.stage for moment in unsettled} | unfinished


def _missed_out(stage: Stage, outs: Sequence[Finding]) -> list[Finding]:
    best = max(outs, key=lambda out: out.points, default=None)
    if best is None or stage.after.ended != "out":
        return [best] if best else []
    scored = score_sheet(stage.after)[stage.before.mover].points
    return [best._replace(miss=Miss.BETTER_OUT)] if best.points > scored else []
