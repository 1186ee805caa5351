"""How good a position is for the seat to move: measured in features, and weighed by a small fitted network."""

from math import tanh
from statistics import fmean

from bot.advice.computers import piles
from bot.advice.computers.knowledge import openings
from bot.advice.computers.network import weigh
from bot.advice.computers.piles import ACES, BIT, TENS, Pile, Split, split
from bot.advice.computers.rivals import Rivals
from bot.game.hand import View
from bot.game.referee import STRICT_TAKE_RACK
from bot.game.scoring import LOSS_CAP, NEVER_OPENED, TWIN_BONUS
from bot.game.tiles import JOKER_POINTS, Tile, Tiles

# How far off the guess at a rival's score tends to be, in points.
_DOUBT_OPENED = 22
_DOUBT_UNOPENED = 12


def worth(margin: float, doubt: float) -> float:
    """What a lead over one rival is worth, from -1 to 1: mostly whether it wins, partly by how much."""
    return 0.6 * tanh(margin / doubt) + 0.4 * tanh(margin / 300)


class Outlook:
    """The position after a throw from `view`, or with no throw, the position in which the seat is about to draw."""

    def __init__(self, view: View, rivals: Rivals) -> None:
        self.view, self.rivals, self.rules = view, rivals, view.rules
        self.opened = view.mover in view.opened or bool(view.new_melds)
        self.earned = view.laid[view.mover] + TWIN_BONUS * (view.twin == view.mover)
        self.rack = Pile.of(view.rack)
        self.jokers = len(view.rack) - self.rack.size
        self.adds, self.buys = openings(view)

    def value(self, throw: Tile | None) -> float:
        if throw is None or (len(self.view.rack) > 1 and self.view.stock):
            return weigh(self.features(throw))
        return fmean(
            worth(self.final_score(throw) - rival.score, _DOUBT_OPENED if rival.opened else _DOUBT_UNOPENED)
            for rival in self.rivals.seats
        )

    def final_score(self, throw: Tile) -> int:
        """For a throw that ends the hand, before the doubling that all seats share."""
        score = self._score(self.rack.less(BIT[throw]), self.jokers - throw.is_joker)
        return (score + self.rules.out_bonus) * (1 + throw.is_joker) if len(self.view.rack) == 1 else score

    def danger(self, throw: Tile) -> float:
        """The chance that the next seat can use the tile."""
        if throw.is_joker or (self.rivals.next.opened and BIT[throw] & self.adds):
            return 1.0
        return self.rivals.next_melds[throw]

    def features(self, throw: Tile | None) -> list[float]:
        """The network's inputs, each scaled to about 0 to 1. The weights depend on their order and their scales."""
        rack = self.rack.less(BIT[throw]) if throw else self.rack
        jokers = self.jokers - bool(throw and throw.is_joker)
        melds = split(rack)
        row = (*self.view.row, throw) if throw else self.view.row
        return [
            throw is None,
            *self._standing(rack, jokers, melds),
            *self._rack(rack, jokers, melds),
            *self._outs(rack, melds.loose),
            *self._row(row[self.rules.first_discard == "dead" :], rack, jokers, melds),
            *self._throw(throw, rack),
            *self._setting(),
        ]

    def _score(self, rack: Pile, jokers: int) -> int:
        score = self.earned - rack.penalty - JOKER_POINTS * jokers if self.opened else self.earned + NEVER_OPENED
        return max(score, LOSS_CAP) if self.rules.loss_cap else score

    def _standing(self, rack: Pile, jokers: int, melds: Split) -> tuple[float, ...]:
        rivals, bonus, score = self.rivals, self.rules.out_bonus, self._score(rack, jokers)
        return (
            self.opened,
            (self.earned - rivals.earned) / 200,
            (score - rivals.score) / 200,
            tanh((score - rivals.score) / 60),
            tanh((self.earned + bonus + melds.value + JOKER_POINTS * jokers - rivals.score) / 100),  # if we go out
            tanh((score - rivals.earned - bonus - 7 * rivals.held) / 100),  # if they do
            self.earned / 200,
        )

    def _rack(self, rack: Pile, jokers: int, melds: Split) -> tuple[float, ...]:
        held, loose = rack.size + jokers, melds.loose
        paired = piles.partners(loose.once)
        return (
            held / 10,
            held == 1,
            held == 2,
            held == 3,
            rack.penalty / 100,
            jokers,
            jokers > 0 and self.opened,
            melds.value / 50,
            melds.has_run,
            melds.has_set,
            0 if self.opened else max(0, self.rules.opening_points - melds.value) / 45,
            loose.size / 10,
            loose.among(~paired & ~self.adds) / 5,
            loose.among(self.adds) / 2,
            (rack.once & self.buys).bit_count(),
            loose.twice.bit_count() / 3,
            piles.penalty(loose.once & paired) / 50,
        )

    def _outs(self, rack: Pile, loose: Pile) -> list[float]:
        runs, sets = piles.run_outs(loose.once), piles.set_outs(loose.once)
        longer = piles.outs(rack.once) & ~runs & ~sets
        hidden, count = self.rivals.hidden, self.rivals.hidden_count
        wanted = (runs, sets, (runs | sets) & TENS, sets & ACES, longer, self.adds, self.buys)
        return [
            *(10 * hidden.among(bits) / count for bits in wanted),
            2 * hidden.among(piles.partners(loose.once)) / count,
        ]

    def _row(self, row: Tiles, rack: Pile, jokers: int, melds: Split) -> tuple[float, ...]:
        rivals, pile = self.rivals, Pile.of(row)
        depth, after = self._deepest_take(row, pile, rack, jokers, rack.size + jokers)
        next_depth, next_after = self._deepest_take(row, pile, rivals.next_pile, rivals.next_jokers, rivals.next.held)
        likely_depth = 0.0
        if self.rules.deep_take == "free" or rivals.next.held >= STRICT_TAKE_RACK:
            for place, tile in enumerate(reversed(row), 1):
                likely_depth += rivals.next_melds.get(tile, 1) * (place - likely_depth)
        twin = BIT[self.view.atu] if self.rules.atu_bonus == "laid" and self.view.twin is None else 0
        return (
            len(row) / 15,
            depth / 15,
            (after.value - melds.value) / 100,
            (after.loose.size - melds.loose.size) / 10,
            next_depth / 15,
            (next_after.value - rivals.next_ready) / 100,
            likely_depth / 10,
            (split(pile.plus(rivals.next_pile)).value - rivals.next_ready) / 100,
            (split(pile.plus(rack)).value - melds.value) / 100,
            bool(rack.once & twin),
            bool(pile.once & twin),
        )

    def _deepest_take(self, row: Tiles, pile: Pile, rack: Pile, jokers: int, held: int) -> tuple[int, Split]:
        """How deep a rack could reach into the row, and the melds that it would then hold."""
        strict = self.rules.deep_take == "strict"
        if strict and held < STRICT_TAKE_RACK:
            return 0, split(rack)
        helpers = rack.once if strict else rack.once | pile.once
        usable = piles.outs(helpers) | (piles.partners(helpers) if jokers else 0)
        if not strict:
            usable |= self.adds | self.buys
        start = next((index for index, tile in enumerate(row) if BIT[tile] & usable or tile.is_joker), len(row))
        return len(row) - start, split(rack.plus(Pile.of(row[start:])))

    def _throw(self, throw: Tile | None, rack: Pile) -> tuple[float, ...]:
        if throw is None:
            return (0,) * 6
        bit, danger, unwanted = BIT[throw], self.danger(throw), self.rivals.next_thrown
        return (
            danger,
            danger * throw.penalty / 20,
            bool(bit & (unwanted | piles.set_partners(unwanted))),
            bool(bit & piles.run_partners(unwanted)),
            throw.is_joker or bool(bit & self.buys),
            bool(bit & piles.outs(rack.once)),
        )

    def _setting(self) -> tuple[float, ...]:
        rivals, rules, stock = self.rivals, self.rules, len(self.view.stock)
        return (
            rivals.next.opened,
            rivals.opened,
            rivals.next.held / 10,
            rivals.urgency,
            rivals.next_pile.size / 10,
            rivals.next_ready / 50 + rivals.next_jokers,
            rivals.hidden_jokers / 2,
            stock / 40,
            1 / (1 + stock / self.view.seats),
            rules.deep_take == "strict",
            rules.opening_needs == "run_and_set" and not self.opened,
            rules.joker_layoff != "no",
            rules.out_bonus / 100,
            (self.view.seats - 2) / 2,
        )
