"""How a field splits into tables."""

from collections.abc import Sequence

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
