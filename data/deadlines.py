"""When each table next needs the clock."""

from collections.abc import Collection, Mapping

from data.database import Database, Transaction, Writes
from data.tables import OURS


async def of_table(database: Database, table_id: int) -> dict[str, int]:
    rows = await database.rows("SELECT kind, due_at FROM deadlines WHERE table_id = ?", table_id)
    return {row[0]: row[1] for row in rows}


async def replace(transaction: Writes, table_id: int, deadlines: Mapping[str, int]) -> None:
    await transaction.execute("DELETE FROM deadlines WHERE table_id = ?", (table_id,))
    await transaction.executemany("INSERT INTO deadlines VALUES (?, ?, ?)", [(table_id, *d) for d in deadlines.items()])


async def tables_due(database: Database, now: int) -> list[int]:
    return [
        row[0]
        for row in await database.rows(f"SELECT DISTINCT table_id FROM deadlines WHERE due_at <= ? AND {OURS}", now)
    ]


async def next_after(database: Database, now: int) -> int | None:
    due: int | None = await database.value(
        f"SELECT due_at FROM deadlines WHERE due_at > ? AND {OURS} ORDER BY due_at LIMIT 1", now
    )
    return due


async def postpone_all(transaction: Transaction, seconds: int, but: Collection[str] = ()) -> None:
    await transaction.execute(
        f"UPDATE deadlines SET due_at = due_at + ? WHERE kind NOT IN ({', '.join('?' * len(but))}) AND {OURS}",
        (seconds, *but),
    )


async def note_outage(transaction: Transaction, start: int, end: int) -> None:
    """At the tables of leagues, which charge it to nobody."""
    await transaction.execute(
        "UPDATE tables SET state = json_insert(state, '$.fixture.outages[#]', json_array(?, ?))"
        " WHERE ended_at IS NULL AND ours(guild_id)"
        " AND iif(json_valid(state), json_type(state, '$.fixture'), '') = 'object'",
        (start, end),
    )


async def move_tournaments(transaction: Transaction, seconds: int) -> None:
    """Every clock of a tournament that is under way. A start that was announced keeps its date."""
    await transaction.execute(
        "UPDATE tournaments SET revision = revision + 1, due_at = due_at + ?"
        " WHERE stage IN ('check_in', 'seating', 'playing', 'break') AND ours(guild_id)",
        (seconds,),
    )
    await transaction.execute(f"UPDATE tournament_threads SET archive_at = archive_at + ? WHERE {OURS}", (seconds,))
