"""The results of ranked matches, and what managers have done to them."""

import json
from collections.abc import Container, Iterable, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from data.database import Database, Transaction
from data.league.reading import Source, read


class Status(StrEnum):
    COUNTED = auto()
    OVER_LIMIT = auto()
    VOID = auto()


class Result(NamedTuple):
    guild_id: int
    table_id: int
    season_id: int | None
    ended_at: int
    tournament: bool
    status: Status


class Placing(NamedTuple):
    name: str
    place: int


class Amendment(NamedTuple):
    table_id: int
    status: Status
    by: str
    reason: str
    at: int


_FIELDS = ", ".join(Result._fields)


async def of_table(transaction: Source, table_id: int) -> Result | None:
    rows = await read(transaction, f"SELECT {_FIELDS} FROM results WHERE table_id = ?", table_id)
    return Result(*rows[0])._replace(status=Status(rows[0][-1])) if rows else None


async def latest_tables(database: Database, guild_id: int, count: int) -> list[int]:
    query = "SELECT table_id FROM results WHERE guild_id = ? AND status = 'counted' ORDER BY ended_at DESC, id DESC"
    return [row[0] for row in await database.rows(f"{query} LIMIT ?", guild_id, count)]


async def placings(source: Source, table_id: int) -> list[Placing]:
    """By seat."""
    rows = await read(
        source,
        "SELECT label, place FROM results JOIN placings ON result_id = results.id"
        " JOIN players ON players.id = player_id WHERE table_id = ? ORDER BY seat",
        table_id,
    )
    return [Placing(*row) for row in rows]


async def counted_together(transaction: Transaction, guild_id: int, players: Sequence[int], since: int) -> int:
    """How many matches outside tournaments have counted with all of these players at the table."""
    ((count,),) = await transaction.execute_fetchall(
        "SELECT count(*) FROM results WHERE guild_id = ? AND ended_at >= ? AND status = 'counted' AND NOT tournament"
        " AND ? = (SELECT count(*) FROM placings"
        " WHERE result_id = results.id AND +player_id IN (SELECT value FROM json_each(?)))",
        (guild_id, since, len(players), json.dumps(players)),
    )
    return int(count)


async def insert(
    transaction: Transaction, result: Result, seats: Iterable[Sequence[int]], forfeits: Container[int] = ()
) -> None:
    """Each seat is its player, their place and their feats, in the order of the columns."""
    ((result_id,),) = await transaction.execute_fetchall(
        f"INSERT INTO results ({_FIELDS}) VALUES (?, ?, ?, ?, ?, ?) RETURNING id", result
    )
    await transaction.executemany(
        "INSERT INTO placings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [(result_id, seat, *row, seat in forfeits) for seat, row in enumerate(seats)],
    )


async def void(transaction: Transaction, table_id: int) -> None:
    await transaction.execute("UPDATE results SET status = 'void' WHERE table_id = ?", (table_id,))


async def set_places(
    transaction: Transaction, table_id: int, places: Iterable[int], forfeits: Container[int] = ()
) -> bool:
    """Whether anything changed."""
    cursor = await transaction.executemany(
        "UPDATE placings SET place = ?1, forfeit = ?2 WHERE seat = ?3 AND (place, forfeit) != (?1, ?2)"
        " AND result_id = (SELECT id FROM results WHERE table_id = ?4)",
        [(place, seat in forfeits, seat, table_id) for seat, place in enumerate(places)],
    )
    return cursor.rowcount > 0


async def note_amendment(transaction: Transaction, result: Result, player_id: int, reason: str, at: int) -> None:
    """Keep the reason, and owe the server a recompute."""
    await transaction.execute(
        "INSERT INTO amendments (result_id, status, player_id, reason, at)"
        " SELECT id, status, ?, ?, ? FROM results WHERE table_id = ?",
        (player_id, reason, at, result.table_id),
    )
    await transaction.execute("UPDATE leagues SET amended = amended + 1 WHERE guild_id = ?", (result.guild_id,))


async def amendments(database: Database, guild_id: int) -> list[Amendment]:
    """The newest first."""
    rows = await database.rows(
        "SELECT table_id, amendments.status, label, reason, at FROM players JOIN amendments ON player_id = players.id"
        " JOIN results ON results.id = result_id WHERE players.guild_id = ? ORDER BY amendments.id DESC",
        guild_id,
    )
    return [Amendment(table_id, Status(status), by, reason, at) for table_id, status, by, reason, at in rows]
