"""What has been put in Discord's calendar, for whoever keeps that in step."""

from data import listings as rows
from data.database import Database
from data.listings import Listed


class Listings:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def concerned(self) -> list[int]:
        return await rows.concerned(self._database)

    async def get(self, tournament_id: int) -> Listed | None:
        return await rows.of_tournament(self._database, tournament_id)

    async def is_taken(self, event_id: int) -> bool:
        return await rows.is_taken(self._database, event_id)

    async def put(self, tournament_id: int, listed: Listed | None) -> None:
        async with self._database.transaction() as transaction:
            await (rows.put(transaction, tournament_id, listed) if listed else rows.delete(transaction, tournament_id))
