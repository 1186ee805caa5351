import asyncio
import sqlite3
from contextlib import closing

import pytest

from data import meta
from data.database import Database, DatabaseError


@pytest.fixture
async def database(tmp_path):
    database = await Database.open(tmp_path / "new" / "remi.db")
    yield database
    await database.close()


async def test_commits_are_synced_to_the_disk(database):
    async with database.transaction() as transaction:
        assert await transaction.execute_fetchall("PRAGMA synchronous") == [(2,)]
        assert await transaction.execute_fetchall("PRAGMA journal_mode") == [("wal",)]


async def test_one_transactions_failure_is_never_read_and_does_not_erase_another(database):
    async def fail():
        async with database.transaction() as transaction:
            await meta.set_commands_fingerprint(transaction, "lost")
            assert await meta.commands_fingerprint(database) is None
            raise ZeroDivisionError

    async def succeed():
        async with database.transaction() as transaction:
            await meta.beat(transaction, 7)

    failed, _ = await asyncio.gather(fail(), succeed(), return_exceptions=True)
    assert isinstance(failed, ZeroDivisionError)
    assert (await meta.commands_fingerprint(database), await meta.heartbeat(database)) == (None, 7)


async def test_a_file_from_a_newer_version_is_refused(tmp_path):
    with closing(sqlite3.connect(tmp_path / "remi.db")) as file:
        file.execute("PRAGMA user_version=999")
    with pytest.raises(DatabaseError, match="newer version"):
        await Database.open(tmp_path / "remi.db")
