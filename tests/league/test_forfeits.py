"""A forfeit in the season's books, today and as 0.1.0 stored it."""

import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from bot.league.ratings import Rating, rated
from bot.services.league import totals
from bot.services.league.league import League
from bot.services.tournaments import store
from data import bans
from data.database import Database
from data.league import boards, podiums
from tests.league.samples import ANA, DAN, MARA, RADU, ZONE, finished, record
from tests.league.test_books import NOON, database, points, recomputed, stored
from tests.releases.freeze import RELEASES

__all__ = ["database"]


def two_left():
    table = finished(ANA, DAN, MARA, RADU)
    return replace(table, players=(*table.players[:2], *(replace(player, left=True) for player in table.players[2:])))


async def test_two_forfeits_earn_no_points_and_no_medal_also_after_a_recompute(database):
    table = await record(database, NOON, two_left())
    assert [gain.points for gain in table.outcome.gains] == [3, 2, 0, 0]
    running = await stored(database)
    await totals.swap_in(database, await recomputed(database))
    assert await stored(database) == running and [line[2] for line in await points(database)] == [3, 2, 0, 0]
    assert (await League(database, 1, ZONE, NOON).career(MARA.id, 0)).places == (0, 0, 0, 1)


def test_a_weak_forfeit_gains_no_rating_from_a_strong_one():
    before = [Rating(2000), Rating(2000), Rating(1000), Rating(2000)]
    assert rated(before, (1, 2, 3, 3), 0)[2].mu > 1000
    after = rated(before, (1, 2, 3, 3), 0, forfeits={2, 3})
    assert after[2].mu < 1000 and after[3].mu < 2000
    assert after[:2] == rated(before, (1, 2, 3, 3), 0)[:2]


@pytest.fixture
async def upgraded(tmp_path):
    """The database of 0.1.0, with its tournament ended and one match of that voided."""
    shutil.copy(RELEASES / "0.1.0" / "remi.sqlite", file := tmp_path / "old.db")
    with closing(sqlite3.connect(file)) as old, old:
        old.execute("UPDATE tournaments SET stage = 'finished'")
        (voided,) = old.execute("UPDATE results SET status = 'void' WHERE tournament RETURNING table_id").fetchall()
        (state,) = old.execute("SELECT state FROM tournaments").fetchone()
    assert "old_ranking" not in json.loads(state)
    database = await Database.open(file)
    yield database, voided
    await database.close()


async def test_the_upgrade_marks_ended_tournaments_and_their_voids(upgraded):
    database, voided = upgraded
    tournament = await store.load(database, 1)
    assert (tournament.old_ranking, tournament.voided) == (True, voided)


async def test_a_recompute_leaves_the_totals_of_the_old_release_as_they_were(tmp_path):
    shutil.copy(RELEASES / "0.1.0" / "remi.sqlite", file := tmp_path / "old.db")
    database = await Database.open(file)
    try:
        before = await stored(database)
        await totals.swap_in(database, await recomputed(database, await database.value("SELECT guild_id FROM leagues")))
        assert await stored(database) == before and all(before)
    finally:
        await database.close()


async def test_whoever_only_ever_forfeited_is_below_all_who_played_and_on_no_podium(database):
    table = finished(ANA, DAN)
    await record(database, NOON, table.with_player(1, replace(table.players[1], left=True)))
    league = League(database, 1, ZONE, NOON)
    (season,) = await league.seasons()
    assert [line.name for line in await league.podium(season)] == ["Ana"]

    await record(database, NOON, finished(ANA, MARA), finished(ANA, MARA))
    assert await points(database) == [(1, "Ana", 9), (2, "Mara", 0), (3, "Dan", 0)]
    assert [line.name for line in await league.podium(season)] == ["Ana", "Mara"]
    assert (await league.career(DAN.id, 0)).standing == (3, 0)


async def test_nor_are_they_champion_when_a_ban_leaves_nobody_else(database):
    table = finished(ANA, DAN)
    await record(database, NOON, table.with_player(1, replace(table.players[1], left=True)))
    assert await boards.champions(database, 1) == ["Ana"]
    async with database.transaction() as transaction:
        await bans.put(transaction, 1, ANA.id, 1, 2, "", NOON, None)
    assert await boards.champions(database, 1) == [] and await podiums.champions(database, 1) == ""
