"""A server's settings: changing them, and what follows from them."""

from collections.abc import Callable
from dataclasses import replace

from bot.declines import Declined, Why
from bot.present.language import Language, language
from bot.services.actor import Actor
from bot.services.events import ServerChanged
from bot.services.servers import Servers
from bot.services.tables import Tables
from bot.services.venue import Venue
from bot.table.server import Server
from bot.table.setup import Setup
from bot.table.state import Table


class ServerSettings:
    def __init__(self, servers: Servers, tables: Tables, venue: Venue) -> None:
        self.of = servers.get
        self._servers = servers
        self._tables = tables
        self._venue = venue

    async def change(self, actor: Actor, change: Callable[[Server], Server]) -> Server:
        # A server can open the command to anybody, so its default permission is not enough.
        actor.check_manager()
        before, server = await self.of(actor.guild_id), await self._servers.change(actor.guild_id, change)
        if (server.language, server.zone) != (before.language, before.zone):
            locale = (await self.public_language(actor.guild_id)).code
            for table in await self._tables.in_server(actor.guild_id):
                await self._tables.change(table.id, lambda table, at: replace(table, locale=locale, zone=server.zone))
            self._tables.events.publish(ServerChanged(actor.guild_id))
        return server

    async def public_language(self, guild_id: int) -> Language:
        return language((await self.of(guild_id)).language or self._venue.locale(guild_id))

    async def blank_table(self, guild_id: int, channel_id: int, setup: Setup) -> Table:
        locale, server = (await self.public_language(guild_id)).code, await self.of(guild_id)
        return Table(0, guild_id, channel_id, setup, locale, server.zone)

    async def check_play_allowed(self, actor: Actor) -> None:
        allowed = list(filter(self._venue.has_channel, (await self.of(actor.guild_id)).channels))
        if allowed and actor.home_id not in allowed:
            raise Declined(Why.NOT_PLAYED_HERE, channels=", ".join(f"<#{channel_id}>" for channel_id in allowed))
