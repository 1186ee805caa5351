"""`remi backup`, and restoring as docs/hosting.md says."""

import asyncio
import shutil
import sqlite3
import sys
from contextlib import closing

import pytest

from bot.cli import main
from data.copies import examine
from data.database import Database
from tests.cogs.conftest import open_club
from tests.cogs.test_seasons import LONG_RUN, told


@pytest.fixture(autouse=True)
def host(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("REMI_DB", "remi.db")


async def test_a_backup_made_in_mid_turn_is_restored_and_played_on(tmp_path):
    async with open_club(tmp_path / "remi.db") as club:
        await club.start_stacked(LONG_RUN, "", stock="J", hands=1, ranked=True)
        await club.ana.play("draw; r1 r2 r3 r4 r5")
        before = await club.table()
        assert before.draft and main(["backup", "copy.db"]) == 0
        assert sys.platform == "win32" or (tmp_path / "copy.db").stat().st_mode & 0o077 == 0
        await club.ana.play("undo")
        await club.dan.type("leave")

        await club.env.bot.close()
        for file in tmp_path.glob("remi.db*"):
            file.rename(f"old-{file.name}")
        shutil.copy("copy.db", "remi.db")
        await club.restart(down_for=86_400)

        after = await club.table()
        assert (after.log, after.draft, after.players, after.hand) == (
            before.log,
            before.draft,
            before.players,
            before.hand,
        )
        await club.ana.play("reset")
        await club.ana.play(f"{LONG_RUN}; throw J")
        assert "Ana" in await told(club.dan)


async def test_a_backup_holds_whole_transactions_while_a_writer_is_busy(tmp_path):
    async def write():
        while True:
            async with database.transaction() as transaction:
                await transaction.execute("INSERT INTO members (member_id) VALUES (NULL)")
                await transaction.execute("INSERT INTO servers VALUES (NULL, '')")
            written.set()

    database, written, counts = await Database.open(tmp_path / "remi.db"), asyncio.Event(), []
    writer = asyncio.create_task(write())
    for name in "abcde":
        written.clear()
        await written.wait()
        assert await asyncio.to_thread(main, ["backup", name]) == 0
        with closing(sqlite3.connect(name)) as copy:
            counts += copy.execute("SELECT (SELECT count(*) FROM members), count(*) FROM servers")
    assert not writer.done()
    writer.cancel()
    await database.close()
    assert all(members == servers for members, servers in counts) and (0, 0) < counts[0] < counts[-1]
    assert examine(tmp_path / "e") == examine(tmp_path / "remi.db")


@pytest.mark.parametrize(
    ("database", "target", "words"),
    [
        ("remi.db", "notes.txt", "exists already"),
        ("remi.db", "remi.db", "exists already"),
        ("remi.db", "remi.db-journal", "the database's own"),
        ("remi.db", "nowhere/copy.db", "nowhere"),
        ("missing.db", "copy.db", "missing.db"),
        ("notes.txt", "copy.db", "not a database"),
    ],
)
async def test_a_backup_that_cannot_be_made_says_why_and_changes_nothing(
    tmp_path, monkeypatch, capsys, database, target, words
):
    await (await Database.open(tmp_path / "remi.db")).close()
    (tmp_path / "notes.txt").write_text("not a database\n" * 100)
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    monkeypatch.setenv("REMI_DB", database)
    assert main(["backup", target]) == 2
    assert words in capsys.readouterr().err
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before
