"""Batches that share a commit are each still whole, durable and in order."""

import asyncio
import sqlite3

import pytest

from data.database import Database


@pytest.fixture
async def database(tmp_path):
    database = await Database.open(tmp_path / "remi.db")
    async with database.transaction() as transaction:
        await transaction.execute("CREATE TABLE notes (number UNIQUE)")
    yield database
    await database.close()


async def write(database, *numbers):
    async with database.batch() as batch:
        for number in numbers:
            await batch.execute("INSERT INTO notes VALUES (?)", (number,))
    assert set(numbers) <= set(await written(database))


async def written(database):
    return [number for (number,) in await database.rows("SELECT number FROM notes ORDER BY rowid")]


async def test_those_that_wait_together_share_one_commit(database):
    statements = []
    async with database.transaction() as transaction:
        await transaction.set_trace_callback(statements.append)
    statements.clear()
    await asyncio.gather(*(write(database, number) for number in range(20)))
    assert statements.count("COMMIT") == 1 and await written(database) == list(range(20))


async def test_one_that_fails_leaves_nothing_and_takes_no_other_with_it(database):
    first, second, third = await asyncio.gather(
        write(database, 1), write(database, 2, 1), write(database, 3), return_exceptions=True
    )
    assert first is third is None and isinstance(second, sqlite3.IntegrityError)
    assert await written(database) == [1, 3]


async def test_a_cancelled_one_waits_for_the_commit_and_takes_no_other_with_it(database):
    first, second = (asyncio.create_task(write(database, number)) for number in (1, 2))
    await asyncio.sleep(0)
    first.cancel()
    with pytest.raises(asyncio.CancelledError):
        await first
    assert await written(database) == [1, 2]
    await second
