"""A player's own order of their rack. Nobody else ever sees it."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.game.tiles import Tile, Tiles

Groups = tuple[Tiles, ...]  # from left to right; a loose tile is a group of one


class Pick(NamedTuple):
    tile: Tile
    copy: int = 0  # how many identical tiles stand to its left


@dataclass(frozen=True, slots=True)
class Arrangement:
    groups: Groups = ()  # empty until they arrange
    is_set_aside: bool = False  # by Sort, which can be undone
    picks: tuple[Pick, ...] | None = None  # in the order tapped; None unless Arrange is open

    @property
    def is_shown(self) -> bool:
        return bool(self.groups) and not self.is_set_aside

    def holding(self, rack: Tiles) -> "Arrangement":
        """With the tiles that have gone taken out, and the new ones at the end."""
        picks = self.picks and tuple(pick for pick in self.picks if rack.count(pick.tile) > pick.copy)
        return replace(self, groups=_holding(self.groups, rack) if self.groups else (), picks=picks)


def _holding(groups: Groups, rack: Tiles) -> Groups:
    placed = Counter(tile for group in groups for tile in group)
    gone, new = placed - Counter(rack), Counter(rack) - placed
    kept = [list(group) for group in groups]
    # Of two identical tiles, the one to go is in a group that went whole, or else in the smaller group.
    for group in sorted(kept, key=len, reverse=True):
        if len(group) > 1 and Counter(group) <= gone:
            gone -= Counter(group)
            group.clear()
    for tile in gone.elements():
        min((group for group in reversed(kept) if tile in group), key=len).remove(tile)
    return *(tuple(group) for group in kept if group), *((tile,) for tile in new.elements())
