"""A long downtime in the middle of a live round."""

import pytest

from tests.cogs.cup import Cup
from tests.cogs.pings import pinged

HOUR = 3600


@pytest.fixture
def cup(club):
    return Cup(club)


async def test_no_clock_runs_until_the_organiser_resumes(club, cup):
    await cup.begin(6, minutes=30)
    dealt, waiting = cup.threads
    starter, second, _ = await cup.ready(dealt)
    await cup.ready(waiting, missing=cup.called(waiting)[:1])
    calls = len(pinged(club))
    await club.restart(down_for=8 * HOUR)
    await club.wait(HOUR)
    await club.restart(down_for=HOUR)
    assert pinged(club)[calls:] == pinged(club, "players may have gone") == [{club.ana.id}]
    assert "when all have." in cup.lobby(waiting).content
    with cup.at(dealt):
        assert await club.mover() is starter and "with no clock" in club.board.content
        await club.ana.press("Resume", cup.notice("players may have gone"))
        assert len(cup.pinged("pause is over")) == 6 and (await cup.state()).due > club.env.now().timestamp() + 29 * 60
        await club.wait(61)
        assert await club.mover() is second
    await club.wait(120)
    with cup.at(waiting):
        assert (await club.table()).hands


async def test_players_who_are_there_can_finish_the_round_without_the_organiser(club, cup):
    await cup.begin(6)
    first, second = cup.threads
    starter, *_ = await cup.ready(first)
    await club.restart(down_for=8 * HOUR)
    await cup.close(first, starter)
    assert (await cup.state()).pause
    await cup.close(second, (await cup.ready(second))[0])
    await club.wait(120)
    assert (await cup.state()).round == 2


async def test_a_short_downtime_and_the_organisers_own_pause_ask_nobody(club, cup):
    await cup.begin(3)
    await cup.ready(cup.threads[0])
    await club.restart(down_for=25 * 60)
    await club.ana.slash("tournament pause")
    await club.restart(down_for=8 * HOUR)
    assert not cup.notices("players may have gone") and "clocks stand still" in cup.board.content
