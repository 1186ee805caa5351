"""A tabu search over all the rounds at once. Players are numbered from 0.

A plan costs more for each repeated meeting and for each uneven share of empty seats. Both costs grow with the count,
so what can't be avoided is spread.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations
from random import Random

from bot.league.seating.sizes import FULL_TABLE

Rounds = list[list[list[int]]]

_REPEAT = 100_000  # more than any distances can add up to
_UNEVEN = 2 * _REPEAT
_PLAYERS_A_STEP = 12
_TABU_STEPS = (2, 8)


class Search:
    """`met` counts earlier meetings, and `short` each player's earlier empty seats. Both are used up."""

    def __init__(self, rounds: Rounds, met: list[list[int]], short: list[int], by_standing: bool) -> None:
        self._rounds = rounds
        self._short = short
        self._by_standing = by_standing
        # What one more meeting of two players would cost.
        self._price = [
            [_REPEAT * count + by_standing * abs(a - b) for b, count in enumerate(row)] for a, row in enumerate(met)
        ]
        self._table_of = [{player: table for table in tables for player in table} for tables in rounds]
        self._spots = [(number, player) for number in range(len(rounds)) for player in range(len(short))]
        self._tabu_until = [[0] * len(short) for _ in rounds]
        self._cost = 0
        for table in (table for tables in rounds for table in tables):
            for player in table:
                short[player] += FULL_TABLE - len(table)
            for a, b in combinations(table, 2):
                self._meet(a, b)
        meetings = sum(len(table) * (len(table) - 1) // 2 for tables in rounds for table in tables)
        self._floor = _REPEAT * _fewest_repeats([count for a, row in enumerate(met) for count in row[:a]], meetings)

    def run(self, effort: int, chance: Random) -> Rounds:
        """The best plan among about `effort` swaps. It is never less fair about short tables than the first."""
        best, plan = (self._unevenness(), self._cost), self._copy()
        step = 0
        while effort > 0 and best[1] > self._floor:
            step += 1
            spots = list(self._troubled(chance))
            effort -= max(1, len(spots)) * len(self._short)
            swaps = [swap for spot in spots for swap in self._swaps(*spot, step)]
            if not swaps:
                continue
            least = min(swaps)[0]
            _, number, a, b = chance.choice([swap for swap in swaps if swap[0] == least])
            self._swap(number, a, b)
            for player in (a, b):
                self._tabu_until[number][player] = step + chance.randint(*_TABU_STEPS)
            if self._cost < best[1] and (found := (self._unevenness(), self._cost)) < best:
                best, plan = found, self._copy()
        return plan

    def _troubled(self, chance: Random) -> Iterator[tuple[int, int]]:
        """Some players who might be better off elsewhere, each with the round."""
        fewest, first, left = min(self._short), chance.randrange(len(self._spots)), _PLAYERS_A_STEP
        for number, player in self._spots[first:] + self._spots[:first]:
            table, prices = self._table_of[number][player], self._price[player]
            overdue = len(table) < FULL_TABLE and self._short[player] > fewest + 1
            if self._by_standing or overdue or any(prices[other] >= 2 * _REPEAT for other in table):
                yield number, player
                left -= 1
                if not left:
                    return

    def _swaps(self, number: int, a: int, step: int) -> Iterator[tuple[int, int, int, int]]:
        """The change in cost for each player that `a` may swap with."""
        home, tabu_until, short = self._table_of[number][a], self._tabu_until[number], self._short
        if tabu_until[a] > step:
            return
        price, a_prices = self._price, self._price[a]
        mates = [player for player in home if player != a]
        a_leaves = sum(a_prices[mate] - _REPEAT for mate in mates)
        for table in self._rounds[number]:
            if table is home:
                continue
            gap = len(home) - len(table)
            base = sum([a_prices[player] for player in table]) - a_leaves + _REPEAT * (len(table) - 1)
            for b in table:
                if tabu_until[b] > step:
                    continue
                b_prices = price[b]
                change = base - a_prices[b]
                for mate in mates:
                    change += b_prices[mate]
                for mate in table:
                    change -= b_prices[mate]
                if gap:
                    change += _UNEVEN * gap * (short[a] - short[b] + gap)
                yield change, number, a, b

    def _swap(self, number: int, a: int, b: int) -> None:
        table_of = self._table_of[number]
        tables = {a: table_of[a], b: table_of[b]}
        for leaver, comer in permutations(tables):
            table = tables[leaver]
            table.remove(leaver)
            for mate in table:
                self._part(leaver, mate)
                self._meet(comer, mate)
            table.append(comer)
            table_of[comer] = table
            self._short[leaver] -= FULL_TABLE - len(table)
            self._short[comer] += FULL_TABLE - len(table)

    def _meet(self, a: int, b: int) -> None:
        self._cost += self._price[a][b]
        self._price[a][b] = self._price[b][a] = self._price[a][b] + _REPEAT

    def _part(self, a: int, b: int) -> None:
        self._price[a][b] = self._price[b][a] = self._price[a][b] - _REPEAT
        self._cost -= self._price[a][b]

    def _unevenness(self) -> int:
        return sum(count * count for count in self._short)

    def _copy(self) -> Rounds:
        return [[table[:] for table in tables] for tables in self._rounds]


def _fewest_repeats(counts: Sequence[int], meetings: int) -> int:
    """The cost if each new meeting could go to a pair that has met least."""
    cost = level = 0
    while meetings:
        taken = min(meetings, sum(count <= level for count in counts))
        cost, meetings, level = cost + level * taken, meetings - taken, level + 1
    return cost
