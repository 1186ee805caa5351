"""Where a moderator is a player, and so could win by putting somebody out."""

from bot.league.tournament.state import Tournament
from bot.table.state import Table


def plays_match(member_id: int | None, table: Table) -> bool:
    """A seat that was left counts, since it can be taken back. At a casual table, leaving costs no place."""
    return member_id is not None and table.is_ranked and bool(table.hands) and table.find(member_id) is not None


def plays_tournament(member_id: int | None, tournament: Tournament) -> bool:
    """Whoever has been seated in it counts, even if they have dropped out since."""
    was_seated = any(member_id in pairing.players for pairing in tournament.pairings)
    return tournament.has_started and (was_seated or member_id in tournament.entered)
