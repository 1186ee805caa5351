"""Starting and moving with 10,000 unfinished and 100,000 finished matches stored, against 100 of each."""

import asyncio
import shutil
import sqlite3
import time
from contextlib import closing
from itertools import count, cycle
from pathlib import Path
from statistics import median

from benchmarks import stage
from benchmarks.figures import Figure
from tests.loopback import Party, Town, insist

FEW = 100
SERVERS = 100
NOISE = 1.1  # two runs on the same database differ by up to this much
DAY = 24 * 3600
TABLES_ROWS = ("seats", "hands", "events", "deadlines", "posts")


def measure(unfinished: int = 10_000, finished: int = 100_000, moves: int = 200) -> list[Figure]:
    return asyncio.run(_measure(unfinished, finished, moves))


async def _measure(unfinished: int, finished: int, moves: int) -> list[Figure]:
    async with stage.town() as (town, folder):
        server, others = town.server(), [town.server() for _ in range(SERVERS)]
        async with stage.remi(town, folder) as remi:
            over, going = Party(town, server), Party(town, server)
            await over.start(hands=1)
            await over.play()
            await going.start(hands=1)
            await stage.moves([going], 20)
            await remi.stop()
        few = await _run(town, server, _filled(folder, others, FEW, FEW), moves)
        many = await _run(town, server, _filled(folder, others, unfinished, finished), moves)
    return [
        Figure("ready_s", many[0], "<= 5", f"{few[0]:.2f} with {FEW} of each"),
        Figure("move_vs_few_stored", many[1] / few[1], f"<= {NOISE}", f"{many[1]:.1f} ms against {few[1]:.1f} ms"),
    ]


async def _run(town: Town, server: int, folder: Path, moves: int) -> tuple[float, float]:
    """Seconds from the start of the process to its first answer, and the median move in milliseconds."""
    parties, start = [Party(town, server) for _ in range(3)], time.monotonic()
    async with stage.remi(town, folder) as remi:
        await insist(parties[0].players[0], "remi games")
        ready = time.monotonic() - start
        for party in parties:
            await party.start(hands=50, clock=300)
        times = [stage.ms(move) for move in await stage.moves(parties, moves)]
        await remi.stop()
    return ready, median(times)


def _filled(folder: Path, servers: list[int], unfinished: int, finished: int) -> Path:
    """Copies of the two matches that were played, in other servers. The unfinished wait a day, as slow ones do."""
    copy = folder / f"{unfinished}-{finished}"
    copy.mkdir(exist_ok=True)
    shutil.copy(folder / "remi.db", copy)
    with closing(sqlite3.connect(copy / "remi.db")) as database, database:
        database.execute("UPDATE deadlines SET due_at = due_at + ?", (DAY,))
        database.execute("UPDATE posts SET shown = wanted")
        database.execute("CREATE TEMP TABLE copies (new INTEGER PRIMARY KEY, original, server)")
        copies = zip(count(3), [1] * finished + [2] * unfinished, cycle(servers))
        database.executemany("INSERT INTO copies VALUES (?, ?, ?)", copies)
        _copy_rows(database, "tables", "id", {"id": "new", "channel_id": "new", "guild_id": "server"})
        for table in TABLES_ROWS:
            changed = {"id": "NULL", "table_id": "new", "member_id": "new % 20000 * 4 + seat"}
            _copy_rows(database, table, "table_id", changed)
    return copy


def _copy_rows(database: sqlite3.Connection, table: str, key: str, changed: dict[str, str]) -> None:
    columns = [changed.get(row[1], row[1]) for row in database.execute(f"PRAGMA table_info({table})")]
    database.execute(
        f"INSERT INTO {table} SELECT {', '.join(columns)} FROM copies CROSS JOIN {table} ON {key} = original"
    )
