"""A worker process that hangs."""

import asyncio
import os
import time
from concurrent.futures import BrokenExecutor

import psutil
import pytest

from bot.services import application
from bot.services.workers import Worker
from tests.cogs.test_panel import OPENER, OTHER

pytestmark = pytest.mark.logs_error


@pytest.fixture
def worker():
    worker = Worker(job_seconds=1.5)
    yield worker
    worker.close()


@pytest.mark.parametrize("size", [1, 1_000_000], ids=["a small job", "one that overflows the pipe"])
async def test_a_stopped_process_is_replaced_and_logged_and_its_jobs_are_still_done(worker, size, caplog):
    stopped = psutil.Process(await worker.run(os.getpid))
    stopped.suspend()
    jobs = asyncio.gather(worker.run(len, bytes(size)), worker.run(abs, -2), worker.run(abs, -3))
    assert await asyncio.wait_for(jobs, 60) == [size, 2, 3]
    assert not stopped.is_running() and "over its job's time limit" in caplog.text


async def test_a_computer_whose_worker_hangs_still_plays_its_own_turn(club, monkeypatch):
    monkeypatch.setattr(application, "QUICK_SECONDS", 2)
    await club.restart()
    club.chance.stack(OPENER, OTHER)
    await club.ana.type("practice")
    psutil.Process(await club.env.bot.app.thinker.run(os.getpid)).suspend()
    await club.ana.throw("9 black")
    await club.wait(3)
    table = await club.table()
    assert table.mover == 0 and table.log[-1].author == "computer"


async def test_a_job_that_never_ends_fails_alone(worker):
    jobs = asyncio.gather(worker.run(time.sleep, 600), worker.run(abs, -2), worker.run(abs, -3), return_exceptions=True)
    endless, *others = await asyncio.wait_for(jobs, 60)
    assert isinstance(endless, BrokenExecutor) and others == [2, 3]


async def test_time_in_the_queue_is_not_charged_to_a_job(worker):
    first = await worker.run(os.getpid)
    await asyncio.gather(*(worker.run(time.sleep, 0.5) for _ in range(5)))
    assert await worker.run(os.getpid) == first


async def test_closing_ends_the_job_in_hand_and_starts_no_other_process(worker):
    await worker.run(os.getpid)
    before = set(psutil.Process().children())
    job = asyncio.ensure_future(worker.run(time.sleep, 600))
    await asyncio.sleep(0.2)
    worker.close()
    with pytest.raises((BrokenExecutor, asyncio.CancelledError)):
        await asyncio.wait_for(job, 60)
    assert set(psutil.Process().children()) < before
