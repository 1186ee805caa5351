"""What members have chosen for themselves, at any table."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from cachetools import TTLCache

from bot.table.arranging import Order
from data import members
from data.database import Database, Transaction
from data.members import MemberRow


class Preferences:
    def __init__(self, database: Database) -> None:
        self._database = database
        # Not for long, since another process may serve the member in another server.
        self._rows: TTLCache[int, MemberRow] = TTLCache(10_000, 300)

    async def rack_order(self, member_id: int) -> Order:
        return Order((await self._row(member_id)).rack_order or Order.GROUPS)

    async def set_rack_order(self, member_id: int, order: Order) -> None:
        async with self._changing(member_id) as transaction:
            await members.set_rack_order(transaction, member_id, order)

    async def prefers_menus(self, member_id: int) -> bool:
        return bool((await self._row(member_id)).menus)

    async def set_prefers_menus(self, member_id: int, prefers: bool) -> None:
        async with self._changing(member_id) as transaction:
            await members.set_menus(transaction, member_id, prefers)

    async def language(self, member_id: int) -> str | None:
        """None unless they have set one by hand."""
        return (await self._row(member_id)).language

    async def set_language(self, member_id: int, code: str | None) -> None:
        async with self._changing(member_id) as transaction:
            await members.set_language(transaction, member_id, code)

    def drop(self, member_id: int) -> None:
        """After their row was deleted."""
        self._rows.pop(member_id, None)

    async def _row(self, member_id: int) -> MemberRow:
        return self._rows.get(member_id) or self._rows.setdefault(
            member_id, await members.load(self._database, member_id)
        )

    @asynccontextmanager
    async def _changing(self, member_id: int) -> AsyncIterator[Transaction]:
        """Write only what was chosen: the rest of the remembered row may be out of date."""
        async with self._database.transaction() as transaction:
            yield transaction
        self._rows[member_id] = await members.load(self._database, member_id)
