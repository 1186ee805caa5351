"""A match as the books have it now, and the messages that have to follow when that changes."""

from typing import NamedTuple

from data.database import Database, Transaction
from data.league.results import Status


class Booked(NamedTuple):
    status: Status
    season: int | None  # its number
    is_corrected: bool
    places: tuple[int, ...]
    forfeits: frozenset[int]


async def of_table(database: Database, table_id: int) -> Booked | None:
    rows = await database.rows(
        "SELECT status, (SELECT number FROM seasons WHERE id = season_id),"
        " EXISTS (SELECT 1 FROM amendments WHERE result_id = results.id AND status = 'counted'), place, forfeit"
        " FROM results JOIN placings ON result_id = id WHERE table_id = ? ORDER BY seat",
        table_id,
    )
    if not rows:
        return None
    status, season, is_corrected = rows[0][:3]
    forfeits = frozenset(seat for seat, row in enumerate(rows) if row[4])
    return Booked(Status(status), season, bool(is_corrected), tuple(row[3] for row in rows), forfeits)


async def season_of_post(database: Database, channel_id: int, message_id: int) -> int | None:
    """The number of the season whose match has its result in this message."""
    query = (
        "SELECT seasons.number FROM tables JOIN posts ON posts.table_id = tables.id"
        " JOIN results ON results.table_id = tables.id JOIN seasons ON seasons.id = season_id"
        " WHERE tables.channel_id = ? AND kind = 'result' AND message_id = ?"
    )
    number: int | None = await database.value(query, channel_id, message_id)
    return number


async def want_posts(transaction: Transaction, table_id: int) -> None:
    """Make all that shows a match's result lag: that post, its last score sheet, and the mirrors that ended on it."""
    await transaction.execute(
        "UPDATE posts SET wanted = wanted + 1 WHERE table_id = ?1 AND NOT removed"
        " AND (kind = 'result' OR kind = 'sheet' AND number = (SELECT max(hand) FROM hands WHERE table_id = ?1))",
        (table_id,),
    )
    await transaction.execute("UPDATE finished_mirrors SET wanted = wanted + 1 WHERE table_id = ?", (table_id,))
