"""Which servers are owed the morning's post of the puzzle, and what it tells of yesterday."""

import math

from bot.declines import Declined
from bot.present.puzzle.controls import PuzzleWhy
from bot.present.puzzle.posts import Morning
from bot.services.actor import Actor
from bot.services.events import ServerChanged
from bot.services.moderation.door import Door
from bot.services.servers import Servers
from bot.services.tables import Tables
from bot.services.venue import Venue
from bot.table.puzzle import DAY, day_at, morning_of
from data import puzzles


class Mornings:
    def __init__(self, tables: Tables, servers: Servers, venue: Venue) -> None:
        self._tables, self._database = tables, tables.database
        self._servers = servers
        self._venue = venue

    async def channel(self, guild_id: int) -> int | None:
        """None too if it has been deleted."""
        channel_id = await puzzles.channel(self._database, guild_id)
        return channel_id if channel_id and self._venue.has_channel(channel_id) else None

    async def choose_channel(self, actor: Actor, channel_id: int | None) -> None:
        """None stops the posts."""
        actor.check_manager()
        if channel_id and not await actor.can_see(channel_id):
            raise Declined(PuzzleWhy.HIDDEN_CHANNEL)
        if channel_id:
            actor.check_bot_can_write(channel_id)
        async with self._database.transaction() as transaction:
            await puzzles.set_channel(transaction, actor.guild_id, channel_id)
        self._tables.events.publish(ServerChanged(actor.guild_id))

    async def owed(self) -> tuple[list[Morning], float]:
        """And when the next falls due. A morning that was missed is made up for until its midnight."""
        now, owed, next_at = self._tables.clock(), [], math.inf
        for guild_id, channel_id, posted in await puzzles.subscribers(self._database):
            server = await self._servers.get(guild_id)
            today = day_at(now, server.zone)
            day = max(today, posted + DAY) if posted else today
            if morning_of(day, server.zone) <= now:
                if self._venue.has_channel(channel_id):
                    owed.append(await self._with_solvers(Morning(guild_id, channel_id, day)))
                day += DAY
            next_at = min(next_at, morning_of(day, server.zone))
        return owed, next_at

    async def posted(self, morning: Morning) -> None:
        async with self._database.transaction() as transaction:
            await puzzles.mark_posted(transaction, morning.guild_id, morning.channel_id, morning.day)

    async def _with_solvers(self, morning: Morning) -> Morning:
        triers = await puzzles.triers(self._database, morning.guild_id, morning.day - DAY)
        admitted = set(await Door(self._tables).admitted(morning.guild_id, (trier.member_id for trier in triers)))
        solvers = [trier.label for trier in triers if trier.is_solved and trier.member_id in admitted]
        return morning._replace(solvers=solvers, tried=len(admitted))
