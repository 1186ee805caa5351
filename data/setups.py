"""Set-ups that members and servers have saved."""

from typing import NamedTuple

from data.database import Database, Transaction
from data.league.reading import Source, read


class SetupRow(NamedTuple):
    id: int
    is_servers: bool
    name: str
    setup: str


async def available(source: Source, member_id: int, guild_id: int) -> list[SetupRow]:
    """The member's and then the server's, the oldest first."""
    query = "SELECT id, member_id IS NULL, name, setup FROM setups WHERE member_id = ? OR guild_id = ? ORDER BY 2, id"
    return [SetupRow(row[0], bool(row[1]), row[2], row[3]) for row in await read(source, query, member_id, guild_id)]


async def last_played(database: Database, member_id: int) -> str | None:
    """That of their latest match, in any server. A tournament's set-up was not their choice."""
    stored: str | None = await database.value(
        "SELECT setup FROM seats JOIN tables ON id = table_id WHERE member_id = ?"
        " AND EXISTS (SELECT 1 FROM hands WHERE hands.table_id = tables.id)"
        " AND iif(json_valid(state) AND json_valid(setup), json_extract(state, '$.tournament') IS NULL, 0)"
        " ORDER BY table_id DESC LIMIT 1",
        member_id,
    )
    return stored


async def add_for_member(transaction: Transaction, member_id: int, name: str, setup: str) -> None:
    await transaction.execute("INSERT INTO setups (member_id, name, setup) VALUES (?, ?, ?)", (member_id, name, setup))


async def add_for_server(transaction: Transaction, guild_id: int, name: str, setup: str) -> None:
    await transaction.execute("INSERT OR IGNORE INTO servers (guild_id, settings) VALUES (?, '{}')", (guild_id,))
    await transaction.execute("INSERT INTO setups (guild_id, name, setup) VALUES (?, ?, ?)", (guild_id, name, setup))


async def delete(transaction: Transaction, setup_id: int) -> None:
    await transaction.execute("DELETE FROM setups WHERE id = ?", (setup_id,))
