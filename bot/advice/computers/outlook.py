"""How good a position is for the seat to move: measured in features, and weighed by a small fitted network."""

from math import tanh
from statistics import fmean

from bot.advice.computers import piles
from bot.advice.computers.knowledge import openings
from bot.advice.computers.network import Network
from bot.advice.computers.piles import ACES, BIT, TENS, Pile, Split, split
from bot.advice.computers.rivals import Rivals
from bot.game.hand import View
from bot.game.referee import STRICT_TAKE_RACK
from bot.game.tiles import Tile, Tiles

# How far off the guess at a rival's score tends to be, in points.
_DOUBT_OPENED = 22
_DOUBT_UNOPENED = 12


def worth(margin: float, doubt: float) -> float:
    """What a lead over one rival is worth, from -1 to 1: mostly whether it wins, partly by how much."""
    return 0.6 * tanh(margin / doubt) + 0.4 * tanh(margin / 300)


class Outlook:
    """The position after a throw from `view`, or with no throw, the position in which the seat is about to draw."""

    def __init__(self, view: View, rivals: Rivals, network: Network) -> None:
        self.view, self.rivals, self.network, self.rules = view, rivals, network, view.rules
        self.opened = view.mover in view.opened or bool(view.new_melds)
        self.earned = view.laid[view.mover] + view.rules.twin_bonus * (view.twin == view.mover)
        self.rack = Pile.of(view.rack)
        self.jokers = len(view.rack) - self.rack.size
        self.adds, self.buys = openings(view)
        self.ends_hand = len(view.rack) == 1 or not view.stock

    def value(self, throw: Tile | None) -> float:
        if throw is None or not self.ends_hand:
            return self.network.weigh(self.features(throw))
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
            *self._opening_chances(rack, jokers, melds),
        ]

    def _score(self, rack: Pile, jokers: int) -> int:
        cost = rack.penalty + self.rules.joker_cost * jokers if self.opened else self.rules.unopened_cost
        return self.rules.capped(self.earned - cost)

    def _standing(self, rack: Pile, jokers: int, melds: Split) -> tuple[float, ...]:
        rivals, bonus, score = self.rivals, self.rules.out_bonus, self._score(rack, jokers)
        if_we_go_out = tanh((self.earned + bonus + melds.value + self.rules.joker_score * jokers - rivals.score) / 100)
        if_they_do = tanh((score - rivals.earned - bonus - 7 * rivals.held) / 100)
        stuck, chance = self._out_chance(rack, jokers, melds.loose) if self.opened else (None, 0)
        return (
            self.opened,
            (self.earned - rivals.earned) / 200,
            (score - rivals.score) / 200,
            tanh((score - rivals.score) / 60),
            if_we_go_out,
            if_they_do,
            self.earned / 200,
            stuck == 0,
            stuck == 1,
            stuck == 2,
            chance,
            chance * if_we_go_out,
            rivals.urgency * if_they_do,
        )

    def _out_chance(self, rack: Pile, jokers: int, loose: Pile) -> tuple[int, float]:
        """How many tiles have nowhere to go, and roughly the chance of going out with the next draw."""
        table, paired, outs = self.adds | self.buys, piles.partners(loose.once), piles.outs(loose.once)
        stuck = loose.among(~table)
        atu = self.view.atu
        if self.rules.atu_pull and stuck > 1 and (loose.once & paired if atu.is_joker else BIT[atu] & outs):
            stuck = 0 if stuck <= 3 else stuck - 2  # a pull needs no draw, so a third tile is the throw
        if jokers and loose.once & paired and stuck > 1:
            stuck -= 2
        if stuck == 0:
            return 0, 1
        if stuck == 1:
            outs = table | piles.outs(rack.once) & ~outs | (paired if jokers else 0)
        elif stuck > 3 or rack.size + jokers < 3:
            outs = 0
        return stuck, self.rivals.hidden.among(outs) / self.rivals.hidden_count

    def _opening_chances(self, rack: Pile, jokers: int, melds: Split) -> tuple[float, float]:
        """Roughly the chance that the next draw makes an opening, and whether the rack holds one already."""
        if self.opened:
            return 0, 0
        loose, tens = melds.loose.once, melds.loose.once & TENS
        half_runs, half_sets = loose & piles.run_partners(loose), loose & piles.set_partners(loose)
        by_joker = 75 if half_sets & ACES else 30 if tens & piles.partners(tens) else 15 if half_runs | half_sets else 5

        def opens(value: int, makes_run: bool = False, makes_set: bool = False, jokers: int = jokers) -> bool:
            no_run = not (melds.has_run or makes_run)
            no_set = self.rules.opening_needs == "run_and_set" and not (melds.has_set or makes_set)
            shaped = no_run + no_set <= jokers and bool(half_runs or not no_run) and bool(half_sets or not no_set)
            return shaped and melds.value + value + jokers * by_joker >= self.rules.opening_points

        if opens(0):
            return 0, 1
        runs, sets = piles.run_outs(loose), piles.set_outs(loose)
        longer = piles.outs(rack.once) & ~runs & ~sets
        outs = (
            runs * opens(15, makes_run=True)
            | (runs & TENS) * opens(30, makes_run=True)
            | sets * opens(15, makes_set=True)
            | (sets & TENS) * opens(30, makes_set=True)
            | (sets & ACES) * opens(75, makes_set=True)
            | longer * opens(5)
            | (longer & (TENS | ACES)) * opens(10)
        )
        count = self.rivals.hidden.among(outs) + self.rivals.hidden_jokers * opens(0, jokers=jokers + 1)
        return 5 * count / self.rivals.hidden_count, 0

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
