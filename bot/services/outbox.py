"""The posts that lag behind their tables, for whoever sends them."""

from bot.table.posts import Post
from data import posts
from data.database import Database
from data.posts import PostRow

Owed = PostRow


class Outbox:
    def __init__(self, database: Database) -> None:
        self._database = database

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
