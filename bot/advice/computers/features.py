"""A position in numbers: the network's inputs, each scaled to about 0 to 1.

The weights depend on their order and their scales.
"""

from bot.advice.computers import piles
from bot.advice.computers.opening import Nearness, nearness
from bot.advice.computers.piles import ACES, BIT, TENS, Pile, Split, split
from bot.advice.computers.position import Position
from bot.advice.computers.stakes import LAST_HAND
from bot.game.referee import STRICT_TAKE_RACK
from bot.game.tiles import Tile

Numbers = tuple[float, ...]

_EMPTY_SEAT = (0,) * 21
# Which rival sits next, across and before, by the number of seats.
_AROUND = {2: (0, None, None), 3: (0, None, 1), 4: (0, 1, 2)}


class Features:
    """The position after a throw, or with no throw, the position in which the seat is about to draw."""

    def __init__(self, position: Position, throw: Tile | None) -> None:
        self.position, self.throw = position, throw
        self.view, self.rules, self.rivals = position.view, position.rules, position.rivals
        self.rack = position.rack.less(BIT[throw]) if throw else position.rack
        self.jokers = position.jokers - bool(throw and throw.is_joker)
        self.held = len(self.view.rack) - bool(throw)
        self.melds = split(self.rack)
        self.loose = self.melds.loose
        self.outs, self.partners = piles.outs(self.loose.once), piles.partners(self.loose.once)
        self.fits = position.adds | position.buys
        self.score = position.score(throw)
        self.hope = position.earned + self.melds.value + self.rules.joker_score * self.jokers  # with all that laid
        self.offered = throw if self.view.row or self.rules.first_discard == "live" else None  # if it may be taken
        self.row = (*position.row, self.offered) if self.offered else position.row
        self.row_pile = position.row_pile.plus(Pile(BIT[self.offered])) if self.offered else position.row_pile

    def numbers(self) -> list[float]:
        numbers = [*self._standing(), *self._rack(), *self._draws(), *self._opening(), *self._row(), *self._throw()]
        for index in _AROUND[self.view.seats]:
            numbers += _EMPTY_SEAT if index is None else self._rival(index)
        return [*numbers, *self._setting()]

    def _standing(self) -> Numbers:
        rivals, opened, if_out = self.rivals, self.position.opened, self.hope + self.rules.out_bonus
        lead_if_out = _squashed(if_out - rivals.best_score)
        stuck, chance = self._out_chance() if opened else (None, 0)
        return (
            self.throw is None,
            rivals.stakes == LAST_HAND,
            opened,
            self.position.earned / 200,
            (self.score - rivals.score) / 200,
            _squashed(self.score - rivals.best_score, 60),
            _squashed(self.hope - rivals.best_earned),
            lead_if_out,
            if_out / 300 if self.jokers and opened else 0,  # a close on the joker would score it again
            *(stuck == count for count in range(4)),
            chance,
            chance * lead_if_out,
            rivals.urgency * (self.hope - self.score) / 100,
        )

    def _out_chance(self) -> tuple[int, float]:
        """How many tiles have nowhere to go, and roughly the chance of going out with the next draw."""
        atu, outs, has_pair = self.view.atu, self.outs, self.loose.once & self.partners
        stuck = self.loose.among(~self.fits)
        if self.rules.atu_pull and stuck > 1 and (has_pair if atu.is_joker else BIT[atu] & outs):
            stuck = 0 if stuck <= 3 else stuck - 2  # a pull needs no draw, so a third tile is the throw
        if self.jokers and has_pair and stuck > 1:
            stuck -= 2
        if stuck == 0:
            return 0, 1
        if stuck == 1:
            outs = self.fits | piles.outs(self.rack.once) & ~outs | (self.partners if self.jokers else 0)
        elif stuck > 3 or self.held < 3:
            outs = 0
        return stuck, self._chance(outs)

    def _rack(self) -> Numbers:
        position, melds, loose, held = self.position, self.melds, self.loose, self.held
        live = self.rivals.hidden.once & self.outs
        waiting = sum(bool(live & ~piles.outs(loose.once & ~bit)) for bit in piles.each(loose.once & self.partners))
        atu = BIT[self.view.atu] if position.opened and self.rules.atu_pull else 0
        return (
            held / 10,
            held == 1,
            held == 2,
            held == 3,
            self.rack.penalty / 100,
            self.jokers,
            self.jokers > 0 and position.opened,
            melds.value / 50,
            melds.has_run,
            melds.has_set,
            0 if position.opened else max(0, self.rules.opening_points - melds.value) / 45,
            loose.size / 10,
            loose.among(~self.partners & ~position.adds) / 5,
            loose.among(position.adds) / 2,
            loose.among(position.near) / 2,
            (self.rack.once & position.buys).bit_count(),
            loose.twice.bit_count() / 3,
            piles.penalty(loose.once & self.partners) / 50,
            waiting / 5,
            loose.among(ACES) / 2,
            loose.among(TENS) / 4,
            bool(atu & self.outs),
            bool(atu & self.partners),
        )

    def _draws(self) -> Numbers:
        """What the next draw may bring."""
        loose, outs, adds, buys = self.loose.once, self.outs, self.position.adds, self.position.buys
        runs, sets, longer = piles.run_outs(loose), piles.set_outs(loose), piles.outs(self.rack.once) & ~outs
        wanted = (runs, sets, runs & TENS, sets & TENS, sets & ACES, longer, adds, buys, outs & adds, outs & buys)
        return (
            *[10 * self._chance(bits) for bits in wanted],
            2 * self._chance(piles.run_partners(loose)),
            2 * self._chance(piles.set_partners(loose)),
            4 * self._chance(piles.partners(loose & (TENS | ACES)) & (TENS | ACES)),
            (self.rivals.unseen.among(outs) - self.rivals.hidden.among(outs)) / 10,  # on a rival's rack
        )

    def _opening(self) -> Numbers:
        near = Nearness() if self.position.opened else nearness(self.rack, self.jokers, self.rivals, self.rules)
        return near.is_ready, near.joker_opens, 5 * near.in_one, 30 * near.in_two, near.gain / 5

    def _row(self) -> Numbers:
        pile, loose, outs = self.row_pile, self.loose.once, piles.outs(self.row_pile.once)
        usable = self._usable(self.rack, self.jokers, self.held)
        depths = self._depths(usable)
        twin = BIT[self.view.atu] if self.rules.atu_bonus == "laid" and self.view.twin is None else 0
        return (
            len(self.row) / 15,
            usable.bit_count() / 5,
            *self._take(depths[0]),
            *self._take(depths[-1]),
            (split(pile.plus(self.rack)).value - self.melds.value) / 100,
            split(pile).value / 100,
            piles.penalty(pile.once & self.position.adds) / 30,
            bool(pile.once & self.position.buys),
            pile.among(ACES) / 2,
            4 * self._chance(outs),
            4 * self._chance(piles.outs(pile.once | loose) & ~outs & ~self.outs),
            (loose & outs).bit_count() / 3,
            (pile.once & self.outs).bit_count() / 3,
            (pile.once & self.partners).bit_count() / 8,
            bool(twin & self.rack.once),
            bool(twin & pile.once),
            bool(twin & loose & self.partners),
            bool(twin & self.outs & self.rivals.hidden.once),
        )

    def _take(self, depth: int) -> Numbers:
        if not depth:
            return 0, 0, 0, 0
        melds = self._after_take(self.rack, depth)
        stuck = melds.loose.among(~self.fits)
        more_stuck = stuck - self.loose.among(~self.fits)
        return depth / 15, (melds.value - self.melds.value) / 100, more_stuck / 10, 1 / max(1, stuck)

    def _throw(self) -> Numbers:
        if not self.offered:
            return (0,) * 10
        position, bit, outs = self.position, BIT[self.offered], piles.outs(self.row_pile.once)
        unwanted = self.rivals.next_thrown
        return (
            self.rules.cost_of(self.offered) / 20,
            bool(bit & position.adds),
            bool(bit & position.near),
            self.offered.is_joker or bool(bit & position.buys),
            bool(bit & piles.outs(self.rack.once)),
            bool(bit & outs),
            10 * self._chance(outs & ~piles.outs(position.row_pile.once)),
            bool(bit & unwanted),
            bool(bit & piles.set_partners(unwanted)),
            bool(bit & piles.run_partners(unwanted)),
        )

    def _rival(self, index: int) -> Numbers:
        rival, reach, bonus = self.rivals.seats[index], self.position.reaches[index], self.rules.out_bonus
        danger = gift = 0.0
        if self.offered:
            danger = self.rivals.melds[index][self.offered]
            gift, reach = danger * self.rules.cost_of(self.offered), reach.after(danger)
        depth = self._depths(self._usable(rival.known, rival.jokers, rival.held))[0]
        return (
            1,
            rival.opened,
            rival.just_opened,
            min(rival.idle, 4) / 4,
            rival.held / 10,
            1 / rival.held,
            rival.held < STRICT_TAKE_RACK,
            rival.known.size / 10,
            rival.jokers,
            rival.ready / 50,
            rival.known.among(self.fits) / 2,
            rival.earned / 200,
            _squashed(self.hope - rival.earned - rival.ahead),
            _squashed(self.score - rival.earned - rival.ahead - bonus - 7 * rival.held),  # if it goes out
            _squashed(self.hope + bonus - rival.score - rival.ahead),  # if we do
            danger,
            gift / 10,
            reach.depth / 10 if self._may_reach(rival.held) else 0,
            depth / 15,
            (self._after_take(rival.known, depth).value - rival.ready) / 100 if depth else 0,
            10 * self._chance(piles.outs(rival.known.once)),
        )

    def _setting(self) -> Numbers:
        rivals, rules, stock, seats = self.rivals, self.rules, len(self.view.stock), self.view.seats
        shut = not self.position.opened
        return (
            rivals.opened / 3,
            rivals.urgency,
            rivals.hidden_jokers / 2,
            stock / 40,
            1 / (1 + stock / seats),
            stock < seats,
            min(1, stock / rivals.hidden_count),
            rules.deep_take == "strict",
            shut and rules.opening_needs == "run_and_set",
            rules.joker_layoff != "no",
            rules.atu_pull,
            rules.out_bonus / 100,
            rules.loss_cap * (1 + self.view.is_doubled) / 2,
            self.jokers * (rules.joker_score - 50) / 50,
            self.jokers * (rules.joker_cost - 50) / 50,
            shut * (rules.unopened_cost - 100) / 200,
            (seats - 1 - rivals.opened) * (rules.unopened_cost - 100) / 400,
        )

    def _chance(self, bits: int) -> float:
        """That a hidden tile is one of these."""
        return self.rivals.hidden.among(bits) / self.rivals.hidden_count

    def _may_reach(self, held: int) -> bool:
        return self.rules.deep_take == "free" or held >= STRICT_TAKE_RACK

    def _usable(self, rack: Pile, jokers: int, held: int) -> int:
        """The tiles of the row for which a rack could probably reach."""
        if not self._may_reach(held):
            return 0
        is_free = self.rules.deep_take == "free"
        helpers = rack.once | self.row_pile.once if is_free else rack.once
        usable = piles.outs(helpers) | (piles.partners(helpers) if jokers else 0) | (self.fits if is_free else 0)
        return usable & self.row_pile.once

    def _depths(self, usable: int) -> list[int]:
        """Where those tiles lie, the deepest first, or just a 0."""
        if not usable:
            return [0]
        return [len(self.row) - index for index, tile in enumerate(self.row) if BIT[tile] & usable]

    def _after_take(self, rack: Pile, depth: int) -> Split:
        return split(rack.plus(Pile.of(self.row[-depth:])))


def _squashed(points: float, scale: float = 100) -> float:
    """From -1 to 1, and a half at `scale`."""
    return points / (scale + abs(points))
