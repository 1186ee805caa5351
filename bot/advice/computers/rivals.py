"""The other seats, as far as they can be judged from a view."""

from functools import cached_property
from itertools import combinations
from math import prod
from statistics import fmean
from typing import NamedTuple

from bot.advice.computers.knowledge import known_racks, thrown_by, unseen
from bot.advice.computers.piles import Pile, split
from bot.game.hand import View
from bot.game.tiles import ACE, COLOURS, JOKER, NUMBERED, Tile, Tiles, kinds

TYPICAL_PENALTY = 8
_LIKELY_TWIN = 0.2  # another seat may have been dealt the twin, which shows only at the end


class Rival(NamedTuple):
    opened: bool
    held: int  # how many tiles
    earned: int  # on the table, and for the twin
    score: int  # the likely one, were the hand to end now


class Rivals:
    def __init__(self, view: View) -> None:
        known = known_racks(view)
        self.seats = [_rival(view, seat, known[seat]) for seat in range(view.seats) if seat != view.mover]
        self.earned = fmean(rival.earned for rival in self.seats)
        self.score = fmean(rival.score for rival in self.seats)
        self.held = fmean(rival.held for rival in self.seats)
        self.opened = fmean(rival.opened for rival in self.seats)
        self.urgency = max(rival.opened / rival.held for rival in self.seats)

        self._hidden = unseen(view) - kinds(tile for rack in known for tile in rack)
        self.hidden = Pile.of(self._hidden.elements())
        self.hidden_jokers = self._hidden[JOKER]
        self.hidden_count = max(1, self._hidden.total())

        following = (view.mover + 1) % view.seats
        self._next_known = known[following]
        self.next = _rival(view, following, self._next_known)
        self.next_pile = Pile.of(self._next_known)
        self.next_jokers = self._next_known.count(JOKER)
        self.next_ready = split(self.next_pile).value
        self.next_thrown = thrown_by(view, following)

    @cached_property
    def next_melds(self) -> dict[Tile, float]:
        """For each numbered tile, the chance that the next seat holds two that make a meld with it."""
        share = (self.next.held - len(self._next_known)) / self.hidden_count
        holds = {tile: min(1.0, self._hidden[tile] * share) for tile in NUMBERED} | dict.fromkeys(self._next_known, 1.0)
        return {tile: 1 - prod([1 - holds[one] * holds[other] for one, other in _PAIRS[tile]]) for tile in NUMBERED}


def _rival(view: View, seat: int, known: Tiles) -> Rival:
    opened, held = seat in view.opened, len(view.racks[seat])
    may_hide_twin = view.rules.atu_bonus == "dealt" and view.twin is None
    hidden_twin = round(_LIKELY_TWIN * view.rules.twin_bonus) * may_hide_twin
    earned = view.laid[seat] + view.rules.twin_bonus * (view.twin == seat) + hidden_twin
    cost = sum(map(view.rules.cost_of, known)) + TYPICAL_PENALTY * (held - len(known))
    score = earned - cost if opened else earned - view.rules.unopened_cost
    return Rival(opened, held, earned, view.rules.capped(score))


def _pairs(tile: Tile) -> list[Tiles]:
    line = [Tile(tile.colour, number) for number in (*range(ACE, 14), ACE)]
    alike = [Tile(colour, tile.number) for colour in COLOURS if colour != tile.colour]
    runs = [run for low in range(len(line) - 2) if tile in (run := line[low : low + 3])]
    return [*(tuple(other for other in run if other != tile) for run in runs), *combinations(alike, 2)]


_PAIRS = {tile: _pairs(tile) for tile in NUMBERED}
