"""Servers that the bot has been removed from, and the removal of their rows."""

from collections.abc import Collection

from data.database import Database, Transaction

# Every other row of a server's hangs from one of these.
_ROOTS = ("tables", "tournaments", "leagues", "servers", "mirrors", "mirror_litter", "erasures", "departures")


async def known_servers(database: Database) -> set[int]:
    every = " UNION ".join(f"SELECT DISTINCT guild_id FROM {root}" for root in _ROOTS)
    return {row[0] for row in await database.rows(f"SELECT guild_id FROM ({every}) WHERE ours(guild_id)")}


async def noticed(database: Database) -> dict[int, int]:
    """When each server was found to be gone."""
    rows = await database.rows("SELECT guild_id, noticed_at FROM departures WHERE ours(guild_id)")
    return {row[0]: row[1] for row in rows}


async def note(transaction: Transaction, gone: Collection[int], back: Collection[int], now: int) -> None:
    await transaction.executemany("INSERT INTO departures VALUES (?, ?)", [(guild_id, now) for guild_id in gone])
    await transaction.executemany("DELETE FROM departures WHERE guild_id = ?", [(guild_id,) for guild_id in back])


async def delete_tables(transaction: Transaction, guild_id: int, count: int) -> list[int]:
    query = "DELETE FROM tables WHERE id IN (SELECT id FROM tables WHERE guild_id = ? LIMIT ?) RETURNING id"
    return [row[0] for row in await transaction.execute_fetchall(query, (guild_id, count))]


async def delete_server(transaction: Transaction, guild_id: int) -> None:
    for root in _ROOTS:
        await transaction.execute(f"DELETE FROM {root} WHERE guild_id = ?", (guild_id,))
