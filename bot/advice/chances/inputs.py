"""What the network is told about each seat. A change here needs a refit."""

from collections.abc import Sequence
from math import sqrt

from bot.advice.chances.signs import signs
from bot.game.hand import View
from bot.game.rules import MAX_SEATS, MIN_SEATS

_LATER_HAND = 1.4  # its variance over a plain hand's: it may be doubled


def inputs(view: View, totals: Sequence[int], later_hands: float) -> list[list[float]]:
    """For the best total once `later_hands` more have been played. A hand that has ended is in the totals."""
    standings, seats, table = signs(view)
    times = 0 if view.ended else 1 + view.is_doubled
    # The more there is to come, the less a lead and the hand in play count.
    spread = sqrt(times**2 + _LATER_HAND * later_hands)
    weight, unit = times / spread, spread * (250 if view.rules.is_closed else 100)
    points = [(total + times * standing) / unit for total, standing in zip(totals, standings, strict=True)]
    size = [view.seats == count for count in range(MIN_SEATS, MAX_SEATS + 1)]
    found = []
    for seat in range(view.seats):
        rivals = sorted(set(range(view.seats)) - {seat}, key=lambda rival: (-points[rival], seats[rival]))
        leads = [points[seat] - points[rival] for rival in rivals]
        field = [sum(values) / len(rivals) for values in zip(*(seats[rival] for rival in rivals), strict=True)]
        weighed = (weight * sign for sign in (1, *seats[seat], *seats[rivals[0]], *field, *table))
        found.append([*size, leads[0], sum(leads) / len(leads), *weighed])
    return found
