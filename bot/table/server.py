"""What a server's managers have set for all its tables."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from bot.game.rules import CLASSIC, Rules
from bot.league.ranked import RankedTerms

HOME_ZONE = "Europe/Bucharest"


class ChancesShown(StrEnum):
    """In which matches a mirror gives the players' chances."""

    ALWAYS = auto()
    CASUAL = auto()
    NEVER = auto()

    def allows(self, is_ranked: bool) -> bool:
        return self is ChancesShown.ALWAYS or (self is ChancesShown.CASUAL and not is_ranked)


@dataclass(frozen=True, slots=True)
class Server:
    rules: Rules = CLASSIC
    language: str = ""  # of public text; Discord's own setting if empty
    zone: str = HOME_ZONE
    channels: tuple[int, ...] = ()  # where play is allowed; anywhere if empty
    organiser_role: int | None = None  # who may create tournaments; anybody if None
    ranked_terms: RankedTerms = field(default_factory=RankedTerms)
    chances: ChancesShown = ChancesShown.ALWAYS
