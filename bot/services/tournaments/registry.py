"""Finding and changing tournaments."""

from bot.league.tournament.state import Tournament
from bot.services.tables import Tables
from bot.services.tournaments import store
from bot.services.tournaments.store import Change
from bot.table.state import Table
from data import tournaments as rows
from data.tournaments import Listed


class Tournaments:
    """It remembers nothing, so anybody may make one."""

    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.database = tables.database

    def now(self) -> int:
        return int(self.tables.clock())

    async def get(self, tournament_id: int) -> Tournament:
        return await store.load(self.database, tournament_id)

    async def of_server(self, guild_id: int) -> list[Listed]:
        return await rows.of_server(self.database, guild_id)

    async def live(self, guild_id: int) -> list[int]:
        return [row.id for row in await self.of_server(guild_id) if row.is_live]

    async def tables_in_play(self, tournament: Tournament) -> dict[int, Table]:
        return {t.id: t for t in await self.tables.readable(p.table_id for p in tournament.unfinished if p.table_id)}

    async def change(self, tournament_id: int, change: Change) -> Tournament:
        async with self.database.transaction() as transaction:
            # By the players' clocks, so that downtime meets no deadline before it has been forgiven.
            return await store.change(transaction, tournament_id, change, self.tables.now())
