"""Which of a rack's groups stand on which tier."""

from collections.abc import Sequence
from dataclasses import replace

from render.scenes import RackGroup
from render.tiles import TileSize

GROUP_GAP = 30

Tier = list[RackGroup]
_Part = tuple[RackGroup, int, int]  # and a slice of it; dozens of layouts are tried for each picture


def arrange(groups: Sequence[RackGroup], size: TileSize, room: int) -> list[Tier]:
    """The fewest tiers, then the fewest broken groups, then the most even tiers. The order is kept."""
    rooms = range(room, room // 2, -GROUP_GAP)[::-1]
    layouts = (_pack(groups, size, width, eager=eager) for eager in (False, True) for width in rooms)
    best = min(layouts, key=lambda tiers: (len(tiers), sum(map(len, tiers))))
    return [[replace(group, pieces=group.pieces[start:stop]) for group, start, stop in tier] for tier in best]


def tier_width(tier: Tier, size: TileSize) -> int:
    return sum(size.span(len(group.pieces)) + GROUP_GAP for group in tier) - GROUP_GAP


def _pack(groups: Sequence[RackGroup], size: TileSize, room: int, *, eager: bool) -> list[list[_Part]]:
    """Fill tiers in turn. When `eager`, a group that is no meld in the making is broken to fill a tier's end."""
    tiers: list[list[_Part]] = [[]]
    free, gap, pitch = room, size.gap, size.pitch
    for group in groups:
        start, end = 0, len(group.pieces)
        breakable = end > (room + gap) // pitch or (eager and group.kind in ("plain", "loose"))
        while start < end:
            stop = min(end, start + (free + gap) // pitch)
            if stop == end or (breakable and stop > start):
                tiers[-1].append((group, start, stop))
                free -= (stop - start) * pitch - gap + GROUP_GAP
                start = stop
            else:
                tiers.append([])
                free = room
    return tiers
