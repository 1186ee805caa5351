"""Each tournament's scheduled event in Discord, as it was last sent."""

from enum import StrEnum, auto
from typing import NamedTuple

from data.database import Database, Transaction


class Step(StrEnum):
    ASKED = auto()  # Discord may have made it, though its answer was lost
    MADE = auto()
    GONE = auto()  # a moderator has deleted or ended it


class Listed(NamedTuple):
    step: Step
    event_id: int
    name: str
    starts_at: int
    mark: str


async def of_tournament(database: Database, tournament_id: int) -> Listed | None:
    query = f"SELECT {', '.join(Listed._fields)} FROM scheduled_events WHERE tournament_id = ?"
    return next((Listed(Step(row[0]), *row[1:]) for row in await database.rows(query, tournament_id)), None)


async def concerned(database: Database) -> list[int]:
    """The tournaments that have one, or could."""
    rows = await database.rows(
        "SELECT id FROM tournaments WHERE stage IN ('sign_up', 'check_in') AND ours(guild_id)"
        " UNION SELECT id FROM scheduled_events CROSS JOIN tournaments ON id = tournament_id WHERE ours(guild_id)"
    )
    return [row[0] for row in rows]


async def is_taken(database: Database, event_id: int) -> bool:
    return bool(await database.rows("SELECT 1 FROM scheduled_events WHERE event_id = ?", event_id))


async def put(transaction: Transaction, tournament_id: int, listed: Listed) -> None:
    query = "INSERT OR REPLACE INTO scheduled_events SELECT id, ?, ?, ?, ?, ? FROM tournaments WHERE id = ?"
    await transaction.execute(query, (*listed, tournament_id))


async def delete(transaction: Transaction, tournament_id: int) -> None:
    await transaction.execute("DELETE FROM scheduled_events WHERE tournament_id = ?", (tournament_id,))
