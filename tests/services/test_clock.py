import asyncio
import time

import pytest

from bot.services.clock import Clock
from bot.services.scheduler import Alarm

HOUR = 3600


class Host(Clock):
    shift = 0

    def host_time(self):
        return time.time() + self.shift


@pytest.fixture
async def clock():
    clock = Host()
    clock.set_between(time.time(), time.time())
    yield clock
    clock.stop()


@pytest.mark.parametrize("seconds", [-HOUR, HOUR])
async def test_a_step_is_reported_before_it_can_be_read_and_never_shows(clock, seconds):
    told = []
    clock.listeners.append(told.append)
    before, clock.shift = clock(), seconds
    assert clock() == pytest.approx(before, abs=60) and told == [pytest.approx(before, abs=1)]


async def test_after_a_sleep_discord_gives_the_time_and_every_alarm_looks_again(clock):
    rung = asyncio.Queue()

    async def work():
        rung.put_nowait(clock())
        return clock() + HOUR / 2

    (alarm := Alarm(clock, work)).start()
    before, clock.shift = await rung.get(), HOUR
    clock.set_between(clock.host_time(), clock.host_time())
    assert await asyncio.wait_for(rung.get(), 60) == pytest.approx(before + HOUR, abs=60)
    alarm.stop()
