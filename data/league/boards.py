"""The standings of a season and the rating board, a page at a time."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from data.database import Database


class Line(NamedTuple):
    position: int  # counted from 0; unlike a place, never shared
    place: int | None
    member_id: int | None
    name: str
    points: float
    matches: int
    wins: int
    rating: float
    rated_matches: int
    has_played: bool = True  # False if they only ever forfeited, which wins no medal


class Board(NamedTuple):
    lines: list[Line]  # the page, and the asker's line wherever it falls
    size: int


_ORDER = "points DESC, wins DESC, played DESC, matches"
BANNED = "IN (SELECT player_id FROM bans)"
# Whether a row of `standings` has a match that was no forfeit. A forfeit earns no points, so few rows need the search.
# With OR in place of iif, SQLite would search for every row.
PLAYED = """iif(standings.points > 0, TRUE, EXISTS (
    SELECT 1 FROM placings INDEXED BY placings_by_player CROSS JOIN results ON results.id = result_id
    WHERE placings.player_id = standings.player_id AND results.season_id = standings.season_id
        AND status = 'counted' AND NOT forfeit
))"""
# Those who hold a place in season ?1. A ban takes it away, unless the season was over by then: nobody inherits a title.
CONTENDERS = f"""(
    SELECT *, {PLAYED} AS played FROM standings WHERE season_id = ?1 AND player_id NOT IN (
        SELECT player_id FROM seasons JOIN bans USING (guild_id) WHERE id = ?1 AND coalesce(since < ended_at, TRUE)
    )
)"""
# The players who won season ?1.
CHAMPIONS = f"""(
    SELECT player_id FROM {CONTENDERS} WHERE played
        AND (points, wins, matches) = (SELECT points, wins, matches FROM {CONTENDERS} ORDER BY {_ORDER} LIMIT 1)
)"""
_PLACED = f"(SELECT *, rank() OVER (ORDER BY {_ORDER}) AS place FROM {CONTENDERS}) WHERE player_id NOT {BANNED}"
_STANDINGS = f"""
    WITH ranked AS MATERIALIZED (SELECT *, row_number() OVER (ORDER BY place) - 1 AS position FROM {_PLACED})
    SELECT position, place, member_id, label, points, ranked.matches, wins, mu, ratings.matches, played,
        (SELECT count(*) FROM ranked)
    FROM ranked CROSS JOIN players ON id = ranked.player_id CROSS JOIN ratings ON ratings.player_id = id
    WHERE position >= ?2 AND position < ?3 OR ranked.player_id = (
        SELECT id FROM players WHERE member_id = ?4 AND guild_id = (SELECT guild_id FROM seasons WHERE id = ?1)
    )
    ORDER BY position
"""
_RATINGS = f"""
    WITH listed AS (
        SELECT id, member_id, label, mu, matches, played_at >= ?5 AS active, matches >= ?6 AS settled
        FROM players JOIN ratings ON player_id = id
        WHERE guild_id = ?1 AND member_id IS NOT NULL AND id NOT {BANNED} AND (played_at >= ?5 OR member_id = ?4)
    ), ranked AS MATERIALIZED (
        SELECT *, row_number() OVER best - 1 AS position, rank() OVER best AS place
        FROM listed WINDOW best AS (ORDER BY active DESC, settled DESC, round(mu) DESC)
    )
    SELECT position, iif(active AND settled, place, NULL), member_id, label, 0, 0, 0, mu, matches, TRUE,
        (SELECT sum(active) FROM ranked)
    FROM ranked WHERE position >= ?2 AND position < ?3 OR member_id = ?4 ORDER BY position
"""


async def standings(database: Database, season_id: int, page: range, asker: int | None) -> Board:
    """By points, then wins, then fewer matches. Whoever only ever forfeited comes last."""
    return _board(await database.rows(_STANDINGS, season_id, page.start, page.stop, asker))


async def ratings(database: Database, guild_id: int, page: range, asker: int, since: int, settled: int) -> Board:
    """Those who have played `since`. With fewer than `settled` matches they come last, and have no place."""
    return _board(await database.rows(_RATINGS, guild_id, page.start, page.stop, asker, since, settled))


async def standing(database: Database, season_id: int, player_id: int) -> tuple[int, float] | None:
    """One player's place and points, without sorting everybody."""
    rows = await database.rows(
        f"SELECT (SELECT 1 + count(*) FROM {CONTENDERS}"
        " WHERE (points, wins, played, -matches) > (mine.points, mine.wins, mine.played, -mine.matches)), points"
        f" FROM {CONTENDERS} AS mine WHERE player_id = ?2 AND player_id NOT {BANNED}",
        season_id,
        player_id,
    )
    return (rows[0][0], rows[0][1]) if rows else None


async def count_placed(database: Database, season_id: int, places: int) -> int:
    """How many players share the first so many places."""
    return int(await database.value(f"SELECT count(*) FROM {_PLACED} AND played AND place <= ?2", season_id, places))


async def champions(database: Database, season_id: int) -> list[str | None]:
    """None for one who is banned."""
    rows = await database.rows(f"SELECT iif(id {BANNED}, NULL, label) FROM players WHERE id IN {CHAMPIONS}", season_id)
    return [row[0] for row in rows]


async def leaves_out(database: Database, season_id: int) -> bool:
    """Whether somebody who played in the season is banned."""
    return bool(await database.rows(f"SELECT 1 FROM standings WHERE season_id = ? AND player_id {BANNED}", season_id))


def _board(rows: Sequence[Sequence[Any]]) -> Board:
    return Board([Line(*row[:-1]) for row in rows], rows[0][-1] if rows else 0)
