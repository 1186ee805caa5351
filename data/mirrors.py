"""Mirrors, and the messages that they have left behind."""

from typing import NamedTuple

from data.database import Database, Transaction
from data.tables import OURS


class MirrorRow(NamedTuple):
    guild_id: int
    channel_id: int
    member_id: int | None
    table_id: int | None = None
    tournament_id: int | None = None
    message_id: int | None = None
    shown: str = ""
    id: int = 0
    is_hall: bool = False  # every table of the round, in place of the top one


class Finished(NamedTuple):
    """The message in which a mirror ended on a match's result."""

    table_id: int
    channel_id: int
    message_id: int
    wanted: int = 0


_COLUMNS = "guild_id, channel_id, member_id, table_id, tournament_id, message_id, shown"


async def every(database: Database) -> list[MirrorRow]:
    query = f"SELECT {_COLUMNS}, id, is_hall FROM mirrors WHERE ours(guild_id)"
    return [MirrorRow(*row) for row in await database.rows(query)]


async def insert(transaction: Transaction, row: MirrorRow) -> MirrorRow:
    ((mirror_id,),) = await transaction.execute_fetchall(
        f"INSERT INTO mirrors ({_COLUMNS}, is_hall) VALUES (?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
        (*row[:7], row.is_hall),
    )
    return row._replace(id=mirror_id)


async def mark_shown(transaction: Transaction, row: MirrorRow) -> None:
    await transaction.execute(
        "UPDATE mirrors SET message_id = ?, shown = ? WHERE id = ?", (row.message_id, row.shown, row.id)
    )


async def delete(transaction: Transaction, row: MirrorRow) -> None:
    await transaction.execute("DELETE FROM mirrors WHERE id = ?", (row.id,))


async def add_litter(transaction: Transaction, row: MirrorRow) -> None:
    await transaction.execute(
        "INSERT OR IGNORE INTO mirror_litter VALUES (?, ?, ?)", (row.guild_id, row.channel_id, row.message_id)
    )


async def delete_litter(transaction: Transaction, channel_id: int, message_id: int) -> None:
    await transaction.execute(
        "DELETE FROM mirror_litter WHERE channel_id = ? AND message_id = ?", (channel_id, message_id)
    )


async def litter(database: Database, channel_id: int) -> list[int]:
    rows = await database.rows("SELECT message_id FROM mirror_litter WHERE channel_id = ?", channel_id)
    return [row[0] for row in rows]


async def littered_channels(database: Database) -> list[int]:
    return [row[0] for row in await database.rows("SELECT DISTINCT channel_id FROM mirror_litter WHERE ours(guild_id)")]


async def claim_final(transaction: Transaction, tournament_id: int) -> bool:
    """Whether this is the first time."""
    query = "INSERT OR IGNORE INTO mirrored_finals VALUES (?) RETURNING 1"
    return bool(await transaction.execute_fetchall(query, (tournament_id,)))


async def put_finished(transaction: Transaction, row: Finished) -> None:
    await transaction.execute(
        "INSERT INTO finished_mirrors SELECT id, ?2, ?3, ?4, ?4 FROM tables WHERE id = ?1"
        " ON CONFLICT DO UPDATE SET message_id = ?3, shown = ?4",
        row,
    )


async def lagging_finished(database: Database) -> list[Finished]:
    query = f"SELECT {', '.join(Finished._fields)} FROM finished_mirrors WHERE shown < wanted AND {OURS}"
    return [Finished(*row) for row in await database.rows(query)]
