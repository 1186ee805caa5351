"""A small network gives each seat its odds, and they are scaled to sum to 1."""

import json
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from math import tanh
from operator import mul
from typing import NamedTuple

from bot.advice.chances.inputs import inputs
from bot.game.effects import apply
from bot.game.hand import Hand, View
from bot.game.match import MAX_HANDS, Match
from bot.game.scoring import score_sheet

WEIGHTS = files("bot.advice.chances") / "weights.json"  # a `Network` for "melded" remi, and one for "closed"

_LEAST = 0.002  # nothing is certain while tiles are hidden
_LEADERS_PACE = {2: 180, 3: 170, 4: 150}  # points a hand towards a target, by seats
_CLOSED_PACE = 1.6  # times as many

Chances = tuple[float, ...]  # by seat; those who tie share the win


class Network(NamedTuple):
    bias: float
    units: Sequence[tuple[float, float, Sequence[float]]]  # each rectifier's output weight, bias and input weights

    def odds(self, values: Sequence[float]) -> float:
        level = sum(out * max(0, bias + sum(map(mul, weights, values))) for out, bias, weights in self.units)
        return max(_LEAST, (1 + tanh((self.bias + level) / 2)) / 2)


def hand_chances(hand: Hand) -> Chances:
    """Of the hand's best score, as a turn begins. Any seat's view of the hand gives the same."""
    if hand.ended:
        return shares([0] * hand.seats if hand.ended == "redeal" else [score.points for score in score_sheet(hand)])
    return _estimate(hand.seen_by(None), (0,) * hand.seats, 0)


def match_chances(hand: Hand, match: Match) -> Chances:
    """Of first place. Once the hand has ended, the match has its sheet."""
    if match.is_over:
        return shares(match.totals)
    later = _hands_left(match, hand.rules.is_closed) - (not hand.ended)
    return _estimate(hand.seen_by(None), match.totals, later)


def chances_through(start: Hand, played: Hand) -> list[Chances]:
    """`hand_chances` at the start of each turn that `played` has come to from `start`."""
    return [hand_chances(hand) for hand in turn_starts(start, played)]


def turn_starts(start: Hand, played: Hand) -> list[Hand]:
    hands, hand = [start], start
    for step in played.history[len(start.history) :]:
        hand = apply(hand, step.seat, step.move)
        if hand.turn != hands[-1].turn:
            hands.append(hand)
    return hands


def shares(points: Sequence[int]) -> Chances:
    return tuple((each == max(points)) / points.count(max(points)) for each in points)


def _hands_left(match: Match, is_closed: bool) -> float:
    """With the one in play."""
    if match.length.target is None:
        return match.length.hands - len(match.sheets)
    pace = _LEADERS_PACE[match.seats] * (_CLOSED_PACE if is_closed else 1)
    return min(max(1, (match.length.target - max(match.totals)) / pace), MAX_HANDS - len(match.sheets))


def _estimate(view: View, totals: Sequence[int], later_hands: float) -> Chances:
    network = _fitted()["closed" if view.rules.is_closed else "melded"]
    odds = [network.odds(values) for values in inputs(view, totals, later_hands)]
    return tuple(each / sum(odds) for each in odds)


@cache
def _fitted() -> dict[str, Network]:
    return {game: Network(*network) for game, network in json.loads(WEIGHTS.read_bytes()).items()}
