"""Tables with their seats, hands and events."""

from collections.abc import Iterable
from typing import NamedTuple

from data.database import Database, Transaction, Writes

# For a row with a `table_id`.
OURS = "ours((SELECT guild_id FROM tables WHERE tables.id = table_id))"


class TableRow(NamedTuple):
    guild_id: int
    channel_id: int
    setup: str
    state: str


class SeatRow(NamedTuple):
    member_id: int | None
    name: str
    level: str | None


class HandRow(NamedTuple):
    hand: int
    deal: str
    sheet: str | None


class EventRow(NamedTuple):
    number: int
    version: int
    hand: int
    seat: int
    author: str
    body: str


class StoredTable(NamedTuple):
    table: TableRow
    seats: list[SeatRow]
    hands: list[HandRow]
    events: list[EventRow]


async def load(database: Database, table_id: int) -> StoredTable | None:
    found = await database.rows("SELECT guild_id, channel_id, setup, state FROM tables WHERE id = ?", table_id)
    if not found:
        return None
    seats = await database.rows("SELECT member_id, name, level FROM seats WHERE table_id = ? ORDER BY seat", table_id)
    hands = await database.rows("SELECT hand, deal, sheet FROM hands WHERE table_id = ? ORDER BY hand", table_id)
    events = await database.rows(
        "SELECT number, version, hand, seat, author, body FROM events WHERE table_id = ? ORDER BY number", table_id
    )
    return StoredTable(
        TableRow(*found[0]),
        [SeatRow(*row) for row in seats],
        [HandRow(*row) for row in hands],
        [EventRow(*row) for row in events],
    )


async def live_by_channel(database: Database) -> dict[int, int]:
    rows = await database.rows("SELECT channel_id, id FROM tables WHERE ended_at IS NULL AND ours(guild_id)")
    return {row[0]: row[1] for row in rows}


async def live_in_server(database: Database, guild_id: int) -> list[int]:
    rows = await database.rows("SELECT id FROM tables WHERE guild_id = ? AND ended_at IS NULL ORDER BY id", guild_id)
    return [row[0] for row in rows]


async def lobbies_in_server(database: Database, guild_id: int) -> list[int]:
    rows = await database.rows(
        "SELECT id FROM tables WHERE guild_id = ? AND ended_at IS NULL"
        " AND NOT EXISTS (SELECT 1 FROM hands WHERE table_id = id) ORDER BY id",
        guild_id,
    )
    return [row[0] for row in rows]


async def live_with_member(database: Database, member_id: int) -> list[int]:
    rows = await database.rows(
        "SELECT id FROM seats JOIN tables ON id = table_id WHERE member_id = ? AND ended_at IS NULL AND ours(guild_id)"
        " ORDER BY id",
        member_id,
    )
    return [row[0] for row in rows]


async def last_scored_hand(database: Database, channel_id: int) -> tuple[int, int] | None:
    """The table and the hand."""
    rows = await database.rows(
        "SELECT id, hand FROM tables JOIN hands ON table_id = id WHERE channel_id = ? AND sheet IS NOT NULL"
        " ORDER BY id DESC, hand DESC LIMIT 1",
        channel_id,
    )
    return (rows[0][0], rows[0][1]) if rows else None


async def insert(transaction: Transaction, row: TableRow, now: int) -> int:
    ((table_id,),) = await transaction.execute_fetchall(
        "INSERT INTO tables (guild_id, channel_id, setup, state, opened_at) VALUES (?, ?, ?, ?, ?) RETURNING id",
        (*row, now),
    )
    return int(table_id)


async def update(transaction: Writes, table_id: int, row: TableRow, ended_at: int | None) -> None:
    await transaction.execute(
        "UPDATE tables SET setup = ?, state = ?, ended_at = coalesce(ended_at, ?) WHERE id = ?",
        (row.setup, row.state, ended_at, table_id),
    )


async def set_aside(transaction: Transaction, table_id: int, now: int) -> None:
    await transaction.execute("UPDATE tables SET ended_at = coalesce(ended_at, ?) WHERE id = ?", (now, table_id))
    await transaction.execute("DELETE FROM deadlines WHERE table_id = ?", (table_id,))
    await transaction.execute("UPDATE posts SET shown = wanted WHERE table_id = ?", (table_id,))


async def replace_seats(transaction: Writes, table_id: int, seats: Iterable[SeatRow]) -> None:
    await transaction.execute("DELETE FROM seats WHERE table_id = ?", (table_id,))
    await transaction.executemany(
        "INSERT INTO seats VALUES (?, ?, ?, ?, ?)", [(table_id, seat, *row) for seat, row in enumerate(seats)]
    )


async def put_hand(transaction: Writes, table_id: int, row: HandRow) -> None:
    await transaction.execute(
        "INSERT INTO hands VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET deal = excluded.deal, sheet = excluded.sheet",
        (table_id, *row),
    )


async def append_events(transaction: Writes, table_id: int, events: Iterable[EventRow], now: int) -> None:
    await transaction.executemany(
        "INSERT INTO events VALUES (?, ?, ?, ?, ?, ?, ?, ?)", [(table_id, *event, now) for event in events]
    )
