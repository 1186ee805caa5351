"""A database that is full, locked or damaged."""

import sqlite3
from contextlib import asynccontextmanager, closing

import pytest

from bot.services import storage
from tests.cogs.club import is_lobby, labels
from tests.cogs.cup import Cup
from tests.cogs.test_panel import OPENER, OTHER
from tests.faults.audit import rows
from tests.faults.test_races import remembered_and_stored

pytestmark = pytest.mark.logs_error


async def on_the_writer(club, *statements):
    async with club.env.bot.tables.database.transaction() as transaction:
        for statement in statements:
            await transaction.execute(statement)


@asynccontextmanager
async def full(club):
    """The file may not grow, and each commit's heartbeat needs it to."""
    await on_the_writer(
        club,
        "CREATE TABLE ballast (weight)",
        "CREATE TRIGGER grow AFTER INSERT ON meta BEGIN INSERT INTO ballast VALUES (zeroblob(1000000)); END",
        "PRAGMA max_page_count=1",
    )
    yield
    await on_the_writer(club, "PRAGMA max_page_count=1000000", "DROP TRIGGER grow")


@asynccontextmanager
async def locked(club):
    await on_the_writer(club, "PRAGMA busy_timeout=1")
    with closing(sqlite3.connect(club.settings.db)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


def damage(club, *statements):
    with closing(sqlite3.connect(club.settings.db)) as file, file:
        for statement in statements:
            file.execute(statement)


@pytest.mark.parametrize("trouble", [full, locked])
async def test_a_move_that_cannot_be_saved_is_refused_and_costs_no_time(club, trouble):
    await club.start_stacked(OPENER, OTHER, stock="y11")
    before = await club.table()
    async with trouble(club):
        assert "could not be saved, so nothing has changed" in (await club.ana.press("Draw")).content
        assert await remembered_and_stored(club) == before and "Draw" in labels(club.ana.panel)
        await club.wait(200)
    await club.wait(60)
    assert (await remembered_and_stored(club)).log == before.log
    assert "You drew **11 yellow**" in (await club.ana.press("Draw")).content


async def test_a_damaged_match_stops_no_other_and_gives_up_its_channel(club, caplog):
    broken = club.channel
    await club.start()
    club.channel = club.guild.create_text_channel("sound")
    await club.start_stacked(OPENER, OTHER)
    damage(club, "UPDATE tables SET state = '{\"dra' WHERE id = 1")
    await club.restart(down_for=60)

    await club.wait(90)
    assert (await club.table()).log[-1].author == "clock"
    assert club.channel.mention in (await club.mara.slash("watch list")).content
    club.channel = broken
    await club.chat()
    assert "damaged" in (await club.ana.type("rack")).content
    await club.ana.type("new")
    assert is_lobby(club.board)
    assert rows(club.settings.db, "SELECT state FROM tables WHERE id = 1") == [('{"dra',)]
    assert [record.message for record in caplog.records if record.levelname == "ERROR"] == [
        "Table 1 is damaged, and is left as it is"
    ]


async def test_damage_is_noticed_in_any_row_and_a_mended_match_plays_on(club):
    await club.start_stacked(OPENER, OTHER)
    table, tables = await club.table(), club.env.bot.tables
    for harm, cure in (
        ("UPDATE events SET body = 'x' || body", "UPDATE events SET body = substr(body, 2)"),
        ("UPDATE events SET version = 2", "UPDATE events SET version = 1"),
        ("UPDATE events SET number = 99 WHERE number = 1", "UPDATE events SET number = 1 WHERE number = 99"),
        ("UPDATE hands SET deal = deal || '}'", "UPDATE hands SET deal = substr(deal, 1, length(deal) - 1)"),
        ("INSERT INTO seats VALUES (1, 3, 7, 'x', NULL)", "DELETE FROM seats WHERE seat = 3"),
        ("INSERT INTO deadlines VALUES (1, 'x', 9e9)", "DELETE FROM deadlines WHERE kind = 'x'"),
    ):
        damage(club, harm)
        with pytest.raises(storage.Unreadable):
            await storage.load(tables.database, table.id)
        damage(club, cure)
    damage(club, "UPDATE events SET version = 2")
    await club.restart()
    assert "damaged" in (await club.ana.press("Draw")).content
    damage(club, "UPDATE events SET version = 1")
    assert "You drew" in (await club.ana.press("Draw")).content


async def test_a_tournaments_damaged_match_is_played_again(club):
    cup = Cup(club)
    await cup.begin(3, rounds=1, final=False)
    (old,) = cup.threads
    await cup.ready(old)
    damage(club, "UPDATE hands SET deal = ''")
    await club.restart()
    assert [thread.id != old.id for thread in cup.threads] == [True]
    await cup.play_round()
    assert cup.notices(" wins ") and await cup.rows("SELECT table_id FROM results") == [(2,)]
