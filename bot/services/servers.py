"""Servers' settings, read once and then remembered."""

from collections.abc import Callable

from cachetools import LRUCache
from pydantic import TypeAdapter

from bot.services.locks import Locks
from bot.services.storage import read_json
from bot.table.server import Server
from data import servers
from data.database import Database

_JSON = TypeAdapter(Server)


class Servers:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: LRUCache[int, Server] = LRUCache(10_000)
        self._locks = Locks()

    async def get(self, guild_id: int) -> Server:
        if guild_id not in self._known:
            stored = await servers.settings(self._database, guild_id)
            self._known.setdefault(guild_id, Server() if stored is None else _JSON.validate_python(read_json(stored)))
        return self._known[guild_id]

    async def change(self, guild_id: int, change: Callable[[Server], Server]) -> Server:
        async with self._locks[guild_id]:
            server = change(await self.get(guild_id))
            async with self._database.transaction() as transaction:
                await servers.set_settings(transaction, guild_id, _JSON.dump_json(server).decode())
            self._known[guild_id] = server
            return server

    def drop(self, guild_id: int) -> None:
        """After its row was deleted."""
        self._known.pop(guild_id, None)
