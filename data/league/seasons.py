"""Seasons, and the announcements owed for those that have ended."""

from typing import NamedTuple

from data.database import Database, Transaction
from data.league.reading import Source, read


class Season(NamedTuple):
    id: int
    guild_id: int
    number: int
    name: str  # empty unless a manager gave it one
    month: int | None  # None if it was started by hand
    started_at: int
    ended_at: int | None
    channel_id: int | None


async def _where(source: Source, condition: str, *values: object) -> list[Season]:
    query = f"SELECT {', '.join(Season._fields)} FROM seasons WHERE {condition}"
    return [Season(*row) for row in await read(source, query, *values)]


async def of_server(database: Database, guild_id: int) -> list[Season]:
    """The newest first."""
    return await _where(database, "guild_id = ? ORDER BY number DESC", guild_id)


async def running(source: Source, guild_id: int) -> Season | None:
    return next(iter(await _where(source, "guild_id = ? AND ended_at IS NULL", guild_id)), None)


async def has_results(transaction: Transaction, season_id: int) -> bool:
    return bool(await read(transaction, "SELECT 1 FROM results WHERE season_id = ? LIMIT 1", season_id))


async def running_from_before(database: Database, month: int) -> list[Season]:
    return await _where(database, "ended_at IS NULL AND month < ? AND ours(guild_id)", month)


async def unannounced(database: Database) -> list[Season]:
    """A podium waits for a recompute that might change it."""
    return await _where(
        database,
        "channel_id IS NOT NULL AND ended_at IS NOT NULL AND ours(guild_id)"
        " AND guild_id NOT IN (SELECT guild_id FROM leagues WHERE recomputed < amended) ORDER BY ended_at",
    )


async def begin(transaction: Transaction, guild_id: int, name: str, month: int | None, at: int) -> Season:
    ((season_id, number),) = await transaction.execute_fetchall(
        "INSERT INTO seasons (guild_id, number, name, month, started_at)"
        " SELECT ?1, coalesce(max(number), 0) + 1, ?2, ?3, ?4 FROM seasons WHERE guild_id = ?1 RETURNING id, number",
        (guild_id, name, month, at),
    )
    return Season(season_id, guild_id, number, name, month, at, None, None)


async def update(transaction: Transaction, season: Season) -> None:
    await transaction.execute(
        "UPDATE seasons SET name = ?, month = ?, started_at = ?, ended_at = ?, channel_id = ? WHERE id = ?",
        (season.name, season.month, season.started_at, season.ended_at, season.channel_id, season.id),
    )


async def mark_announced(transaction: Transaction, season_id: int) -> None:
    await transaction.execute("UPDATE seasons SET channel_id = NULL WHERE id = ?", (season_id,))
