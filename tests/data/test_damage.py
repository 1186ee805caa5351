"""A database file that was cut, overwritten or swapped, and an SQLite that is too old."""

import asyncio
import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from bot.cli.doctor import Grade, check_database
from data import meta
from data.copies import back_up
from data.database import Database, DatabaseError
from data.shards import Shards
from tests.releases.freeze import RELEASES


def cut(count):
    return lambda file: os.truncate(file, file.stat().st_size - count)


def blank_a_page(file):
    content = file.read_bytes()
    file.write_bytes(content[:8192] + bytes(4096) + content[12288:])


def another_programs(file):
    file.unlink()
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("CREATE TABLE recipes (name)")


HARMS = {
    "emptied": lambda file: os.truncate(file, 0),
    "one byte left": lambda file: os.truncate(file, 1),
    "half a header left": lambda file: os.truncate(file, 50),
    "one byte lost": cut(1),
    "1000 bytes lost": cut(1000),
    "a whole page lost": cut(4096),
    "a blank page": blank_a_page,
    "all zeros": lambda file: file.write_bytes(bytes(file.stat().st_size)),
    "copied as text": lambda file: file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n")),
    "another program's": another_programs,
}


@pytest.fixture
async def file(tmp_path):
    file = tmp_path / "remi.db"
    shutil.copy(RELEASES / "0.1.0" / "remi.sqlite", file)
    await (await Database.open(file)).close()
    return file


@pytest.mark.parametrize("harm", HARMS)
async def test_a_damaged_file_is_refused_by_a_start_the_doctor_and_a_backup_and_is_left_as_it_is(file, harm):
    HARMS[harm](file)
    before = file.read_bytes()
    with pytest.raises(DatabaseError, match=r"is damaged.*restore a backup"):
        await Database.open(file)
    finding = check_database(file)
    assert finding.grade is Grade.FAULT and "Restore a backup" in finding.words
    with pytest.raises(DatabaseError, match="is damaged"):
        back_up(file, file.with_name("copy.db"))
    assert file.read_bytes() == before and not file.with_name("copy.db").exists()


@pytest.mark.parametrize("harm", [HARMS["emptied"], os.unlink], ids=["emptied", "deleted"])
async def test_a_log_without_its_file_is_kept(file, harm):
    log = file.with_name("remi.db-wal")
    log.write_bytes(b"the latest moves")
    harm(file)
    with pytest.raises(DatabaseError, match="holds its latest changes"):
        await Database.open(file)
    assert check_database(file).grade is Grade.FAULT and log.read_bytes() == b"the latest moves"


async def test_a_file_that_was_emptied_under_the_first_release_is_known_by_its_lock(tmp_path):
    for name in ("remi.db", "remi.db-shard-0-of-1"):
        (tmp_path / name).touch()
    with pytest.raises(DatabaseError, match="it is empty"):
        await Database.open(tmp_path / "remi.db")


async def test_a_deleted_file_and_an_empty_one_that_was_never_used_are_first_starts(file):
    file.unlink()
    file.with_name("new.db").touch()
    for path in (file, file.with_name("new.db")):
        database = await Database.open(path)
        assert await meta.heartbeat(database) is None
        await database.close()


async def test_two_shards_may_make_the_first_start_together(tmp_path):
    for database in await asyncio.gather(*(Database.open(tmp_path / "remi.db", Shards((n,), 2)) for n in (0, 1))):
        assert await meta.heartbeat(database) is None
        await database.close()


async def test_an_old_sqlite_is_refused_before_anything_is_written(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    with pytest.raises(DatabaseError, match=r"SQLite 3\.34\.1, and Remi needs 3\.35"):
        await Database.open(tmp_path / "remi.db")
    finding = check_database(tmp_path / "remi.db")
    assert finding.grade is Grade.FAULT and "3.35" in finding.words and not list(tmp_path.iterdir())
