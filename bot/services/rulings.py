"""What was decided about a match after its end. The books hold it, and a table is given it as it is read."""

from dataclasses import replace

from bot.league.points import place_points
from bot.services.tournaments import store
from bot.table.outcome import Ruling
from bot.table.state import Table
from data.database import Database
from data.league import rulings
from data.league.results import Status


async def with_ruling(database: Database, table: Table) -> Table:
    if not table.ended:
        return table
    ruling = Ruling()
    if table.outcome and (booked := await rulings.of_table(database, table.id)):
        table = replace(table, outcome=replace(table.outcome, season=booked.season))
        ruling = Ruling(is_void=booked.status is Status.VOID)
        if booked.is_corrected:
            points = place_points(booked.places, booked.forfeits)
            ruling = ruling._replace(places=booked.places, forfeits=booked.forfeits, points=points)
    if table.tournament:
        ruling = await _as_corrected(database, table, table.tournament, ruling)
    return table if ruling == Ruling() else replace(table, ruling=ruling)


async def _as_corrected(database: Database, table: Table, tournament_id: int, ruling: Ruling) -> Ruling:
    tournament = await store.load(database, tournament_id)
    for correction in tournament.corrections:
        for pairing in tournament.matches(correction.round):
            is_here = pairing.table_id == table.id and correction.after.player in pairing.players
            if is_here and correction.before != correction.after:
                seats = [pairing.result_of(player) for player in pairing.players]
                return ruling._replace(
                    places=tuple(seat.place for seat in seats),
                    forfeits=frozenset(number for number, seat in enumerate(seats) if seat.forfeit),
                    totals=tuple(seat.score for seat in seats),
                )
    return ruling
