"""An announced tournament in the server's calendar."""

import discord
import pytest
from simcord.backend.models import Overwrite

from tests.cogs.test_seasons import clock
from tests.cogs.weekly import HOUR, Weekly, calendar, grant_bot

EVENTS = "/guilds/*/scheduled-events"


@pytest.fixture
def cup(club):
    return Weekly(club)


def requests(club):
    return [request.method for request in club.env.http_requests if "scheduled-events" in request.path]


def events(club):
    return list(club.env.backend.get_guild(club.guild.id).scheduled_events.values())


async def test_it_follows_edits_and_the_cancellation_and_nothing_else(club, cup):
    start = await cup.found(start="in 2h")
    assert calendar(club) == [("Cupa", start)] and str(cup.hall.id) in events(club)[0].entity_metadata["location"]
    await cup.sign_up(club.people)
    await club.restart()
    await club.ana.slash("tournament edit", name="Marea", start="in 3h")
    assert calendar(club) == [("Marea", await cup.date())]
    await club.ana.press("Yes, cancel it", await club.ana.slash("tournament cancel"))
    assert not events(club) and requests(club) == ["POST", "PATCH", "DELETE"]


async def test_it_ends_with_the_tournament(club, cup):
    await cup.found(start="in 20 min")
    await cup.sign_up(club.people)
    await cup.come(club.people)
    assert len(calendar(club)) == 1
    await cup.play_round()
    assert not calendar(club)


async def test_without_the_permission_nothing_is_asked_until_it_is_given(club, cup):
    await grant_bot(club, create_events=False, manage_events=False)
    await cup.found(start="in 2h")
    assert not requests(club)
    await grant_bot(club, create_events=True, manage_events=True)
    assert len(calendar(club)) == 1


async def test_there_is_none_without_a_time_or_for_a_private_channel(club, cup):
    await cup.create()
    assert not requests(club)
    await club.ana.slash("tournament edit", start="in 2h")
    assert len(calendar(club)) == 1
    sight = discord.Permissions(view_channel=True).value
    club.env.backend.set_overwrite(cup.hall.id, Overwrite(club.env.bot.user.id, 1, allow=sight))
    club.env.backend.set_overwrite(cup.hall.id, Overwrite(club.guild.id, 0, deny=sight))
    await club.env.settle()
    assert not calendar(club)


async def test_one_that_a_moderator_deleted_stays_deleted(club, cup):
    await cup.found(start="in 2h")
    club.env.backend.delete_scheduled_event(club.guild.id, events(club)[0].id)
    for name in ("Marea", "Mica"):
        await club.ana.slash("tournament edit", name=name)
    assert not events(club) and requests(club) == ["POST", "PATCH"]


async def test_one_that_was_made_just_before_a_crash_is_not_doubled(club, cup):
    await cup.found(start="in 2h")
    async with club.env.bot.tables.database.transaction() as transaction:
        await transaction.execute("UPDATE scheduled_events SET step = 'asked', event_id = 0, name = 'Cupa'")
    await club.restart()
    await club.ana.slash("tournament edit", name="Marea")
    assert [name for name, _start in calendar(club)] == ["Marea"]


@pytest.mark.parametrize(
    ("status", "code", "wait", "name"),
    [(503, 0, 10, "Cupa"), (400, 30038, HOUR, "Cupa"), (400, 200000, 0, "Tournament 1")],
)
async def test_a_refusal_holds_nothing_up(club, cup, status, code, wait, name):
    club.env.inject_error("POST", EVENTS, status=status, code=code, times=1)
    start = await cup.found(start="in 2h")
    await club.wait(wait)
    assert calendar(club) == [(name, start)] and not (await cup.latest()).pause and clock(club) < start
