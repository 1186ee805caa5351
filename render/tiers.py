"""Which of a rack's groups stand on which tier."""

from collections.abc import Sequence
from dataclasses import replace

from render.scenes import RackGroup
from render.tiles import TileSize

GROUP_GAP = 30

Tier = list[RackGroup]


def arrange(groups: Sequence[RackGroup], size: TileSize, room: int) -> list[Tier]:
    """The fewest tiers, then the fewest broken groups, then the most even tiers. The order is kept."""
    rooms = range(room, room // 2, -GROUP_GAP)[::-1]
    layouts = (_pack(groups, size, width, eager=eager) for eager in (False, True) for width in rooms)
    return min(layouts, key=lambda tiers: (len(tiers), sum(map(len, tiers))))


def tier_width(tier: Tier, size: TileSize) -> int:
    return sum(size.span(len(group.pieces)) + GROUP_GAP for group in tier) - GROUP_GAP


def _pack(groups: Sequence[RackGroup], size: TileSize, room: int, *, eager: bool) -> list[Tier]:
    """Fill tiers in turn. When `eager`, a group that is no meld in the making is broken to fill a tier's end."""
    tiers: list[Tier] = [[]]
    free = room
    for group in groups:
        pieces = group.pieces
        breakable = len(pieces) > size.fitting(room) or (eager and group.kind in ("plain", "loose"))
        while pieces:
            count = min(len(pieces), size.fitting(free))
            if count == len(pieces) or (breakable and count > 0):
                tiers[-1].append(replace(group, pieces=pieces[:count]))
                free -= size.span(count) + GROUP_GAP
                pieces = pieces[count:]
            else:
                tiers.append([])
                free = room
    return tiers
