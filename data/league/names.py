"""The names of a server's players, and the numbers that tell namesakes apart."""

import json
from collections.abc import Collection
from typing import NamedTuple

from data.database import Database, Transaction
from data.league.reading import Source, read


class Named(NamedTuple):
    name: str
    namesake: int


async def of_members(source: Source, guild_id: int, members: Collection[int]) -> dict[int, Named]:
    """Those that the server knows. The stand-in of a forgotten member is their player's id, negated."""
    rows = await read(
        source,
        "SELECT value, name, namesake FROM json_each(?2) CROSS JOIN players ON guild_id = ?1 AND member_id = value"
        " UNION ALL SELECT value, name, namesake FROM json_each(?2) CROSS JOIN players"
        " ON players.id = -value AND +guild_id = ?1",
        guild_id,
        json.dumps(list(members)),
    )
    return {row[0]: Named(row[1], row[2]) for row in rows}


async def rename(transaction: Transaction, guild_id: int, member_id: int, name: str) -> None:
    query = "UPDATE players SET name = ? WHERE guild_id = ? AND member_id = ?"
    await transaction.execute(query, (name, guild_id, member_id))


async def unnumbered_servers(database: Database) -> list[int]:
    rows = await database.rows("SELECT DISTINCT guild_id FROM players WHERE look IS NULL AND ours(guild_id)")
    return [row[0] for row in rows]


async def unnumbered(transaction: Transaction, guild_id: int) -> list[tuple[int, str]]:
    """Each player's id and name, the longest known first."""
    rows = await read(transaction, "SELECT id, name FROM players WHERE guild_id = ? AND look IS NULL", guild_id)
    return sorted((row[0], row[1]) for row in rows)


async def numbers_taken(transaction: Transaction, guild_id: int, look: str) -> set[int]:
    rows = await read(transaction, "SELECT namesake FROM players WHERE guild_id = ? AND look = ?", guild_id, look)
    return {row[0] for row in rows}


async def set_number(transaction: Transaction, player_id: int, look: str, namesake: int) -> None:
    await transaction.execute("UPDATE players SET look = ?, namesake = ? WHERE id = ?", (look, namesake, player_id))
