"""Pinging those who asked to hear when somebody wants a game."""

from contextlib import suppress

from bot.present.lobby.finding import REST_MINUTES
from bot.services.actor import Actor
from bot.services.locks import Locks
from bot.services.moderation.door import Door
from bot.services.servers import Servers
from bot.services.tables import Tables
from bot.services.venue import Failed, Venue
from bot.table import lobby
from bot.table.lobby_calls import summon
from bot.table.night import is_night
from bot.table.state import Deadline, Table
from data import subscribers
from data.database import Transaction

MOST_PINGED = 15  # for one lobby, which has three seats to fill
LOOKED_AT = 40  # each may cost two requests to Discord


class Summons:
    def __init__(self, tables: Tables, servers: Servers, venue: Venue) -> None:
        self._tables, self._database = tables, tables.database
        self._servers = servers
        self._venue = venue
        self._door = Door(tables)
        self._locks = Locks()

    async def switch(self, actor: Actor, wanted: bool | None = None) -> bool:
        """On or off for their channel, or else the other way than it is. Gives whether it is on."""
        if not wanted:
            async with self._database.transaction() as transaction:
                if await subscribers.remove(transaction, actor.home_id, actor.id) or wanted is False:
                    return False
        await self._door.check(actor)
        await self._servers.check_play_allowed(actor)
        async with self._database.transaction() as transaction:
            await subscribers.add(transaction, actor.guild_id, actor.home_id, actor.id)
        return True

    async def forget_channel(self, channel_id: int) -> None:
        async with self._database.transaction() as transaction:
            await subscribers.remove_channel(transaction, channel_id)

    async def send_if_due(self, table: Table) -> None:
        """The ping and the start of its members' rest are one transaction."""
        now = self._tables.now()
        if table.deadlines.get(Deadline.SUMMONS, now + 1) > now:
            return
        if is_night(now, table.zone):  # downtime, or a change of time zone, has pushed it there
            await self._tables.change(table.id, lambda table, at: lobby.summon_soon(summon(table, []), at))
            return

        async def begin_rest(transaction: Transaction, summoned: Table, now: int) -> None:
            if lobby.wants_players(summoned):
                await subscribers.mark_pinged(transaction, table.guild_id, members, now)

        async with self._locks[table.guild_id]:  # or two lobbies would find the same members rested
            members = await self._audience(table, now) if lobby.wants_players(table) else []
            await self._tables.change(table.id, lambda table, at: summon(table, members), begin_rest)

    async def _audience(self, table: Table, now: int) -> list[int]:
        members: list[int] = []
        with suppress(Failed):  # when Discord won't say who can see the table, no more are pinged
            home_id = await self._venue.home_of(table.channel_id)
            rested = await subscribers.rested(self._database, home_id, now - REST_MINUTES * 60, LOOKED_AT)
            for member_id in await self._door.admitted(table.guild_id, rested):
                if len(members) < MOST_PINGED and await self._could_come(table, member_id):
                    members.append(member_id)
        return sorted(members)

    async def _could_come(self, table: Table, member_id: int) -> bool:
        """A lobby, or a slow or a paused match, leaves its players free for another."""
        if not lobby.is_open_to(table, member_id) or member_id in (*table.lobby.came, *table.lobby.declined):
            return False
        for other in await self._tables.with_member(member_id):
            is_idle = lobby.is_gathering(other) or other.setup.is_slow or other.paused
            if other.playing(member_id) is not None and not is_idle:
                return False
        return await self._venue.is_seen_by(member_id, table.channel_id)
