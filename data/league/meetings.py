"""How the players of a season have fared against each other."""

from typing import NamedTuple

from data.database import Database

MATCHES_READ = 5000  # the season's latest


class Pair(NamedTuple):
    """The matches that count, and that two players were both in."""

    loser_id: int  # in `players`
    winner_id: int
    loser: str
    winner: str
    matches: int
    losses: int
    duels: int
    forfeits: int  # the loser's
    loser_matches: int  # with anybody


class Meeting(NamedTuple):
    table_id: int
    seats: int
    is_tournament: bool


_PAIRS = """
    WITH seated AS MATERIALIZED (
        SELECT result_id, player_id, place, forfeit, count(*) OVER (PARTITION BY result_id) AS seats,
            count(*) OVER (PARTITION BY player_id) AS played
        FROM placings WHERE result_id IN (
            SELECT id FROM results WHERE season_id = ?1 AND status = 'counted' ORDER BY id DESC LIMIT ?2
        )
    )
    SELECT mine.player_id, theirs.player_id,
        (SELECT label FROM players WHERE id = mine.player_id), (SELECT label FROM players WHERE id = theirs.player_id),
        count(*) AS matches, sum(mine.place > theirs.place) AS losses, sum(seats = 2), sum(mine.forfeit), played
    FROM seated AS mine CROSS JOIN placings AS theirs USING (result_id) WHERE mine.player_id != theirs.player_id
    GROUP BY 1, 2 HAVING losses >= ?3 AND losses >= ?4 * matches ORDER BY losses DESC, matches, 1, 2
"""


async def one_sided(database: Database, season_id: int, fewest: int, share: float) -> list[Pair]:
    """Where one finished behind the other in at least so many of their matches, and such a share of them."""
    return [Pair(*row) for row in await database.rows(_PAIRS, season_id, MATCHES_READ, fewest, share)]


async def count_matches(database: Database, season_id: int) -> int:
    return int(
        await database.value("SELECT count(*) FROM results WHERE season_id = ? AND status = 'counted'", season_id)
    )


async def of_pair(database: Database, season_id: int, one: int, other: int) -> list[Meeting]:
    """The oldest first."""
    rows = await database.rows(
        "SELECT table_id, (SELECT count(*) FROM placings WHERE result_id = id), tournament"
        " FROM placings AS mine CROSS JOIN placings AS theirs USING (result_id) CROSS JOIN results ON id = result_id"
        " WHERE mine.player_id = ? AND theirs.player_id = ? AND mine.seat != theirs.seat"
        " AND season_id = ? AND status = 'counted' ORDER BY id",
        one,
        other,
        season_id,
    )
    return [Meeting(table_id, seats, bool(tournament)) for table_id, seats, tournament in rows]


async def label(database: Database, player_id: int) -> str:
    return str(await database.value("SELECT label FROM players WHERE id = ?", player_id))
