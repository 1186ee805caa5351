"""Forgetting a member, a server at a time. Every step can be taken twice, so a crash only delays it."""

import asyncio
import logging

from bot.league.tournament import forgetting as in_tournament
from bot.services.league import roster
from bot.services.tables import Tables
from bot.services.tournaments import store
from bot.table import forgetting as at_table
from bot.table.state import Table
from data import series
from data.database import Transaction
from data.privacy import erasures

log = logging.getLogger(__name__)


class Eraser:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._database = tables.database
        self._working = asyncio.Lock()

    async def order(self, member_id: int) -> None:
        await erasures.order(self._database, member_id)

    async def is_owed(self, member_id: int) -> bool:
        """In any server, whichever process serves it."""
        return await erasures.is_owed(self._database, member_id)

    async def work(self) -> tuple[set[int], bool]:
        """Do what this process owes. Gives the servers that it touched, and whether it got through."""
        async with self._working:
            owed = await erasures.owed(self._database)
            for member_id, guild_id in owed:
                try:
                    await self._erase(guild_id, member_id)
                except Exception:
                    log.exception("A member could not be forgotten yet")
            return {guild_id for _member, guild_id in owed}, not (owed and await erasures.owed(self._database))

    async def _erase(self, guild_id: int, member_id: int) -> None:
        async with self._database.transaction() as transaction:
            stand_in = -await roster.enrol(transaction, guild_id, member_id, "")
            await self._withdraw(transaction, guild_id, member_id)
        for table_id in await erasures.live_tables(self._database, guild_id, member_id):
            if await self._tables.readable([table_id]):
                await self._unseat(table_id, member_id, stand_in)
            else:
                await self._tables.set_aside(table_id)
        async with self._database.transaction() as transaction:
            if await erasures.live_tables(transaction, guild_id, member_id):
                return  # they were seated meanwhile, and the next pass will see to it
            for tournament_id in await self._withdraw(transaction, guild_id, member_id):
                await _rewrite(transaction, tournament_id, member_id, stand_in)
            changed = await erasures.finish(transaction, guild_id, member_id, stand_in)
            await roster.number_namesakes(transaction, guild_id)
        await self._tables.drop(changed)

    async def _withdraw(self, transaction: Transaction, guild_id: int, member_id: int) -> list[int]:
        found, now = await erasures.tournaments(transaction, guild_id, member_id), int(self._tables.clock())
        for tournament_id in found:
            await store.change(transaction, tournament_id, lambda t, _: in_tournament.withdraw(t, member_id), now)
        return found

    async def _unseat(self, table_id: int, member_id: int, stand_in: int) -> None:
        # A table reports its results by member, so it and its tournament take the stand-in together.
        async def also(transaction: Transaction, table: Table, now: int) -> None:
            if table.tournament is not None:
                await _rewrite(transaction, table.tournament, member_id, stand_in)

        await self._tables.change(table_id, lambda table, at: at_table.withdraw(table, member_id, at))
        await self._tables.change(table_id, lambda table, at: at_table.forget(table, member_id, stand_in), also)


async def _rewrite(transaction: Transaction, tournament_id: int, member_id: int, stand_in: int) -> None:
    tournament = in_tournament.forget(await store.load(transaction, tournament_id), member_id, stand_in)
    if tournament.edition:
        await series.rename(transaction, tournament_id, tournament.edition.terms.name)
    row = store.as_row(tournament)
    await erasures.rewrite_tournament(transaction, tournament_id, row.name, row.state)
