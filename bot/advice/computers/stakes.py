"""What a hand is played for: points, since a match is won on totals, and in the last hand the place."""

from collections.abc import Sequence
from math import prod, tanh
from typing import NamedTuple

from bot.game.match import MAX_HANDS, Match

_WINNING_HAND = 150  # points; a leader this near the target may well reach it
_FOR_FIRST = 0.8  # the part of a place's worth that only the winner gets; the rest is for each rival beaten

Totals = tuple[int, ...]


class Stakes(NamedTuple):
    point: float  # what each point of margin is worth
    place: float  # what the first place is worth more than the last

    def worth(self, margin: float, leads: Sequence[float]) -> float:
        """Of a margin over the rivals' mean, with the `worth` of the lead over each of them."""
        chances = [(1 + lead) / 2 for lead in leads]
        place = _FOR_FIRST * prod(chances) + (1 - _FOR_FIRST) * sum(chances) / len(chances)
        return self.point * margin + self.place * (place - 0.5)


# The network is fitted to these, so a change needs a refit.
FULL_TABLE = Stakes(point=1 / 350, place=1)
HEAD_TO_HEAD = Stakes(point=1 / 1200, place=1)
LAST_HAND = Stakes(point=1 / 2500, place=1.5)


def stakes_of(seats: int, totals: Totals | None) -> Stakes:
    """`totals` are given in a match's last hand only."""
    return LAST_HAND if totals else HEAD_TO_HEAD if seats == 2 else FULL_TABLE


def worth(margin: float, doubt: float) -> float:
    """What a lead over one rival is worth, from -1 to 1, if it may be off by about `doubt` points."""
    return tanh(margin / doubt)


def last_hand_totals(match: Match) -> Totals | None:
    """The totals so far, if the hand in play is the match's last or may well be."""
    hands, target = match.length.hands, match.length.target
    if target is None:
        return match.totals if len(match.sheets) + 1 >= hands else None
    may_end = max(match.totals) + _WINNING_HAND >= target or len(match.sheets) + 1 >= MAX_HANDS
    return match.totals if may_end else None
