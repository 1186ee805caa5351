"""The other seats, as far as they can be judged from a view."""

from collections import Counter
from functools import cached_property
from itertools import combinations
from statistics import fmean
from typing import NamedTuple

from bot.advice.computers.knowledge import known_racks, thrown_by, unseen
from bot.advice.computers.piles import Pile, split
from bot.advice.computers.stakes import Totals, stakes_of
from bot.game.hand import View
from bot.game.moves import Add, Buy, Lay
from bot.game.tiles import ACE, COLOURS, JOKER, NUMBERED, Tile, Tiles, kinds

TYPICAL_PENALTY = 8
_LIKELY_TWIN = 0.2  # another seat may have been dealt the twin, which shows only at the end
_NOTHING = Pile()


class Rival(NamedTuple):
    """Its points are those before the doubling that all seats share."""

    opened: bool
    held: int  # how many tiles
    earned: int  # on the table, and for the twin
    score: float  # the likely one, were the hand to end now
    ahead: float = 0  # of the mover, on totals, in a match's last hand
    known: Pile = _NOTHING  # what it is known to hold
    jokers: int = 0  # likewise
    ready: int = 0  # the value of the melds in `known`
    just_opened: bool = False  # so it has had no chance to reach into the row
    idle: int = 0  # turns since it put a tile on the table


class Rivals:
    def __init__(self, view: View, totals: Totals | None = None) -> None:
        """`totals` are given in a match's last hand only."""
        known = known_racks(view)
        others = [(view.mover + step) % view.seats for step in range(1, view.seats)]
        self.stakes = stakes_of(view.seats, totals)
        self.seats = [_rival(view, seat, known[seat], totals) for seat in others]  # in the order of play
        self.next = self.seats[0]
        self.next_thrown = thrown_by(view, others[0])
        self.score = fmean(rival.score for rival in self.seats)
        self.best_score = max(rival.score + rival.ahead for rival in self.seats)
        self.best_earned = max(rival.earned + rival.ahead for rival in self.seats)
        self.opened = sum(rival.opened for rival in self.seats)
        self.urgency = max(rival.opened / rival.held for rival in self.seats)

        out_of_sight = unseen(view)
        hidden = out_of_sight - kinds(tile for rack in known for tile in rack)
        self.unseen = Pile.of(out_of_sight.elements())
        self.hidden = Pile.of(hidden.elements())
        self.hidden_jokers = hidden[JOKER]
        self.hidden_count = max(1, hidden.total())
        self.melds = [MeldChances(known[seat], len(view.racks[seat]), hidden) for seat in others]

    @cached_property
    def next_melds(self) -> dict[Tile, float]:
        """For each numbered tile, the chance that the next seat holds two that make a meld with it."""
        return {tile: self.melds[0][tile] for tile in NUMBERED}


class MeldChances(dict[Tile, float]):
    """For each tile that is asked about, the chance that one rival holds two that make a meld with it."""

    def __init__(self, known: Tiles, held: int, hidden: Counter[Tile]) -> None:
        share = (held - len(known)) / max(1, hidden.total())
        self._holds = {tile: min(1.0, count * share) for tile, count in hidden.items()} | dict.fromkeys(known, 1.0)

    def __missing__(self, tile: Tile) -> float:
        if tile.is_joker:
            return 1.0
        holds, lacks = self._holds.get, 1.0
        for one, other in _PAIRS[tile]:
            lacks *= 1 - holds(one, 0) * holds(other, 0)
        self[tile] = 1 - lacks
        return 1 - lacks


def capped(view: View, points: float) -> float:
    """[S6], for points that the atu has yet to double."""
    times = 1 + view.is_doubled
    return view.rules.capped(round(points * times)) / times


def _rival(view: View, seat: int, known: Tiles, totals: Totals | None) -> Rival:
    rules, opened, held, pile = view.rules, seat in view.opened, len(view.racks[seat]), Pile.of(known)
    may_hide_twin = rules.atu_bonus == "dealt" and view.twin is None
    hidden_twin = round(_LIKELY_TWIN * rules.twin_bonus) * may_hide_twin
    earned = view.laid[seat] + rules.twin_bonus * (view.twin == seat) + hidden_twin
    cost = sum(map(rules.cost_of, known)) + TYPICAL_PENALTY * (held - len(known)) if opened else rules.unopened_cost
    built = [step.turn for step in view.history if step.seat == seat and isinstance(step.move, Lay | Add | Buy)]
    return Rival(
        opened,
        held,
        earned,
        score=capped(view, earned - cost),
        ahead=(totals[seat] - totals[view.mover]) / (1 + view.is_doubled) if totals else 0,
        known=pile,
        jokers=known.count(JOKER),
        ready=split(pile).value,
        just_opened=opened and all(view.turn - meld.turn < view.seats for meld in view.melds if meld.owner == seat),
        idle=(view.turn - built[-1]) // view.seats if built else 0,
    )


def _pairs(tile: Tile) -> list[Tiles]:
    line = [Tile(tile.colour, number) for number in (*range(ACE, 14), ACE)]
    alike = [Tile(colour, tile.number) for colour in COLOURS if colour != tile.colour]
    runs = [run for low in range(len(line) - 2) if tile in (run := line[low : low + 3])]
    return [*(tuple(other for other in run if other != tile) for run in runs), *combinations(alike, 2)]


_PAIRS = {tile: _pairs(tile) for tile in NUMBERED}
