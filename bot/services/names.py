"""Following members' changes of name. Discord tells of one only with the member's next command or click."""

from cachetools import LRUCache

from bot.services.league import roster
from bot.services.outbox import Outbox
from bot.services.tables import Tables
from bot.services.tournaments.director import Director
from bot.table.labels import label
from bot.table.posts import table_post
from bot.table.state import Member
from data.league import names
from data.privacy import erasures


class Names:
    def __init__(self, tables: Tables, outbox: Outbox, director: Director) -> None:
        self._tables, self._database = tables, tables.database
        self._outbox = outbox
        self._director = director
        self._heard: LRUCache[tuple[int, int], str] = LRUCache(20_000)

    async def open(self) -> None:
        """Number the namesakes that an earlier release left."""
        for guild_id in await names.unnumbered_servers(self._database):
            async with self._database.transaction() as transaction:
                await roster.number_namesakes(transaction, guild_id)

    async def hear(self, guild_id: int, member: Member) -> None:
        """Nothing is stored of somebody who has never played in the server."""
        if self._heard.get((guild_id, member.id)) == member.name:
            return
        known = (await names.of_members(self._database, guild_id, [member.id])).get(member.id)
        if known is not None and known.name != member.name:
            await self._rename(guild_id, member)
        self._heard[guild_id, member.id] = member.name

    async def label(self, guild_id: int, member: Member) -> str:
        known = (await names.of_members(self._database, guild_id, [member.id])).get(member.id)
        return label(*known) if known else member.name

    async def _rename(self, guild_id: int, member: Member) -> None:
        live = await erasures.live_tables(self._database, guild_id, member.id)
        seated = {*live, *self._tables.remembered_with(member.id)}
        async with self._tables.amending(seated), self._database.transaction() as transaction:
            await names.rename(transaction, guild_id, *member)
            await roster.number_namesakes(transaction, guild_id)
        for table in await self._tables.readable(live):
            await self._outbox.redraw(table.id, table_post(table))
            await self._tables.tell_of(table.id)
        await self._director.member_renamed(guild_id, member.id)
