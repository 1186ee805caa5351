"""A meld as players speak of it: "the red run", "the set of 3s", "Dan's 4 5 6"."""

from typing import NamedTuple

from bot.game.hand import View
from bot.game.melds import Meld


class MeldName(NamedTuple):
    """What is said about a meld. Whatever is left out is true of any."""

    is_run: bool | None = None
    numbers: frozenset[int] = frozenset()  # that it has, if only by a joker
    colours: frozenset[str] = frozenset()
    has_joker: bool = False
    owners: frozenset[int] = frozenset()  # one of these seats laid it
    is_own: bool = False

    def among(self, view: View) -> list[int]:
        """The numbers of the melds on the table that answer to it."""
        owners = self.owners | ({view.mover} if self.is_own else set())
        return [
            number
            for number, meld in enumerate(view.melds, 1)
            if self._describes(meld) and (not owners or meld.owner in owners)
        ]

    def _describes(self, meld: Meld) -> bool:
        tiles = [meld.stands_for(index)[0] for index in range(len(meld.slots))] if meld.is_run else meld.tiles
        return (
            self.is_run in (None, meld.is_run)
            and self.numbers <= {tile.number for tile in tiles}
            and self.colours <= {tile.colour for tile in tiles}
            and (not self.has_joker or any(tile.is_joker for tile in meld.tiles))
        )
