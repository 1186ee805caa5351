"""A finished table's result, entered in its tournament, and marked there if the season voids it."""

from bot.league.tournament import downtime, rounds
from bot.league.tournament.corrections import note_void
from bot.league.tournament.state import Result
from bot.league.tournament.terms import BREAK_SECONDS
from bot.services.tournaments import store
from bot.table.state import Halt, Table
from data import tournaments as rows
from data.database import Transaction


async def record_pairing(transaction: Transaction, table: Table, now: int) -> Table:
    if table.tournament is not None:
        results = _results(table)
        present = [results[seat].player for seat in table.present if table.hands]
        await rows.put_thread(transaction, table.id, table.tournament, now + BREAK_SECONDS)
        await store.change(
            transaction, table.tournament, lambda t, _: rounds.record(t, table.id, results, present), now
        )
        if table.ended is Halt.FINISHED and table.log[-1].author == "player":
            await store.change(transaction, table.tournament, downtime.go_on_if_played, now)
    return table


async def record_void(transaction: Transaction, guild_id: int, table_id: int, now: int) -> None:
    if tournament_id := await rows.with_table(transaction, guild_id, table_id):
        await store.change(transaction, tournament_id, lambda tournament, _: note_void(tournament, table_id), now)


def _results(table: Table) -> list[Result]:
    """By seat. A match that was cut short counts as it stood."""
    forfeits, places, sheets, totals = table.forfeits, table.places, table.match.sheets, table.match.totals
    return [
        Result(
            player=player.member_id or 0,
            place=places[seat],
            score=totals[seat],
            hands=len(sheets),
            won=sum(sheet[seat].went_out for sheet in sheets),
            best=max((sheet[seat].points for sheet in sheets), default=0),
            forfeit=seat in forfeits,
        )
        for seat, player in enumerate(table.players)
    ]
