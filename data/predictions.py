"""Spectators' picks of a winner. Those of a banned member are kept, and left out of everything that is shown."""

from typing import NamedTuple

from data.database import Database, Transaction
from data.league.boards import BANNED


class Pick(NamedTuple):
    seat: int
    member_id: int
    label: str


class Caller(NamedTuple):
    """One spectator's season."""

    place: int
    member_id: int
    label: str
    right: int
    picks: int


_CALLERS = f"""
    SELECT rank() OVER (ORDER BY hits DESC, picks), member_id, label, hits, picks FROM (
        SELECT predictions.player_id AS caller, sum(place = 1 AND NOT forfeit) AS hits, count(*) AS picks
        FROM results JOIN predictions USING (table_id)
        JOIN placings ON (result_id, placings.seat) = (results.id, predictions.seat)
        WHERE season_id = ? AND status = 'counted' GROUP BY caller
    ) JOIN players ON id = caller WHERE caller NOT {BANNED} ORDER BY 1, id
"""


async def put(transaction: Transaction, table_id: int, player_id: int, seat: int, now: int) -> None:
    await transaction.execute(
        "INSERT OR REPLACE INTO predictions VALUES (?, ?, ?, ?)", (table_id, player_id, seat, now)
    )


async def of_table(database: Database, table_id: int) -> list[Pick]:
    """The earliest first."""
    query = (
        "SELECT seat, member_id, label FROM predictions JOIN players ON id = player_id"
        f" WHERE table_id = ? AND player_id NOT {BANNED} ORDER BY at, id"
    )
    return [Pick(*row) for row in await database.rows(query, table_id)]


async def callers(database: Database, season_id: int) -> list[Caller]:
    """Over the matches that count: by right calls, and then by fewer picks."""
    return [Caller(*row) for row in await database.rows(_CALLERS, season_id)]
