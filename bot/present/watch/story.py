"""All that a mirror knows besides the table as it stands. Every part of it is public."""

from typing import NamedTuple

from bot.advice.chances import Chances
from bot.game.hand import View
from bot.league.tournament.state import Pairing, Tournament
from bot.table.outlook import seat_chances
from bot.table.sight import Sight
from data.league.careers import Rivalry

Hosted = tuple[Tournament, Pairing]


class Rivals(NamedTuple):
    seat: int
    other: int
    record: Rivalry  # the first seat's


class Story(NamedTuple):
    turns: tuple[View, ...] = ()  # as the latest began; none once the hand has ended
    shows_chances: bool = True
    rivals: Rivals | None = None  # the pair to be talked of in this hand
    hosted: Hosted | None = None

    def chances(self, sight: Sight) -> Chances | None:
        if not self.shows_chances or sight.hand is None or sight.ended:
            return None
        return seat_chances(sight, self.turns[-1] if self.turns else sight.view)
