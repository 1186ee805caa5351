"""The public messages that tables have or are owed."""

from collections.abc import Iterable
from typing import NamedTuple

from data.database import Database, Transaction, Writes
from data.tables import OURS

REPLACED = "replaced"


class PostRow(NamedTuple):
    id: int
    table_id: int
    kind: str
    number: int
    wanted: int
    removed: bool
    message_id: int | None


async def want(transaction: Writes, table_id: int, posts: Iterable[tuple[str, int]], removed: bool) -> None:
    """Make these posts lag, so that they are sent, redrawn or taken down."""
    for kind, number in posts:
        await transaction.execute(
            "INSERT INTO posts (table_id, kind, number, removed) VALUES (?1, ?2, ?3, ?4)"
            " ON CONFLICT DO UPDATE SET wanted = wanted + 1, removed = ?4",
            (table_id, kind, number, removed),
        )


async def want_latest_of_timed_tables(transaction: Transaction, due_by: int) -> None:
    """Make the newest post of each kind lag, at every table that has a deadline by then."""
    await transaction.execute(
        "UPDATE posts SET wanted = wanted + 1 WHERE id IN (SELECT max(id) FROM posts"
        f" WHERE table_id IN (SELECT table_id FROM deadlines WHERE due_at <= ? AND {OURS}) GROUP BY table_id, kind)",
        (due_by,),
    )


async def lagging(database: Database, table_id: int) -> list[PostRow]:
    """In the order they arose, removals last."""
    rows = await database.rows(
        "SELECT id, table_id, kind, number, wanted, removed, message_id FROM posts"
        " WHERE table_id = ? AND shown < wanted ORDER BY removed, id",
        table_id,
    )
    return [PostRow(*row) for row in rows]


async def lagging_tables(database: Database) -> list[int]:
    return [
        row[0] for row in await database.rows(f"SELECT DISTINCT table_id FROM posts WHERE shown < wanted AND {OURS}")
    ]


async def mark_shown(transaction: Writes, post: PostRow, message_id: int | None) -> None:
    """If the post now lives in another message, its old one is owed a removal."""
    await transaction.execute(
        "UPDATE posts SET shown = ?, message_id = ? WHERE id = ?", (post.wanted, message_id, post.id)
    )
    if post.message_id not in (None, message_id):
        await transaction.execute(
            "INSERT OR IGNORE INTO posts (table_id, kind, number, removed, message_id) VALUES (?1, ?2, ?3, 1, ?3)",
            (post.table_id, REPLACED, post.message_id),
        )


async def mark_removed(transaction: Writes, post: PostRow) -> None:
    await transaction.execute("DELETE FROM posts WHERE id = ? AND removed", (post.id,))
    # It was wanted again while its message was being deleted.
    await transaction.execute("UPDATE posts SET message_id = NULL WHERE id = ?", (post.id,))


async def find(database: Database, table_id: int, message_id: int) -> tuple[str, int] | None:
    """The kind and number of the standing post that lives in a message."""
    rows = await database.rows(
        "SELECT kind, number FROM posts WHERE table_id = ? AND message_id = ? AND NOT removed", table_id, message_id
    )
    return (rows[0][0], rows[0][1]) if rows else None
