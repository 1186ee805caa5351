"""Seating plans. The same request always gives the same plan."""

from collections.abc import Sequence
from itertools import islice, permutations
from random import Random

from bot.league.seating.order import in_fair_order
from bot.league.seating.search import Rounds, Search
from bot.league.seating.sizes import FULL_TABLE, Past, Seating, shares, table_sizes

# Swaps that the search may weigh, for each player squared and each round, and in all. It stops at a perfect plan.
EFFORT = 400
_MOST_EFFORT = 500_000


def plan(
    players: Sequence[int], rounds: int, past: Past = (), by_standing: bool = False, effort: int = EFFORT
) -> tuple[Seating, ...]:
    """Seat `rounds` more rounds. With `by_standing`, neighbours in `players` sit together unless they have met."""
    chance = Random(1)
    met, short = _history(players, past)
    search = Search(_first_plan(rounds, short[:], by_standing, chance), met, short, by_standing)
    found = search.run(min(effort * rounds * len(players) ** 2, _MOST_EFFORT), chance)
    for seating in found:
        seating.sort(key=lambda table: (0 if by_standing else -len(table), min(table)))
    tables = [[players[index] for index in sorted(table)] for seating in found for table in seating]
    ordered = iter(in_fair_order(tables, past))
    return tuple(tuple(islice(ordered, len(seating))) for seating in found)


def _history(players: Sequence[int], past: Past) -> tuple[list[list[int]], list[int]]:
    """How often each two have met, and how many empty seats each has sat beside."""
    index = {player: number for number, player in enumerate(players)}
    met = [[0] * len(players) for _ in players]
    for table in past:
        staying = [index[player] for player in table if player in index]
        for a, b in permutations(staying, 2):
            met[a][b] += 1
    return met, list(shares(players, past, lambda _seat, size: FULL_TABLE - size).values())


def _first_plan(rounds: int, short: list[int], by_standing: bool, chance: Random) -> Rounds:
    """Fair about short tables, and about nothing else."""
    sizes, first = table_sizes(len(short)), []
    larger = sizes[0] * sizes.count(sizes[0])
    for _ in range(rounds):
        order = list(range(len(short))) if by_standing else chance.sample(range(len(short)), len(short))
        spared = set(sorted(order, key=lambda player: -short[player])[:larger])
        queue = iter(sorted(order, key=lambda player: player not in spared))
        first.append([list(islice(queue, size)) for size in sizes])
        for table in first[-1]:
            for player in table:
                short[player] += FULL_TABLE - len(table)
    return first
