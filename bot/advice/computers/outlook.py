"""How good a position is for the seat to move: reckoned where the hand ends, and otherwise weighed by the network."""

from bot.advice.computers.features import Features
from bot.advice.computers.network import Network
from bot.advice.computers.piles import BIT
from bot.advice.computers.position import Position
from bot.advice.computers.rivals import Rivals
from bot.advice.computers.stakes import worth
from bot.game.hand import View
from bot.game.tiles import Tile

__all__ = ["Outlook", "worth"]

# How far off the guess at a rival's score tends to be, in points.
_DOUBT_OPENED = 30
_DOUBT_UNOPENED = 15
_DIGITS = 9  # processors differ in the last ones, and must not choose differently for that


class Outlook(Position):
    """The position after a throw from `view`, or with no throw, the position in which the seat is about to draw."""

    def __init__(self, view: View, rivals: Rivals, network: Network) -> None:
        super().__init__(view, rivals)
        self.network = network

    def value(self, throw: Tile | None) -> float:
        """What the hand will be worth to the seat, as its `Stakes` count it."""
        if throw is None or not self.ends_hand:
            return round(self.margin_worth(throw) + self.network.weigh(self.features(throw)), _DIGITS)
        score = self.final_score(throw)
        leads = [
            worth(score - rival.score - rival.ahead, _DOUBT_OPENED if rival.opened else _DOUBT_UNOPENED)
            for rival in self.rivals.seats
        ]
        return round(self.rivals.stakes.worth(score - self.rivals.score, leads), _DIGITS)

    def margin_worth(self, throw: Tile | None) -> float:
        """The part of the value that is the margin as it stands. The network gives the rest."""
        return self.rivals.stakes.point * (self.score(throw) - self.rivals.score)

    def features(self, throw: Tile | None) -> list[float]:
        return Features(self, throw).numbers()

    def final_score(self, throw: Tile) -> float:
        """For a throw that ends the hand, before the doubling that all seats share."""
        score = self.score(throw)
        return (score + self.rules.out_bonus) * (1 + throw.is_joker) if len(self.view.rack) == 1 else score

    def danger(self, throw: Tile) -> float:
        """The chance that the next seat can use the tile."""
        if throw.is_joker or (self.rivals.next.opened and BIT[throw] & self.adds):
            return 1.0
        return self.rivals.next_melds[throw]
