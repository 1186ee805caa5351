import asyncio
import os
import time

import pytest

from bot.cli.backoff import Backoff
from bot.settings import Settings


@pytest.fixture
def naps(monkeypatch):
    async def sleep(seconds):
        taken.append(seconds)

    taken = []
    monkeypatch.setattr(asyncio, "sleep", sleep)
    return taken


async def started(folder, **settings):
    backoff = Backoff(Settings(_env_file=None, db=folder / "remi.db", **{"restart_seconds": 100} | settings))
    await backoff.wait()
    return backoff


async def test_only_a_start_soon_after_a_crash_waits(tmp_path, naps):
    (await started(tmp_path)).note_clean_stop()
    await started(tmp_path)
    (mark,) = tmp_path.iterdir()
    os.utime(mark, (time.time() - 101,) * 2)
    await started(tmp_path)
    assert naps == []
    await started(tmp_path)
    assert naps == [pytest.approx(100, abs=10)]


async def test_each_process_waits_by_itself_and_for_every_shard(tmp_path, naps):
    for shard in (0, 1, 1):
        await started(tmp_path, shard_count=2, shard_ids=(shard,))
    assert naps == [pytest.approx(200, abs=10)]


async def test_a_start_that_cannot_be_noted_waits_in_full(tmp_path, naps):
    (tmp_path / "file").touch()
    await started(tmp_path / "file")
    assert naps == [100]
