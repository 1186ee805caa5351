"""How good and how fast the seating is, in CPU time: `python -m benchmarks.seating`. Exits 1 if a target is missed."""

import sys
from collections import Counter
from collections.abc import Iterable
from itertools import combinations
from time import thread_time

from bot.league.seating.plans import plan
from bot.league.seating.sizes import Seating

TARGETS = ((16, 5), (20, 4), (24, 5), (32, 6), (64, 8), (128, 8))
TIGHT = ((20, 5), (24, 6), (28, 7), (32, 8), (128, 20))  # measured, and not promised
MOST_SECONDS = 2


def measure() -> dict[str, dict[str, float]]:
    """For each field, the whole plan against a baseline: the same search, one round at a time."""
    figures = {}
    for players, rounds in (*TARGETS, *TIGHT):
        start = thread_time()
        whole = plan(range(players), rounds)
        middle = thread_time()
        stepwise: list[Seating] = []
        for _ in range(rounds):
            stepwise += plan(range(players), 1, [table for seating in stepwise for table in seating])
        baseline = thread_time() - middle
        figures[f"{players}x{rounds}"] = {
            "repeats": repeats(whole),
            "seconds": middle - start,
            "round_by_round_repeats": repeats(stepwise),
            "round_by_round_seconds": baseline,
            "time_ratio": (middle - start) / max(baseline, 1e-6),
        }
    return figures


def repeats(rounds: Iterable[Seating]) -> int:
    met = Counter(pair for seating in rounds for table in seating for pair in combinations(sorted(table), 2))
    return met.total() - len(met)


def main() -> int:
    figures = measure()
    for field, found in figures.items():
        print(
            f"{field:>6}: {found['repeats']} repeats in {found['seconds']:.3f} s;"
            f" round by round, {found['round_by_round_repeats']} in {found['round_by_round_seconds']:.3f} s;"
            f" ratio {found['time_ratio']:.2f}"
        )
    promised = (figures[f"{players}x{rounds}"] for players, rounds in TARGETS)
    met = all(not found["repeats"] and found["seconds"] < MOST_SECONDS for found in promised)
    print("All targets met." if met else "A target was missed.")
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
