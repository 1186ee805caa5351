"""Members' tries at the daily puzzle, and where it is posted."""

from datetime import date
from typing import NamedTuple

from data.database import Database, Transaction


class Try(NamedTuple):
    points: int | None
    is_solved: bool


class Trier(NamedTuple):
    member_id: int
    label: str
    is_solved: bool


class Subscriber(NamedTuple):
    guild_id: int
    channel_id: int
    posted: date | None


async def add_try(transaction: Transaction, member_id: int, day: date, player_id: int, made: Try, at: int) -> None:
    """Only a member's first of the day is kept."""
    query = "INSERT OR IGNORE INTO puzzle_tries VALUES (?, ?, ?, ?, ?, ?)"
    await transaction.execute(query, (member_id, day.isoformat(), player_id, *made, at))


async def find_try(database: Database, member_id: int, day: date) -> Try | None:
    query = "SELECT points, is_solved FROM puzzle_tries WHERE member_id = ? AND day = ?"
    rows = await database.rows(query, member_id, day.isoformat())
    return Try(rows[0][0], bool(rows[0][1])) if rows else None


async def days_tried(database: Database, member_id: int) -> dict[date, bool]:
    """Each with whether it was solved."""
    rows = await database.rows("SELECT day, is_solved FROM puzzle_tries WHERE member_id = ?", member_id)
    return {date.fromisoformat(row[0]): bool(row[1]) for row in rows}


async def triers(database: Database, guild_id: int, day: date) -> list[Trier]:
    """Those who made their try in this server, the earliest first."""
    rows = await database.rows(
        "SELECT players.member_id, label, is_solved FROM players JOIN puzzle_tries ON player_id = id"
        " WHERE guild_id = ? AND day = ? AND players.member_id IS NOT NULL ORDER BY at, id",
        guild_id,
        day.isoformat(),
    )
    return [Trier(row[0], row[1], bool(row[2])) for row in rows]


async def subscribers(database: Database) -> list[Subscriber]:
    rows = await database.rows("SELECT guild_id, channel_id, day FROM puzzle_posts WHERE ours(guild_id)")
    return [Subscriber(row[0], row[1], row[2] and date.fromisoformat(row[2])) for row in rows]


async def channel(database: Database, guild_id: int) -> int | None:
    found: int | None = await database.value("SELECT channel_id FROM puzzle_posts WHERE guild_id = ?", guild_id)
    return found


async def set_channel(transaction: Transaction, guild_id: int, channel_id: int | None) -> None:
    values = guild_id, channel_id
    await transaction.execute("DELETE FROM puzzle_posts WHERE guild_id = ? AND channel_id IS NOT ?", values)
    if channel_id is not None:
        await transaction.execute("INSERT OR IGNORE INTO servers (guild_id, settings) VALUES (?, '{}')", (guild_id,))
        await transaction.execute("INSERT OR IGNORE INTO puzzle_posts (guild_id, channel_id) VALUES (?, ?)", values)


async def mark_posted(transaction: Transaction, guild_id: int, channel_id: int, day: date) -> None:
    query = "UPDATE puzzle_posts SET day = ? WHERE guild_id = ? AND channel_id = ?"
    await transaction.execute(query, (day.isoformat(), guild_id, channel_id))
