"""Where a moderator is a player, and so could win by putting somebody out."""

from bot.league.tournament.state import Tournament
from bot.table.state import Table


def plays_match(member_id: int | None, table: Table) -> bool:
    """A seat that was left counts, since it can be taken back. At a casual table, leaving costs no place."""
    return member_id is not None and table.is_ranked and bool(table.hands) and table.find(member_id) is not None


def plays_tournament(member_id: int | None, tournament: Tournament) -> bool:
    """So does an entry that was given up."""
    return member_id is not None and tournament.has_started and tournament.find(member_id) is not None
