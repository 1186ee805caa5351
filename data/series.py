"""Series of tournaments: their latest editions, their followers and their standings."""

from collections.abc import Iterable
from typing import NamedTuple

from data.database import Database, Transaction
from data.league.boards import BANNED
from data.league.reading import Source, read


class SeriesRow(NamedTuple):
    latest: int
    name: str
    is_running: bool
    due_at: int | None


class Listed(NamedTuple):
    id: int
    channel_id: int
    name: str
    is_running: bool


class Line(NamedTuple):
    place: int
    member_id: int | None
    name: str
    points: int
    editions: int
    wins: int


async def insert(transaction: Transaction, guild_id: int, channel_id: int) -> int:
    """It is filled in when its first edition is stored."""
    query = "INSERT INTO series (guild_id, channel_id) VALUES (?, ?) RETURNING id"
    return int((await read(transaction, query, guild_id, channel_id))[0][0])


async def update(transaction: Transaction, series_id: int, row: SeriesRow) -> None:
    """Unless it has a later edition."""
    query = "UPDATE series SET latest = ?1, name = ?2, is_running = ?3, due_at = ?4 WHERE id = ?5 AND latest <= ?1"
    await transaction.execute(query, (*row, series_id))


async def rename(transaction: Transaction, latest: int, name: str) -> None:
    """The one whose latest edition that is."""
    await transaction.execute("UPDATE series SET name = ? WHERE latest = ?", (name, latest))


async def latest(source: Source, series_id: int) -> int | None:
    return next((int(row[0]) for row in await read(source, "SELECT latest FROM series WHERE id = ?", series_id)), None)


async def of_server(source: Source, guild_id: int) -> list[Listed]:
    """The running ones first, and then the newest."""
    query = "SELECT id, channel_id, name, is_running FROM series WHERE guild_id = ? ORDER BY 4 DESC, id DESC"
    return [Listed(*row) for row in await read(source, query, guild_id)]


async def between_editions(source: Source, guild_id: int) -> int:
    """How many are running, though their latest edition is over."""
    query = (
        "SELECT count(*) FROM series JOIN tournaments ON tournaments.id = latest"
        " WHERE series.guild_id = ? AND is_running AND stage IN ('finished', 'cancelled')"
    )
    return int((await read(source, query, guild_id))[0][0])


async def due(source: Source, now: int) -> list[int]:
    return [row[0] for row in await read(source, "SELECT id FROM series WHERE due_at <= ? AND ours(guild_id)", now)]


async def next_after(database: Database, now: int) -> int | None:
    at: int | None = await database.value("SELECT min(due_at) FROM series WHERE due_at > ? AND ours(guild_id)", now)
    return at


async def follow(transaction: Transaction, series_id: int, player_id: int) -> None:
    await transaction.execute("INSERT OR IGNORE INTO series_followers VALUES (?, ?)", (series_id, player_id))


async def unfollow(transaction: Transaction, series_id: int, member_id: int) -> None:
    theirs = "SELECT id FROM players WHERE member_id = ?"
    query = f"DELETE FROM series_followers WHERE series_id = ? AND player_id IN ({theirs})"
    await transaction.execute(query, (series_id, member_id))


async def followers(source: Source, series_id: int) -> list[int]:
    query = "SELECT member_id FROM series_followers JOIN players ON id = player_id WHERE series_id = ? ORDER BY id"
    return [row[0] for row in await read(source, query, series_id)]


async def count_followed(database: Database, member_id: int) -> int:
    query = "SELECT count(*) FROM series_followers JOIN players ON id = player_id WHERE member_id = ?"
    return int(await database.value(query, member_id))


async def put_points(
    transaction: Transaction, series_id: int, tournament_id: int, earned: Iterable[tuple[int, int, int]]
) -> None:
    """`earned` is each player with their place and points."""
    edition = series_id, tournament_id
    await transaction.execute("DELETE FROM series_points WHERE series_id = ? AND tournament_id = ?", edition)
    await transaction.executemany(
        "INSERT INTO series_points VALUES (?, ?, ?, ?, ?)", [(*edition, *row) for row in earned]
    )


async def standings(database: Database, series_id: int) -> list[Line]:
    """By points, then wins, then fewer editions."""
    rows = await database.rows(
        "SELECT rank() OVER (ORDER BY sum(points) DESC, sum(place = 1) DESC, count(*)), member_id, label,"
        " sum(points), count(*), sum(place = 1) FROM series_points JOIN players ON id = player_id"
        f" WHERE series_id = ? AND id NOT {BANNED} GROUP BY id ORDER BY 1, id",
        series_id,
    )
    return [Line(*row) for row in rows]


async def last_played(database: Database, series_id: int) -> int | None:
    found: int | None = await database.value(
        "SELECT max(tournament_id) FROM series_points WHERE series_id = ?", series_id
    )
    return found


async def editions_played(database: Database, series_id: int) -> int:
    query = "SELECT count(DISTINCT tournament_id) FROM series_points WHERE series_id = ?"
    return int(await database.value(query, series_id))
