"""What tournaments still owe their channels, for whoever sends it."""

from data import tournaments as rows
from data.database import Database
from data.tournaments import Progress


class Outbox:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def progress(self, tournament_id: int) -> Progress | None:
        return await rows.progress(self._database, tournament_id)

    async def reach(self, tournament_id: int, progress: Progress) -> Progress:
        async with self._database.transaction() as transaction:
            await rows.set_progress(transaction, tournament_id, progress)
        return progress

    async def caught_up(self, tournament_id: int, revision: int) -> None:
        async with self._database.transaction() as transaction:
            await rows.set_shown(transaction, tournament_id, revision)

    async def redraw(self, tournament_id: int) -> None:
        async with self._database.transaction() as transaction:
            await rows.want_board(transaction, tournament_id)

    async def with_overview(self, guild_id: int, message_id: int) -> int | None:
        return await rows.with_board(self._database, guild_id, message_id)

    async def retire_overviews(self, guild_id: int, channel_id: int) -> list[int]:
        async with self._database.transaction() as transaction:
            return await rows.retire_boards(transaction, guild_id, channel_id)
