"""Finals whose highlights are still to be posted."""

from typing import NamedTuple

from data.database import Database, Transaction
from data.tables import OURS


class Owed(NamedTuple):
    table_id: int
    due_at: int
    posted: int  # how many of its messages


async def owe(transaction: Transaction, table_id: int, due_at: int) -> None:
    await transaction.execute("INSERT OR IGNORE INTO highlights VALUES (?, ?, 0)", (table_id, due_at))


async def owed(database: Database) -> list[Owed]:
    query = f"SELECT table_id, due_at, posted FROM highlights WHERE {OURS} ORDER BY due_at"
    return [Owed(*row) for row in await database.rows(query)]


async def note_posted(transaction: Transaction, table_id: int, posted: int) -> None:
    await transaction.execute("UPDATE highlights SET posted = ? WHERE table_id = ?", (posted, table_id))


async def delete(transaction: Transaction, table_id: int) -> None:
    await transaction.execute("DELETE FROM highlights WHERE table_id = ?", (table_id,))
