"""Each final is owed its highlights, from the transaction that ends it until they are posted."""

from functools import partial
from typing import NamedTuple

from bot.present.screens import Screen
from bot.present.tournaments.terms import unnamed
from bot.present.watch.highlights import highlight_screens, make_highlights
from bot.present.watch.tournament import pairing_title
from bot.services.errands import Errands
from bot.services.servers import Servers
from bot.services.tournaments import store
from bot.services.tournaments.registry import Tournaments
from bot.services.watch.frames import pairing_at
from bot.table.state import Table
from data import highlights as rows
from data.database import Transaction
from data.highlights import Owed

WAIT_SECONDS = 15  # the result and the podium come first


class Reel(NamedTuple):
    channel_id: int
    screens: tuple[Screen, ...]
    nameless: tuple[Screen, ...]  # for when AutoMod objects

    def without_names(self, index: int) -> Screen:
        return self.nameless[index]


class Highlights:
    def __init__(self, tournaments: Tournaments, servers: Servers, errands: Errands) -> None:
        self._tournaments, self._database = tournaments, tournaments.database
        self._servers = servers
        self._errands = errands

    async def record(self, transaction: Transaction, table: Table, now: int) -> Table:
        if table.tournament is not None and table.match.sheets:
            tournament = await store.load(transaction, table.tournament)
            finals = (pairing.table_id for pairing in tournament.pairings if pairing.round == tournament.final_round)
            if table.id in finals and not tournament.cancelled:
                await rows.owe(transaction, table.id, now + WAIT_SECONDS)
        return table

    async def owed(self) -> list[Owed]:
        return await rows.owed(self._database)

    async def reel(self, table_id: int) -> Reel | None:
        """For the tournament's channel: the final was a public thread of it, so its readers may see the racks."""
        table = next(iter(await self._tournaments.tables.readable([table_id])), None)
        if table is None or table.tournament is None or (table.ruling and table.ruling.is_void):
            return None
        tournament = await self._tournaments.get(table.tournament)
        _, pairing = await self._servers.public_language(table.guild_id), pairing_at(tournament, table_id)
        key = "highlights", table_id, _.code, table.players, table.ruling
        made = await self._errands.run(key, partial(make_highlights, table, _.code))
        return Reel(
            tournament.channel_id,
            highlight_screens(pairing_title(tournament, pairing, _), made, _),
            highlight_screens(pairing_title(unnamed(tournament), pairing, _), made, _, named=False),
        )

    async def note_posted(self, table_id: int, posted: int) -> None:
        async with self._database.transaction() as transaction:
            await rows.note_posted(transaction, table_id, posted)

    async def close(self, table_id: int) -> None:
        async with self._database.transaction() as transaction:
            await rows.delete(transaction, table_id)
