"""How good and how fast the seating is, in CPU time."""

from collections import Counter
from collections.abc import Iterable
from itertools import combinations
from time import thread_time

from benchmarks.figures import Figure
from bot.league.seating.plans import plan
from bot.league.seating.sizes import Seating

TARGETS = ((16, 5), (20, 4), (24, 5), (32, 6), (64, 8), (128, 8))
TIGHT = ((20, 5), (24, 6), (28, 7), (32, 8), (128, 20))  # measured, and not promised


def measure() -> list[Figure]:
    """For each field, the whole plan against a baseline: the same search, one round at a time."""
    figures = []
    for players, rounds in (*TARGETS, *TIGHT):
        start = thread_time()
        whole = plan(range(players), rounds)
        middle = thread_time()
        stepwise: list[Seating] = []
        for _ in range(rounds):
            stepwise += plan(range(players), 1, [table for seating in stepwise for table in seating])
        baseline = thread_time() - middle
        name, is_promised = f"seating_{players}x{rounds}", (players, rounds) in TARGETS
        figures += [
            Figure(f"{name}_repeats", repeats(whole), "== 0" * is_promised, f"{repeats(stepwise)} round by round"),
            Figure(f"{name}_seconds", middle - start, "< 2" * is_promised, f"{baseline:.2f} round by round"),
        ]
    return figures


def repeats(rounds: Iterable[Seating]) -> int:
    met = Counter(pair for seating in rounds for table in seating for pair in combinations(sorted(table), 2))
    return met.total() - len(met)
