"""How a field splits into tables."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from statistics import fmean

FULL_TABLE = 4
MIN_PLAYERS = 3
MAX_PLAYERS = 128
MAX_ROUNDS = 20

# The players of each table in the order of play: the first one starts.
Seating = tuple[tuple[int, ...], ...]
Past = Sequence[Sequence[int]]  # the tables that have been played


def table_sizes(players: int) -> tuple[int, ...]:
    """Fours, then threes; five make three and two."""
    tables = -(-players // FULL_TABLE)
    size, larger = divmod(players, tables)
    return (size + 1,) * larger + (size,) * (tables - larger)


def shares(players: Iterable[int], past: Past, amount: Callable[[int, int], int]) -> Counter[int]:
    """How much each has had of something, given its amount for a seat and a table's size.

    A round that a player missed counts as that round's average, so a latecomer has nothing to catch up on.
    """
    rounds: list[dict[int, int]] = []
    for table in past:
        if not rounds or not rounds[-1].keys().isdisjoint(table):
            rounds.append({})
        rounds[-1] |= {player: amount(seat, len(table)) for seat, player in enumerate(table)}
    means = [(had, fmean(had.values())) for had in rounds]
    return Counter({player: round(sum(had.get(player, mean) for had, mean in means)) for player in players})
