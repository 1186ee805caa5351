"""Release 0.1.0's names for a tournament's `Declined` and its reasons."""

from bot.declines import Declined as Objected
from bot.league.tournament.declines import TournamentWhy as Objection

__all__ = ["Objected", "Objection"]
