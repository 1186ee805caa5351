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
    is_sequel: bool = False  # an earlier season goes by its month's name already
    was_played: bool = False


_COLUMNS = """
    id, guild_id, number, name, month, started_at, ended_at, channel_id,
    EXISTS (
        SELECT 1 FROM seasons AS earlier WHERE guild_id = seasons.guild_id AND number < seasons.number
        AND month = seasons.month AND name = '' AND EXISTS (SELECT 1 FROM results WHERE season_id = earlier.id)
    ),
    EXISTS (SELECT 1 FROM results WHERE season_id = seasons.id)
"""
_SETTLED = "ours(guild_id) AND guild_id NOT IN (SELECT guild_id FROM leagues WHERE recomputed < amended)"


async def _where(source: Source, condition: str, *values: object) -> list[Season]:
    query = f"SELECT {_COLUMNS} FROM seasons WHERE {condition}"
    return [Season(*row) for row in await read(source, query, *values)]


async def of_server(database: Database, guild_id: int) -> list[Season]:
    """The newest first."""
    return await _where(database, "guild_id = ? ORDER BY number DESC", guild_id)


async def latest(source: Source, guild_id: int, count: int) -> list[Season]:
    return await _where(source, "guild_id = ? ORDER BY number DESC LIMIT ?", guild_id, count)


async def with_id(source: Source, season_id: int) -> Season:
    return (await _where(source, "id = ?", season_id))[0]


async def running(source: Source, guild_id: int) -> Season | None:
    return next(iter(await _where(source, "guild_id = ? AND ended_at IS NULL", guild_id)), None)


async def has_results(transaction: Transaction, season_id: int) -> bool:
    return bool(await read(transaction, "SELECT 1 FROM results WHERE season_id = ? LIMIT 1", season_id))


async def running_from_before(database: Database, month: int) -> list[Season]:
    return await _where(database, "ended_at IS NULL AND month < ? AND ours(guild_id)", month)


async def unannounced(database: Database) -> list[Season]:
    """A podium waits for a recompute that might change it."""
    return await _where(database, f"channel_id IS NOT NULL AND ended_at IS NOT NULL AND {_SETTLED} ORDER BY ended_at")


async def with_lagging_podium(database: Database) -> list[Season]:
    return await _where(database, f"id IN (SELECT season_id FROM podiums WHERE shown < wanted) AND {_SETTLED}")


async def home_of(transaction: Transaction, table_id: int) -> int | None:
    """A table's channel, or its tournament's, which outlasts the table's thread."""
    rows = await read(
        transaction,
        "SELECT coalesce(tournaments.channel_id, tables.channel_id) FROM tables LEFT JOIN tournaments"
        " ON tournaments.id = iif(json_valid(tables.state), json_extract(tables.state, '$.tournament'), NULL)"
        " WHERE tables.id = ?",
        table_id,
    )
    return rows[0][0] if rows else None


async def begin(transaction: Transaction, guild_id: int, name: str, month: int | None, at: int) -> Season:
    ((season_id,),) = await transaction.execute_fetchall(
        "INSERT INTO seasons (guild_id, number, name, month, started_at)"
        " SELECT ?1, coalesce(max(number), 0) + 1, ?2, ?3, ?4 FROM seasons WHERE guild_id = ?1 RETURNING id",
        (guild_id, name, month, at),
    )
    return await with_id(transaction, season_id)


async def update(transaction: Transaction, season: Season) -> None:
    await transaction.execute(
        "UPDATE seasons SET name = ?, month = ?, started_at = ?, ended_at = ?, channel_id = ? WHERE id = ?",
        (season.name, season.month, season.started_at, season.ended_at, season.channel_id, season.id),
    )


async def mark_announced(transaction: Transaction, season_id: int) -> None:
    await transaction.execute(
        "UPDATE seasons SET channel_id = NULL WHERE id = ? AND ended_at IS NOT NULL", (season_id,)
    )


async def delete(transaction: Transaction, season_id: int) -> None:
    await transaction.execute("DELETE FROM seasons WHERE id = ?", (season_id,))
