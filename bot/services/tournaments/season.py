"""What a tournament leaves in the server's season."""

from bot.league.tournament.corrections import InSeason
from bot.league.tournament.ranking import podium
from bot.league.tournament.state import Tournament
from bot.services.league import books
from bot.table.state import Member
from data import tournaments as rows
from data.database import Transaction
from data.league import results
from data.league.results import Status


async def enter_podium(transaction: Transaction, tournament: Tournament, now: int) -> None:
    """After a correction it replaces the earlier entry, and keeps its date."""
    ended_at = await rows.delete_trophy(transaction, tournament.id) or now
    places = [(line.place, Member(line.entrant.id, line.entrant.name)) for line in podium(tournament)]
    if places:
        await books.record_tournament(transaction, tournament.guild_id, tournament.terms.name, places, ended_at)
        await rows.claim_latest_trophy(transaction, tournament.id)


async def enter_correction(transaction: Transaction, tournament: Tournament, by: Member, may_change: bool) -> InSeason:
    """Carry the latest correction over to its ranked match."""
    correction = tournament.corrections[-1]
    pairing = next(p for p in tournament.matches(correction.round) if correction.after.player in p.players)
    result = await results.of_table(transaction, pairing.table_id or 0)
    if result is None or result.status is not Status.COUNTED:
        return InSeason.VOID if result else InSeason.NOT_PLAYED_OUT
    seats = [pairing.result_of(player) for player in pairing.players]
    places, forfeits = [seat.place for seat in seats], {number for number, seat in enumerate(seats) if seat.forfeit}
    if may_change:
        changed = await books.correct_places(
            transaction, result.table_id, places, by, correction.reason, correction.at, forfeits
        )
        return InSeason.CORRECTED if changed else InSeason.SAME_PLACES
    stored = [placing.place for placing in await results.placings(transaction, result.table_id)]
    is_same = stored == places and correction.before.forfeit == correction.after.forfeit
    return InSeason.SAME_PLACES if is_same else InSeason.NEEDS_MANAGER
