"""What is left after a turn's building, whichever tile is then thrown."""

from functools import cached_property
from typing import NamedTuple

from bot.advice.computers.knowledge import openings
from bot.advice.computers.piles import BIT, Pile
from bot.advice.computers.rivals import Rivals, capped
from bot.game.hand import View
from bot.game.melds import HIGH_ACE, tile_at
from bot.game.tiles import ACE, Tile


class Reach(NamedTuple):
    """What one rival's hidden tiles can probably do with the row."""

    chance: float = 0  # of a meld with any of its tiles
    depth: float = 0  # of the deepest such tile, on average

    def after(self, meld_chance: float) -> "Reach":
        """With one more tile on top."""
        chance = self.chance + (1 - self.chance) * meld_chance
        return Reach(chance, self.depth + chance)


class Position:
    def __init__(self, view: View, rivals: Rivals) -> None:
        self.view, self.rivals, self.rules = view, rivals, view.rules
        self.opened = view.mover in view.opened or bool(view.new_melds)
        self.earned = view.laid[view.mover] + self.rules.twin_bonus * (view.twin == view.mover)
        self.rack = Pile.of(view.rack)
        self.jokers = len(view.rack) - self.rack.size
        self.adds, self.buys = openings(view)
        self.row = view.row[self.rules.first_discard == "dead" :]  # as far as it may be taken
        self.row_pile = Pile.of(self.row)
        self.ends_hand = len(view.rack) == 1 or not view.stock

    @cached_property
    def near(self) -> int:
        """The tiles that will fit a run on the table once one more has been added."""
        bits = 0
        for meld in self.view.melds:
            for place in (meld.low - 2, meld.high + 2):
                if meld.colour and ACE <= place <= HIGH_ACE:
                    bits |= BIT[tile_at(meld.colour, place)]
        return bits

    @cached_property
    def reaches(self) -> list[Reach]:
        reaches = []
        for chances in self.rivals.melds:
            reach = Reach()
            for tile in self.row:
                reach = reach.after(chances[tile])
            reaches.append(reach)
        return reaches

    def score(self, throw: Tile | None) -> float:
        """Were another seat to go out after the throw, before the doubling that all seats share."""
        cost = self.rack.penalty + self.rules.joker_cost * self.jokers - (self.rules.cost_of(throw) if throw else 0)
        return capped(self.view, self.earned - (cost if self.opened else self.rules.unopened_cost))
