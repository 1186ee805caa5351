"""Servers' settings, read once and then remembered."""

import json
from collections.abc import Callable
from dataclasses import asdict

from cachetools import LRUCache

from bot.services.locks import Locks
from bot.services.storage import read_rules, write_rules
from bot.table.server import Server
from data import servers
from data.database import Database


class Servers:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: LRUCache[int, Server] = LRUCache(10_000)
        self._locks = Locks()

    async def get(self, guild_id: int) -> Server:
        if guild_id not in self._known:
            stored = await servers.settings(self._database, guild_id)
            self._known.setdefault(guild_id, Server() if stored is None else _read(stored))
        return self._known[guild_id]

    async def change(self, guild_id: int, change: Callable[[Server], Server]) -> Server:
        async with self._locks[guild_id]:
            server = change(await self.get(guild_id))
            settings = json.dumps(asdict(server) | {"rules": write_rules(server.rules)})
            async with self._database.transaction() as transaction:
                await servers.set_settings(transaction, guild_id, settings)
            self._known[guild_id] = server
            return server

    def drop(self, guild_id: int) -> None:
        """After its row was deleted."""
        self._known.pop(guild_id, None)


def _read(stored: str) -> Server:
    settings = json.loads(stored)
    return Server(read_rules(settings.pop("rules")), channels=tuple(settings.pop("channels")), **settings)
