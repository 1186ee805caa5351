"""What may wait for a long job, and what may not."""

import asyncio
import os

import pytest

from bot.declines import Declined
from bot.game.match import Length
from tests.services.headless import headless


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="it holds the worker with a named pipe")
async def test_a_round_is_seated_while_the_worker_of_reviews_and_gifs_is_busy(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    async with headless(tmp_path / "remi.db") as world:
        app, organiser = world.app, world.actor(1)
        busy = asyncio.create_task(app.worker.run(pipe.read_text))
        world.outside.add(busy)
        cup = await app.organising.draft(organiser, "in 1h", name="Cupa", rounds=2, length=Length(1))
        await app.organising.announce(organiser, cup.id)
        for minutes in (55, 5):  # they sign up, and then check in
            for number in range(1, 9):
                await app.entering.join(world.actor(number), cup.id)
            await world.wait(minutes * 60)
        assert len((await app.tournaments.get(cup.id)).unfinished) == 2
        assert not busy.done()
        await asyncio.to_thread(pipe.write_text, "done")
        assert await busy == "done"


async def test_a_member_has_one_export_made_at_a_time_and_others_get_theirs(tmp_path):
    async with headless(tmp_path / "remi.db") as world:
        asked = (world.app.exports.own_data(world.actor(number)) for number in (1, 1, 2))
        first, again, other = await asyncio.gather(*asked, return_exceptions=True)
        assert first.attachment.name == other.attachment.name == "remi-data.json"
        assert isinstance(again, Declined) and "STILL_AT_WORK" in str(again)


@pytest.mark.skipif(not hasattr(os, "nice"), reason="Windows has no niceness")
async def test_long_jobs_give_way_to_clicks_and_to_computers(tmp_path):
    async with headless(tmp_path / "remi.db") as world:
        long, quick = [await worker.run(os.nice, 0) for worker in (world.app.worker, world.app.thinker)]
        assert long > quick == os.nice(0)
