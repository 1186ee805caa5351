"""What a server asks of a ranked match."""

from dataclasses import dataclass
from enum import Enum, auto

from bot.game.match import Length
from bot.game.rules import MIN_SEATS

POINTS_A_HAND = 150  # by which a target is reckoned in hands


class Need(Enum):
    HANDS = auto()
    PLAYERS = auto()
    NO_ASSISTANCE = auto()


@dataclass(frozen=True, slots=True)
class RankedTerms:
    """As they stand, they ask nothing."""

    hands: int = 1
    players: int = MIN_SEATS
    allows_assistance: bool = True

    def changed(self, hands: int | None, players: int | None, allows_assistance: bool | None) -> "RankedTerms":
        allows = self.allows_assistance if allows_assistance is None else allows_assistance
        return RankedTerms(hands or self.hands, players or self.players, allows)

    def unmet(self, length: Length, players: int, assistance: bool) -> list[Need]:
        is_short = {
            Need.HANDS: hands_in(length) < self.hands,
            Need.PLAYERS: max(players, MIN_SEATS) < self.players,
            Need.NO_ASSISTANCE: assistance and not self.allows_assistance,
        }
        return [need for need in Need if is_short[need]]

    @property
    def target(self) -> int:
        """The lowest that is as good as the fewest hands."""
        return self.hands * POINTS_A_HAND


def hands_in(length: Length) -> int:
    return max(1, length.target // POINTS_A_HAND) if length.target else length.hands
