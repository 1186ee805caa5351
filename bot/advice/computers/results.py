"""What a simulation shows about each player."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, sqrt
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple

from bot.advice.computers.simulation import Outcome

_Z_95 = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    mean: float
    error: float | None  # half the width of the 95% interval; one deal gives none


@dataclass(frozen=True, slots=True)
class Result:
    win_rate: Estimate  # those who tie for the best score share the win
    margin: Estimate  # over the mean of the other players
    ties: int  # hands in which the player shared the best score
    median_turn: float
    slow_turn: float  # the 99th percentile
    slowest_turn: float


def result(deals: Sequence[Sequence[Outcome]], player: int) -> Result:
    """The hands of one deal share their luck, so a deal counts as one observation."""
    turns = sorted(time for deal in deals for hand in deal for time in hand.thinking[player])
    return Result(
        win_rate=_estimate([fmean(_win(hand.scores, player) for hand in deal) for deal in deals]),
        margin=_estimate([fmean(_margin(hand.scores, player) for hand in deal) for deal in deals]),
        ties=sum(0 < _win(hand.scores, player) < 1 for deal in deals for hand in deal),
        median_turn=_percentile(turns, 50),
        slow_turn=_percentile(turns, 99),
        slowest_turn=turns[-1],
    )


def _win(scores: Sequence[int], player: int) -> float:
    return (scores[player] == max(scores)) / scores.count(max(scores))


def _margin(scores: Sequence[int], player: int) -> float:
    return scores[player] - (sum(scores) - scores[player]) / (len(scores) - 1)


def _estimate(values: Sequence[float]) -> Estimate:
    return Estimate(fmean(values), _Z_95 * stdev(values) / sqrt(len(values)) if len(values) > 1 else None)


def _percentile(ordered: Sequence[float], percent: int) -> float:
    return ordered[ceil(len(ordered) * percent / 100) - 1]
