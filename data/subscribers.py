"""Members who asked to be pinged when somebody wants a game in a channel."""

from collections.abc import Iterable

from data.database import Database, Transaction


async def add(transaction: Transaction, guild_id: int, channel_id: int, member_id: int) -> None:
    await transaction.execute("INSERT OR IGNORE INTO servers (guild_id, settings) VALUES (?, '{}')", (guild_id,))
    await transaction.execute(
        "INSERT OR IGNORE INTO subscribers"
        " SELECT ?1, ?2, ?3, max(pinged_at) FROM subscribers WHERE member_id = ?2 AND guild_id = ?3",
        (channel_id, member_id, guild_id),
    )


async def remove(transaction: Transaction, channel_id: int, member_id: int) -> bool:
    """Whether they were one."""
    query = "DELETE FROM subscribers WHERE channel_id = ? AND member_id = ? RETURNING 1"
    return bool(await transaction.execute_fetchall(query, (channel_id, member_id)))


async def remove_channel(transaction: Transaction, channel_id: int) -> None:
    await transaction.execute("DELETE FROM subscribers WHERE channel_id = ?", (channel_id,))


async def rested(database: Database, channel_id: int, since: int, limit: int) -> list[int]:
    """Some of those who have had no ping after that time. They are drawn by lot, so that none is always left out."""
    query = (
        "SELECT member_id FROM subscribers WHERE channel_id = ? AND coalesce(pinged_at, 0) <= ?"
        " ORDER BY random() LIMIT ?"
    )
    return [row[0] for row in await database.rows(query, channel_id, since, limit)]


async def mark_pinged(transaction: Transaction, guild_id: int, members: Iterable[int], now: int) -> None:
    await transaction.executemany(
        "UPDATE subscribers SET pinged_at = ? WHERE member_id = ? AND guild_id = ?",
        [(now, member_id, guild_id) for member_id in members],
    )
