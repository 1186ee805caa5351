"""Matches that have a scored hand, newest first."""

from itertools import groupby
from typing import NamedTuple

from data.database import Database

_LAST_ID = 2**63 - 1


class PastSeat(NamedTuple):
    member_id: int | None
    name: str
    total: int


class PastMatch(NamedTuple):
    id: int
    channel_id: int
    preset: str
    opened_at: int
    ended_at: int | None
    hands: int  # those that were scored
    seats: tuple[PastSeat, ...]


async def matches(
    database: Database, guild_id: int, member_id: int, channel_id: int | None, before: int | None, limit: int
) -> list[PastMatch]:
    """The member's matches in the server, and with them the channel's, whose id is below `before`."""
    rows = await database.rows(
        """
        WITH page AS (
            SELECT id, channel_id, json_extract(setup, '$.rules.preset') AS preset, opened_at, ended_at FROM tables
            WHERE id IN (
                SELECT table_id FROM seats WHERE member_id = ? UNION SELECT id FROM tables WHERE channel_id = ?
            )
            AND +guild_id = ? AND id < ? AND EXISTS (SELECT 1 FROM hands WHERE table_id = id AND sheet IS NOT NULL)
            ORDER BY id DESC LIMIT ?
        )
        SELECT page.*, count(*), member_id, name, sum(json_extract(sheet, '$[' || seat || '].points'))
        FROM page CROSS JOIN seats ON seats.table_id = id CROSS JOIN hands ON hands.table_id = id
        WHERE sheet IS NOT NULL GROUP BY id, seat ORDER BY id DESC, seat
        """,
        member_id,
        channel_id,
        guild_id,
        before or _LAST_ID,
        limit,
    )
    return [
        PastMatch._make((*match, tuple(PastSeat(*row[6:]) for row in seats)))
        for match, seats in groupby(rows, lambda row: row[:6])
    ]
