"""How fast a big server's league is."""

import asyncio
from collections.abc import Awaitable, Callable
from datetime import UTC
from itertools import accumulate
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

from benchmarks.figures import Figure
from bot.league.months import month_of
from bot.present.language import ENGLISH
from bot.present.screens import Picture, Screen
from bot.present.seasons.card import card_screen
from bot.present.seasons.controls import Mode
from bot.present.seasons.standings import listing_screen
from bot.services.league import roster, totals
from bot.services.league.league import League
from bot.services.workers import Worker
from bot.table.state import Member
from data.database import Database
from data.league import seasons
from data.league.totals import file_of
from tests.league.samples import finished, record

MATCHES = 100_000
PLAYERS = 5_000
RUNS = 15
NOW = 1_800_000_000
GUILD = 1

TARGETS = {"standings_ms": "< 100", "ratings_ms": "< 100", "profile_ms": "< 100", "matches_lost": "== 0"}


def measure() -> list[Figure]:
    """A screen's figure is the CPU time from the query to the PNG."""
    with TemporaryDirectory() as folder:
        found = asyncio.run(_measure(Path(folder) / "remi.db"))
    baseline = found.pop("baseline_ms")
    against = f"a page summed from the results, with no picture, takes {baseline:.0f} ms"
    return [
        Figure("seasons_standings_speedup", baseline / found["standings_ms"], "", against),
        *(Figure(f"seasons_{name}", value, TARGETS.get(name, "")) for name, value in found.items()),
    ]


async def _measure(file: Path) -> dict[str, float]:
    database, worker = await Database.open(file), Worker()
    try:
        await _fill(database)
        found = await _recompute(database, worker) | await _screens(League(database, GUILD, UTC, NOW))
        found["baseline_ms"] = await _sum_results(database)
    finally:
        worker.close()
        await database.close()
    return found


async def _fill(database: Database) -> None:
    """The worst case: one season holds everything, and a few regulars play thousands of matches."""
    chance, weights = Random(1), list(accumulate(1 / (10 + player) for player in range(PLAYERS)))
    placings = []
    for match in range(1, MATCHES + 1):
        seated: set[int] = set()
        while len(seated) < 4:
            seated.update(chance.choices(range(1, PLAYERS + 1), cum_weights=weights))
        placings += [(match, seat, player, seat + 1) for seat, player in enumerate(chance.sample(sorted(seated), 4))]
    async with database.transaction() as transaction:
        for player in range(1, PLAYERS + 1):
            await roster.enrol(transaction, GUILD, player, f"Player {player}")
        season = await seasons.begin(transaction, GUILD, "", month_of(NOW, UTC), NOW)
        await transaction.executemany(
            "INSERT INTO results VALUES (?1, ?2, -?1, ?3, ?4, 0, 'counted')",
            [(match, GUILD, season.id, NOW - 10 * (MATCHES - match)) for match in range(1, MATCHES + 1)],
        )
        await transaction.executemany("INSERT INTO placings VALUES (?, ?, ?, ?, 3, 1, 3, 2, 11, 0, 240, 0)", placings)
    await totals.swap_in(database, totals.recompute(await file_of(database), GUILD))


async def _recompute(database: Database, worker: Worker) -> dict[str, float]:
    """Void the first match, and go on ending matches until the worker is done. Times are by the wall clock."""
    await League(database, GUILD, UTC, NOW).void(-1, Member(1, "Player 1"), "benchmark")
    start, chance, endings = perf_counter(), Random(2), []
    work = asyncio.ensure_future(worker.run(totals.recompute, await file_of(database), GUILD))
    while not work.done():
        members = (Member(player, f"Player {player}") for player in chance.sample(range(1, PLAYERS + 1), 4))
        table, began = finished(*members, guild_id=GUILD), perf_counter()
        await record(database, NOW, table)
        endings.append(perf_counter() - began)
        await asyncio.wait([work], timeout=0.25)
    worked = perf_counter()
    await totals.swap_in(database, work.result())
    swapped = perf_counter()
    counted = await database.value("SELECT sum(matches) / 4 FROM standings")
    return {
        "recompute_s": worked - start,
        "swap_ms": (swapped - worked) * 1000,
        "match_ending_ms": median(endings) * 1000,
        "matches_meanwhile": len(endings),
        "matches_lost": MATCHES - 1 + len(endings) - counted,
    }


async def _screens(league: League) -> dict[str, float]:
    async def standings(run: int) -> Screen:
        season = (await league.seasons())[0]
        return listing_screen(await league.listing(season, 30 * run, PLAYERS - run), Mode.PICTURE, ENGLISH)

    async def ratings(run: int) -> Screen:
        return listing_screen(await league.listing(None, 30 * run, PLAYERS - run), Mode.PICTURE, ENGLISH)

    async def profile(run: int) -> Screen:
        career = await league.career(run + 1, run + 2)
        assert career is not None
        return card_screen(career, "Ana", Mode.PICTURE, UTC, ENGLISH)

    return {f"{screen.__name__}_ms": await _median_ms(screen) for screen in (standings, ratings, profile)}


async def _sum_results(database: Database) -> float:
    """The baseline: a page of standings with no running totals, and no picture."""
    start = process_time()
    await database.rows(
        "SELECT player_id, sum(4 - place) AS points FROM results JOIN placings ON result_id = id"
        " WHERE status = 'counted' GROUP BY player_id ORDER BY points DESC LIMIT 10"
    )
    return (process_time() - start) * 1000


async def _median_ms(screen: Callable[[int], Awaitable[Screen]]) -> float:
    times = []
    for run in range(RUNS):
        start = process_time()
        picture = (await screen(run)).attachment
        assert isinstance(picture, Picture)
        picture.paint()
        times.append((process_time() - start) * 1000)
    return median(times)
