"""A server's league, and who plays in it."""

from data.database import Database, Transaction
from data.league.reading import Source, read


async def found(transaction: Transaction, guild_id: int) -> None:
    await transaction.execute("INSERT OR IGNORE INTO leagues (guild_id) VALUES (?)", (guild_id,))


async def enrol(transaction: Transaction, guild_id: int, member_id: int, name: str, is_fresh: bool = True) -> int:
    """A member's id as a player. A name that may be out of date doesn't replace the one that is stored."""
    if member_id < 0:  # the stand-in of a member who has been forgotten
        return -member_id
    await found(transaction, guild_id)
    ((player_id,),) = await transaction.execute_fetchall(
        "INSERT INTO players (guild_id, member_id, name) VALUES (?1, ?2, ?3)"
        " ON CONFLICT DO UPDATE SET name = iif(?4, ?3, name) RETURNING id",
        (guild_id, member_id, name, is_fresh),
    )
    return int(player_id)


async def is_monthly(source: Source, guild_id: int) -> bool:
    return not await read(source, "SELECT 1 FROM leagues WHERE guild_id = ? AND NOT monthly", guild_id)


async def set_monthly(transaction: Transaction, guild_id: int, monthly: bool) -> None:
    await found(transaction, guild_id)
    await transaction.execute("UPDATE leagues SET monthly = ? WHERE guild_id = ?", (monthly, guild_id))


async def stale(database: Database) -> list[int]:
    """The servers that are owed a recompute."""
    rows = await database.rows("SELECT guild_id FROM leagues WHERE recomputed < amended AND ours(guild_id)")
    return [row[0] for row in rows]


async def mark_recomputed(transaction: Transaction, guild_id: int, amended: int) -> bool:
    """False if the league has been removed since that amendment."""
    query = "UPDATE leagues SET recomputed = ?1 WHERE guild_id = ?2 AND amended >= ?1 RETURNING 1"
    return bool(await read(transaction, query, amended, guild_id))
