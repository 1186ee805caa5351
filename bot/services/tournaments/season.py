"""What a tournament leaves in the server's season."""

from bot.league.tournament.ranking import podium
from bot.league.tournament.state import Tournament
from bot.services.league import books
from bot.table.state import Member
from data import tournaments as rows
from data.database import Transaction


async def enter_podium(transaction: Transaction, tournament: Tournament, now: int) -> None:
    """After a correction it replaces the earlier entry, and keeps its date."""
    ended_at = await rows.delete_trophy(transaction, tournament.id) or now
    places = [(line.place, Member(line.entrant.id, line.entrant.name)) for line in podium(tournament)]
    await books.record_tournament(transaction, tournament.guild_id, tournament.terms.name, places, ended_at)
    await rows.claim_latest_trophy(transaction, tournament.id)


async def enter_correction(transaction: Transaction, tournament: Tournament, by: Member) -> None:
    """Carry the latest correction over to its ranked match."""
    correction = tournament.corrections[-1]
    for pairing in tournament.matches(correction.round):
        if correction.after.player in pairing.players and pairing.table_id is not None:
            places = [pairing.result_of(player).place for player in pairing.players]
            await books.correct_places(transaction, pairing.table_id, places, by, correction.reason, correction.at)
