"""Several processes on one database."""

import asyncio
import sys
from asyncio.subprocess import PIPE

import pytest

from bot.services import clocks
from bot.services.tables import Tables
from bot.table import seating
from bot.table.setup import Setup
from bot.table.state import Deadline, Member, Table
from data import meta, posts
from data.database import Database, DatabaseError
from data.league import leagues, seasons
from data.shards import Shards

HOLDER = """
import pathlib, sys
from data.shards import Shards, claim
with claim(pathlib.Path(sys.argv[1]), Shards((1,), 2)):
    print(flush=True)
    sys.stdin.read()
"""
SERVERS = (2 << 22, 3 << 22)  # of shards 0 and 1


@pytest.fixture
async def halves(tmp_path):
    databases = [await Database.open(tmp_path / "remi.db", Shards((shard,), 2)) for shard in (0, 1)]
    yield databases
    for database in databases:
        await database.close()


async def test_shards_that_overlap_a_living_process_are_refused(tmp_path):
    file = tmp_path.resolve() / "remi.db"
    other = await asyncio.create_subprocess_exec(sys.executable, "-c", HOLDER, file, stdin=PIPE, stdout=PIPE)
    try:
        await other.stdout.readline()
        for shards in (Shards((1,), 2), Shards((0, 1), 2), Shards((0,), 1), Shards((2,), 3)):
            with pytest.raises(DatabaseError, match="already serving shard 1 of 2"):
                await Database.open(file, shards)
        await (await Database.open(file, Shards((0,), 2))).close()
    finally:
        other.kill()
        await other.wait()
    await (await Database.open(file)).close()


async def test_a_process_sees_and_forgives_only_its_own_tables(halves):
    time = 1000
    both = [Tables(database, lambda: time, 0) for database in halves]
    for tables, server in zip(both, SERVERS, strict=True):
        await tables.open(Table(0, server, server, Setup()), lambda t, at: seating.join(t, Member(1, "Ana"), at))
    due = (await both[1].get(2)).deadlines[Deadline.LOBBY]

    time = due + 5
    await clocks.beat(both[0])
    await clocks.recover(both[1])
    await clocks.resume(both[1])
    assert [(await clocks.due_tables(tables))[0] for tables in both] == [[1], []]
    assert (await both[1].get(2)).deadlines[Deadline.LOBBY] == due + time - 1000
    assert [await posts.lagging_tables(database) for database in halves] == [[1], [2]]
    assert [both[1].in_channel(channel) for channel in SERVERS] == [None, 2]


async def test_a_process_keeps_only_its_own_leagues(halves):
    async with halves[0].transaction() as transaction:
        await leagues.found(transaction, SERVERS[1])
        ended = await seasons.begin(transaction, SERVERS[1], "", 1, 0)
        await seasons.update(transaction, ended._replace(ended_at=1, channel_id=1))
        await seasons.begin(transaction, SERVERS[1], "", 2, 0)
    assert [len(await seasons.unannounced(database)) for database in halves] == [0, 1]
    assert [len(await seasons.running_from_before(database, 3)) for database in halves] == [0, 1]
    async with halves[0].transaction() as transaction:
        await transaction.execute("UPDATE leagues SET amended = 1")
    assert [await leagues.stale(database) for database in halves] == [[], [SERVERS[1]]]


async def test_downtime_is_measured_across_a_change_in_the_number_of_shards(tmp_path, halves):
    for database, at in zip(halves, (50, 70), strict=True):
        async with database.transaction() as transaction:
            await meta.beat(transaction, at)
    assert [await meta.heartbeat(database) for database in halves] == [50, 70]
    while halves:
        await halves.pop().close()
    whole = await Database.open(tmp_path / "remi.db")
    assert await meta.heartbeat(whole) == 70
    await whole.close()
