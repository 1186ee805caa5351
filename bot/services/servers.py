"""Servers' settings, read once and then remembered, and what follows from them."""

from collections.abc import Callable
from dataclasses import replace

from cachetools import LRUCache
from pydantic import TypeAdapter

from bot.declines import Declined, Why
from bot.present.language import Language, language
from bot.services.actor import Actor
from bot.services.events import ServerChanged
from bot.services.locks import Locks
from bot.services.storage import read_json
from bot.services.tables import Tables
from bot.services.venue import Venue
from bot.table.server import Server
from bot.table.setup import Setup
from bot.table.state import Table
from data import servers

_JSON = TypeAdapter(Server)


class Servers:
    def __init__(self, tables: Tables, venue: Venue) -> None:
        self._tables, self._database = tables, tables.database
        self._venue = venue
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

    async def manage(self, actor: Actor, change: Callable[[Server], Server]) -> Server:
        # A server can open the command to anybody, so its default permission is not enough.
        actor.check_manager()
        before, server = await self.get(actor.guild_id), await self.change(actor.guild_id, change)
        if (server.language, server.zone) != (before.language, before.zone):
            locale = (await self.public_language(actor.guild_id)).code
            for table in await self._tables.in_server(actor.guild_id):
                await self._tables.change(table.id, lambda table, at: replace(table, locale=locale, zone=server.zone))
            self._tables.events.publish(ServerChanged(actor.guild_id))
        # One may have been deleted while the bot was down. It stays stored, as its server may only be unavailable.
        return replace(server, channels=tuple(filter(self._venue.has_channel, server.channels)))

    async def forget_channel(self, guild_id: int, channel_id: int) -> None:
        if channel_id in (await self.get(guild_id)).channels:
            await self.change(guild_id, lambda s: replace(s, channels=tuple(c for c in s.channels if c != channel_id)))

    async def public_language(self, guild_id: int) -> Language:
        return language((await self.get(guild_id)).language or self._venue.locale(guild_id))

    async def blank_table(self, guild_id: int, channel_id: int, setup: Setup) -> Table:
        locale, server = (await self.public_language(guild_id)).code, await self.get(guild_id)
        return Table(0, guild_id, channel_id, setup, locale, server.zone)

    async def check_play_allowed(self, actor: Actor) -> None:
        allowed = list(filter(self._venue.has_channel, (await self.get(actor.guild_id)).channels))
        if allowed and actor.home_id not in allowed:
            raise Declined(Why.NOT_PLAYED_HERE, channels=", ".join(f"<#{channel_id}>" for channel_id in allowed))

    def drop(self, guild_id: int) -> None:
        """After its row was deleted."""
        self._known.pop(guild_id, None)
