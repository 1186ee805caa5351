"""The running totals, and the results that they are rebuilt from."""

import json
import sqlite3
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any, NamedTuple

from data.database import Database, Transaction
from data.league.reading import Source, read

RatingRow = tuple[float, float, int, int, bytes]  # mu, sigma, matches, played_at, curve
TallyRow = tuple[float, int, int]  # points, matches, wins
EntryRow = tuple[int | None, int, Sequence[int], Sequence[int], Sequence[int]]  # as a ledger's Entry

_AMONG = "IN (SELECT value FROM json_each(?))"
# The plus keeps SQLite to the order of the ids, which spares it a sort.
_ENTRIES = (
    "SELECT id, season_id, ended_at, player_id, place, forfeit FROM results JOIN placings ON result_id = id"
    " WHERE +guild_id = ? AND id > ? AND status = 'counted' ORDER BY id, seat"
)


class Snapshot(NamedTuple):
    amended: int
    last_result: int
    last_season: int
    entries: Iterator[EntryRow]
    tallies: dict[tuple[int, int], TallyRow]


async def ratings(source: Source, players: Collection[int]) -> dict[int, RatingRow]:
    rows = await read(source, f"SELECT * FROM ratings WHERE player_id {_AMONG}", json.dumps(list(players)))
    return {row[0]: tuple(row[1:]) for row in rows}


async def tallies(source: Source, season: int | None, players: Collection[int]) -> dict[tuple[int, int], TallyRow]:
    query = f"SELECT * FROM standings WHERE season_id = ? AND player_id {_AMONG}"
    return _by_season_and_player(await read(source, query, season, json.dumps(list(players))))


async def put(
    transaction: Transaction, ratings: Mapping[int, RatingRow], tallies: Mapping[tuple[int, int], TallyRow]
) -> None:
    await transaction.executemany(
        "INSERT OR REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?)", ((key, *row) for key, row in ratings.items())
    )
    await transaction.executemany(
        "INSERT OR REPLACE INTO standings VALUES (?, ?, ?, ?, ?)", ((*key, *row) for key, row in tallies.items())
    )


async def clear(transaction: Transaction, guild_id: int, from_season: int) -> None:
    """Remove a server's ratings, and its standings from one season on."""
    await transaction.execute(
        "DELETE FROM ratings WHERE player_id IN (SELECT id FROM players WHERE guild_id = ?)", (guild_id,)
    )
    await transaction.execute(
        "DELETE FROM standings WHERE season_id IN (SELECT id FROM seasons WHERE guild_id = ? AND id >= ?)",
        (guild_id, from_season),
    )


async def entries_after(transaction: Transaction, guild_id: int, result_id: int) -> Iterator[EntryRow]:
    return _entries(await read(transaction, _ENTRIES, guild_id, result_id))


async def file_of(database: Database) -> Path:
    return Path(await database.value("SELECT file FROM pragma_database_list WHERE name = 'main'"))


@contextmanager
def snapshot(file: Path, guild_id: int) -> Iterator[Snapshot]:
    """A server's league at one instant, for another process to read while the bot goes on writing."""
    with closing(sqlite3.connect(f"{file.as_uri()}?mode=ro", uri=True, isolation_level=None)) as connection:
        connection.execute("BEGIN")
        amended, last_result, last_season = connection.execute(
            "SELECT (SELECT amended FROM leagues WHERE guild_id = ?1), (SELECT max(id) FROM results),"
            " (SELECT max(id) FROM seasons WHERE guild_id = ?1)",
            (guild_id,),
        ).fetchone()
        stored = connection.execute(
            "SELECT standings.* FROM seasons JOIN standings ON season_id = id WHERE guild_id = ?", (guild_id,)
        )
        entries = _entries(connection.execute(_ENTRIES, (guild_id, 0)))
        yield Snapshot(amended or 0, last_result or 0, last_season or 0, entries, _by_season_and_player(stored))


def _by_season_and_player(rows: Iterable[Sequence[Any]]) -> dict[tuple[int, int], TallyRow]:
    return {(row[0], row[1]): tuple(row[2:]) for row in rows}


def _entries(rows: Iterable[Sequence[Any]]) -> Iterator[EntryRow]:
    for (_id, season, at), seats in groupby(rows, itemgetter(0, 1, 2)):
        players, places, forfeits = zip(*(seat[3:] for seat in seats), strict=True)
        yield season, at, players, places, [seat for seat, forfeit in enumerate(forfeits) if forfeit]
