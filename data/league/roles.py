"""The roles that managers have named for titles, and who has been given them."""

import json
from enum import StrEnum, auto
from typing import NamedTuple

from data.database import Database, Transaction

SEASON = 0  # in place of a series' id


class Naming(NamedTuple):
    series_id: int
    role_id: int
    namer_id: int  # as a player
    namer: int | None  # as a member, unless they have been forgotten
    named_in: int


class Step(StrEnum):
    OWED = auto()
    ASKED = auto()  # Discord may have given it, though its answer was lost
    GIVEN = auto()
    TAKING = auto()


class Holder(NamedTuple):
    guild_id: int
    role_id: int
    member_id: int
    step: Step
    namer_id: int
    channels: tuple[int, ...]
    trouble: str | None = None


async def namings(database: Database, guild_id: int) -> list[Naming]:
    rows = await database.rows(
        "SELECT series_id, role_id, namer_id, member_id, named_in FROM champion_roles JOIN players ON id = namer_id"
        " WHERE champion_roles.guild_id = ? ORDER BY series_id",
        guild_id,
    )
    return [Naming(*row) for row in rows]


async def name(transaction: Transaction, guild_id: int, naming: Naming) -> None:
    await transaction.execute(
        "INSERT OR REPLACE INTO champion_roles VALUES (?, ?, ?, ?, ?)",
        (guild_id, naming.series_id, naming.role_id, naming.namer_id, naming.named_in),
    )


async def unname(transaction: Transaction, guild_id: int, series_id: int) -> None:
    await transaction.execute("DELETE FROM champion_roles WHERE guild_id = ? AND series_id = ?", (guild_id, series_id))


async def holders(database: Database, guild_id: int) -> list[Holder]:
    return await _where(database, "guild_id = ?", guild_id)


async def troubled_servers(database: Database) -> list[int]:
    query = "SELECT DISTINCT guild_id FROM role_holders WHERE trouble IS NOT NULL AND ours(guild_id)"
    return [row[0] for row in await database.rows(query)]


async def untold(database: Database) -> list[Holder]:
    return await _where(database, "trouble IS NOT NULL AND trouble IS NOT told AND ours(guild_id)")


async def member_of(database: Database, player_id: int) -> int | None:
    member_id: int | None = await database.value("SELECT member_id FROM players WHERE id = ?", player_id)
    return member_id


async def put(transaction: Transaction, holder: Holder) -> None:
    await transaction.execute(
        "INSERT INTO role_holders VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, NULL) ON CONFLICT DO UPDATE"
        " SET step = ?4, namer_id = ?5, channels = ?6, trouble = ?7, told = iif(?4 = 'given', NULL, told)",
        (*holder[:5], json.dumps(holder.channels), holder.trouble),
    )


async def mark_told(transaction: Transaction, holder: Holder) -> None:
    query = "UPDATE role_holders SET told = ? WHERE (guild_id, role_id, member_id) = (?, ?, ?)"
    await transaction.execute(query, (holder.trouble, *holder[:3]))


async def delete(transaction: Transaction, holder: Holder) -> None:
    await transaction.execute("DELETE FROM role_holders WHERE (guild_id, role_id, member_id) = (?, ?, ?)", holder[:3])


async def delete_forgotten(transaction: Transaction, guild_id: int) -> None:
    known = "SELECT member_id FROM players WHERE guild_id = ?1 AND member_id IS NOT NULL"
    await transaction.execute(
        f"DELETE FROM role_holders WHERE guild_id = ?1 AND member_id NOT IN ({known})", (guild_id,)
    )


async def _where(database: Database, condition: str, *values: object) -> list[Holder]:
    query = f"SELECT {', '.join(Holder._fields)} FROM role_holders WHERE {condition} ORDER BY 1, 2, 3"
    return [
        Holder(row[0], row[1], row[2], Step(row[3]), row[4], tuple(json.loads(row[5])), row[6])
        for row in await database.rows(query, *values)
    ]
