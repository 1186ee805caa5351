"""Set positions, for the lesson and for the rules' examples."""

from random import Random
from typing import NamedTuple

from bot.game.deal import Deal, Midhand
from bot.game.tiles import box, parse_tiles, without

LEARNER, RIVAL = 0, 1
RIVAL_TILES = 8


class Position(NamedTuple):
    """The learner is to get a tile. Whoever has a meld on the table has opened."""

    rack: str
    own: tuple[str, ...] = ()
    rivals: tuple[str, ...] = ()
    row: str = "k3"
    atu: str = "y4"
    next_draw: str = ""

    def deal(self) -> Deal:
        """The rival's rack and the rest of the stock are what is left in the box."""
        rack, row, (atu,), top = map(parse_tiles, (self.rack, self.row, self.atu, self.next_draw))
        owners = ((LEARNER, self.own), (RIVAL, self.rivals))
        melds = tuple((seat, parse_tiles(meld)) for seat, laid in owners for meld in laid)
        rest = list(without(box(2), (*rack, *row, atu, *top, *(tile for _, tiles in melds for tile in tiles))))
        Random(0).shuffle(rest)
        stock = (*top, *rest[RIVAL_TILES:])
        return Deal((rack, tuple(rest[:RIVAL_TILES])), atu, stock, midhand=Midhand(melds, row))
