"""Which of a rack's groups stand on which tier."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from render.scenes import RackGroup
from render.tiles import TileSize

GROUP_GAP = 30

Tier = list[RackGroup]
_Shape = tuple[tuple[int, bool], ...]  # each group's length, and whether it is no meld in the making
_Layout = list[list[tuple[int, slice]]]  # on each tier, parts of the groups


def arrange(groups: Sequence[RackGroup], size: TileSize, room: int) -> list[Tier]:
    """The fewest tiers, then the fewest broken groups, then the most even tiers. The order is kept."""
    best = _best(tuple((len(group.pieces), group.kind in ("plain", "loose")) for group in groups), size, room)
    return [[replace(groups[index], pieces=groups[index].pieces[part]) for index, part in tier] for tier in best]


def tier_width(tier: Tier, size: TileSize) -> int:
    return sum(size.span(len(group.pieces)) + GROUP_GAP for group in tier) - GROUP_GAP


@lru_cache(maxsize=1024)
def _best(shape: _Shape, size: TileSize, room: int) -> _Layout:
    rooms = range(room, room // 2, -GROUP_GAP)[::-1]
    layouts = (_pack(shape, size, width, eager=eager) for eager in (False, True) for width in rooms)
    return min(layouts, key=lambda tiers: (len(tiers), sum(map(len, tiers))))


def _pack(shape: _Shape, size: TileSize, room: int, *, eager: bool) -> _Layout:
    """Fill tiers in turn. When `eager`, a group that is no meld in the making is broken to fill a tier's end."""
    tiers: _Layout = [[]]
    free, gap, pitch = room, size.gap, size.pitch
    for index, (end, is_loose) in enumerate(shape):
        start = 0
        breakable = end > (room + gap) // pitch or (eager and is_loose)
        while start < end:
            stop = min(end, start + (free + gap) // pitch)
            if stop == end or (breakable and stop > start):
                tiers[-1].append((index, slice(start, stop)))
                free -= (stop - start) * pitch - gap + GROUP_GAP
                start = stop
            else:
                tiers.append([])
                free = room
    return tiers
