"""A host's clock that is changed, with no word from Discord on the time."""

from datetime import timedelta

import discord
import pytest

from tests.cogs.cup import Cup
from tests.cogs.test_panel import OPENER, OTHER

YEAR = 365 * 24 * 3600


@pytest.fixture
def shift():
    true = discord.utils.utcnow
    with pytest.MonkeyPatch.context() as patch:
        yield lambda seconds: patch.setattr(discord.utils, "utcnow", lambda: true() + timedelta(seconds=seconds))


@pytest.mark.parametrize("restarts", [False, True])
@pytest.mark.parametrize("steps", [(-30,), (-3600,), (3600,), (YEAR, 0)])
async def test_a_turn_keeps_the_time_that_it_had(shift, club, steps, restarts):
    await club.start_stacked(OPENER, OTHER)
    await club.wait(30)
    for seconds in steps:
        if restarts:
            await club.env.bot.close()
        shift(seconds)
        await (club.restart() if restarts else club.dan.type("rack"))
    await club.wait(58)
    assert (await club.table()).mover == 0
    await club.wait(3)
    assert (await club.table()).mover == 1


async def test_a_check_in_keeps_its_time_when_the_clock_is_put_back_across_a_restart(shift, club):
    async def left():
        with club.env.time_context():
            return (await club.env.bot.app.tournaments.get(1)).due - club.env.bot.tables.now()

    cup = Cup(club)
    await cup.create()
    for person in cup.field(3):
        await person.press("Join", cup.board)
    await club.ana.press("Start", cup.board)
    before = await left()
    await club.env.bot.close()
    shift(-YEAR)
    await club.restart()
    assert await left() == before
