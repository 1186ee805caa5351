"""A short soak, and that its audit can tell."""

import asyncio
import sys

import psutil
import pytest

from bot.game.moves import Draw, Throw
from bot.game.tiles import parse_tiles
from bot.present.controls import Control, TableAction
from tests.faults.audit import accounts_for
from tests.faults.soak import Plan, soak
from tests.loopback import eventually
from tests.loopback.players import Attempt

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it has no SIGKILL")

DRAW, THROW = Draw(), Throw(*parse_tiles("r7"))

WITH_A_WORKER = """
import asyncio, os, time
from bot.services.workers import Worker
worker = Worker()
print(asyncio.run(worker.run(os.getpid)), flush=True)
time.sleep(60)
"""


async def test_kills_in_a_match_and_a_tournament_lose_and_double_nothing(tmp_path):
    plan = Plan(kills=3, parties=(2,), entrants=3, rounds=1, is_whole=False, seconds=240)
    counts = await soak(plan, tmp_path)
    assert counts["kills"] == 3 and counts["matches"] >= 2 and counts["tournaments"] and counts["moves"]


def click(revision, move, is_acknowledged=True):
    return Attempt(Control(TableAction.PLAY, 1, revision), (move,), is_acknowledged)


def test_the_audit_notices_a_move_that_is_lost_or_doubled():
    clicks = [click(1, DRAW, False), click(1, DRAW), click(2, THROW, False)]
    assert accounts_for([DRAW], clicks) and accounts_for([DRAW, THROW], clicks)
    for log in ([], [THROW], [DRAW, DRAW], [DRAW, THROW, THROW]):
        assert not accounts_for(log, clicks)
    assert not accounts_for([DRAW], [click(1, DRAW), click(1, DRAW)])


async def test_a_killed_bot_leaves_no_worker_behind():
    parent = await asyncio.create_subprocess_exec(
        sys.executable, "-c", WITH_A_WORKER, stdout=asyncio.subprocess.PIPE, stderr=asyncio.subprocess.DEVNULL
    )
    try:
        worker = psutil.Process(int(await parent.stdout.readline()))
    finally:
        parent.kill()
    await eventually(lambda: has_ended(worker))
    await parent.communicate()


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
