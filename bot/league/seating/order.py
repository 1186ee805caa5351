"""The order of play at each table, so that everybody has each seat about as often."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import chain

from bot.league.seating.sizes import FULL_TABLE, Past, shares


def in_fair_order(tables: Sequence[Sequence[int]], past: Past) -> list[tuple[int, ...]]:
    """The starting seat is shared out first, and as evenly as these tables allow."""
    ordered: list[tuple[int, ...]] = [() for _ in tables]
    for seat in range(FULL_TABLE):
        had = shares(chain(*tables), past, partial(_is_seat, seat))
        standing = [[p for p in table if p not in seated] for table, seated in zip(tables, ordered, strict=True)]
        for number, player in _share_out(standing, had).items():
            ordered[number] += (player,)
    return ordered


def _is_seat(wanted: int, seat: int, _size: int) -> bool:
    return seat == wanted


def _share_out(tables: Sequence[Sequence[int]], had: Counter[int]) -> dict[int, int]:
    """One player from each table. Earlier choices are passed along a chain to whoever has had the seat least."""
    chosen: dict[int, int] = {}
    for number, table in enumerate(tables):
        if not table:
            continue
        held: dict[int, list[int]] = {}
        for other, player in chosen.items():
            held.setdefault(player, []).append(other)
        reached_by = dict.fromkeys(table, number)
        queue = list(table)
        for player in queue:
            for other in held.get(player, ()):
                fresh = [mate for mate in tables[other] if mate not in reached_by]
                reached_by.update(dict.fromkeys(fresh, other))
                queue += fresh
        taker = min(queue, key=had.__getitem__)
        had[taker] += 1
        while (at := reached_by[taker]) != number:
            chosen[at], taker = taker, chosen[at]
        chosen[number] = taker
    return chosen
