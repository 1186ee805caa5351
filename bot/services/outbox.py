"""The posts that lag behind their tables, for whoever sends them."""

from cachetools import LRUCache

from bot.services.events import TableChanged
from bot.services.tables import Tables
from bot.table import upkeep
from bot.table.posts import Post
from bot.table.state import Halt, Table
from data import posts
from data.posts import PostRow

Owed = PostRow


class Outbox:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._database = tables.database
        self._blocked: LRUCache[int, bool] = LRUCache(20_000)

    def was_refused(self, table_id: int) -> bool:
        """Whether Discord has refused a post, so that no other is tried until a member acts."""
        return table_id in self._blocked

    def is_blocked(self, table: Table) -> bool:
        return self.was_refused(table.id) or table.paused is Halt.NO_ACCESS

    async def block(self, table_id: int) -> None:
        self._blocked[table_id] = True
        await self._tables.change(table_id, upkeep.lose_access)

    async def unblock(self, table_id: int) -> Table:
        self._blocked.pop(table_id, None)
        table = await self._tables.change(table_id, upkeep.regain_access)
        self._tables.events.publish(TableChanged(table))  # a lobby is no different, but is owed its posts
        return table

    async def lose_channel(self, channel_id: int) -> None:
        if (table_id := self._tables.in_channel(channel_id)) is not None:
            await self._tables.change(table_id, lambda table, at: upkeep.lose_channel(table, channel_id))

    async def tables(self) -> list[int]:
        return await posts.lagging_tables(self._database)

    async def owed(self, table_id: int) -> list[Owed]:
        return await posts.lagging(self._database, table_id)

    async def shown(self, post: Owed, message_id: int | None) -> None:
        async with self._database.batch() as batch:
            await posts.mark_shown(batch, post, message_id)

    async def removed(self, post: Owed) -> None:
        async with self._database.batch() as batch:
            await posts.mark_removed(batch, post)

    async def redraw(self, table_id: int, post: Post | tuple[str, int]) -> None:
        async with self._database.batch() as batch:
            await posts.want(batch, table_id, [post], removed=False)

    async def post_in(self, table_id: int, message_id: int) -> tuple[str, int] | None:
        return await posts.find(self._database, table_id, message_id)
