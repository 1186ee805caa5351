"""What the organiser chooses, and how long it will take."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import TYPE_CHECKING

from bot.game.match import Length
from bot.game.rules import CLASSIC, Rules
from bot.league.ranked import POINTS_A_HAND, RankedTerms
from bot.league.seating.sizes import MAX_PLAYERS

if TYPE_CHECKING:
    from bot.league.tournament.formats import Rounds

NAME_LENGTH = 60
REASON_LENGTH = 200
ROUND_MINUTES = range(5, 601)
ROUND_DAYS = range(1, 29)

CHECK_IN_SECONDS = 10 * 60
SHORT_CHECK_IN_SECONDS = 3 * 60
BREAK_SECONDS = 2 * 60

# The estimate's assumptions.
_TURNS_A_HAND = 40
_SECONDS_A_TURN = 10  # to look and tap, however short the clock
_SHARE_OF_CLOCK = 1 / 6
_SECONDS_A_DEAL = 60  # for Ready, pairs and the score sheet


class Format(StrEnum):
    ROUNDS = auto()
    SWISS = auto()
    KNOCKOUT = auto()
    LEAGUE = auto()


@dataclass(frozen=True, slots=True)
class Terms:
    name: str
    format: Format = Format.ROUNDS
    rounds: int = 3  # a knockout has as many as it needs
    final: bool = False  # whether the top four then play for the title
    rules: Rules = CLASSIC
    length: Length = field(default_factory=lambda: Length(2))
    clock: int = 60
    assistance: bool = True
    limit: int = MAX_PLAYERS
    round_minutes: int | None = None
    role_id: int | None = None
    starts_at: int | None = None  # None if the organiser starts it
    ranked_terms: RankedTerms = field(default_factory=RankedTerms)  # the server's, when it was created
    days: int = 7  # of a league's round
    calls_crowd: bool = True  # whether the role is pinged again as the final starts

    @property
    def has_final(self) -> bool:
        return self.final or self.system.eliminates

    @property
    def system(self) -> "Rounds":
        """The format's rules. They are written in terms of a whole tournament, so they are imported late."""
        from bot.league.tournament.formats import SYSTEMS

        return SYSTEMS[self.format]

    @property
    def is_knockout(self) -> bool:
        return self.format is Format.KNOCKOUT

    @property
    def hands(self) -> int:
        """In a match; an estimate, if it is played to a target."""
        return -(-self.length.target // POINTS_A_HAND) if self.length.target else self.length.hands

    @property
    def match_seconds(self) -> int:
        """Played live."""
        return round(self.hands * (_SECONDS_A_DEAL + _TURNS_A_HAND * (_SECONDS_A_TURN + self.clock * _SHARE_OF_CLOCK)))

    @property
    def round_limit_seconds(self) -> int:
        return self.system.round_seconds(self)

    @property
    def overtime_seconds(self) -> int:
        return self.system.overtime_seconds(self)

    @property
    def slowest_hand_seconds(self) -> int:
        """Of a live one, in which every turn takes the whole clock."""
        return _TURNS_A_HAND * self.clock

    def rounds_for(self, players: int) -> int:
        """With the final."""
        return self.system.rounds_for(self, players)

    def seconds_for(self, players: int) -> int:
        return self.system.seconds_for(self, players)


def going_on(seats: int) -> int:
    """How many leave a knockout table for the next round."""
    return -(-seats // 2)
