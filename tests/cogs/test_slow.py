"""Slow tables, and finding one's way back to them."""

from datetime import datetime
from zoneinfo import ZoneInfo

import discord

from bot.table.state import Deadline
from tests.cogs.club import labels
from tests.cogs.simulator import thread_handle

HOUR = 3600


def local(club, at=None, zone="Europe/Bucharest"):
    with club.env.time_context():
        return datetime.fromtimestamp(at or discord.utils.utcnow().timestamp(), ZoneInfo(zone))


async def start_slow(club, hour, clock=4 * HOUR, **setup):
    now = local(club)
    await club.wait((hour * HOUR - now.hour * HOUR - now.minute * 60 - now.second) % (24 * HOUR))
    answer = await club.ana.type("new", slow=clock, **setup)
    (thread,) = club.channel.threads
    assert thread.mention in answer.content and not answer.ephemeral
    club.lounge, club.channel = club.channel, thread_handle(club.env, club.guild, thread.id)
    await club.dan.press("Join", club.board)
    await club.dan.press("Start", club.board)
    await club.table()


async def due(club):
    return (await club.table()).deadlines[Deadline.TURN]


async def test_a_slow_table_plays_one_hand_in_a_thread_and_pings_every_turn(club):
    await start_slow(club, 9)
    assert "Hand 1 of 1" in club.board.content
    for _ in range(3):
        person = await club.mover()
        assert [user.id for ping in club.pings for user in ping.mentions] == [person.id]
        await club.wait(HOUR)
        await person.press("My rack", club.pings[0])
        await person.click_turn()


async def test_the_clock_stands_still_overnight(club):
    await start_slow(club, 21)
    assert f"{local(club, await due(club)):%H:%M}" == "10:00"
    person = await club.mover()
    await club.wait(13 * HOUR - 5)
    assert await club.mover() is person
    await club.wait(10)
    assert await club.mover() is not person


async def test_downtime_never_pushes_a_deadline_into_the_night(club):
    await start_slow(club, 18)
    person = await club.mover()
    await club.restart(down_for=3 * HOUR)
    await club.wait(10 * HOUR)
    assert await club.mover() is person and local(club, await due(club)).hour == 8


async def test_the_night_is_that_of_the_servers_zone(club):
    await club.add("Boss", manage_guild=True).slash("settings timezone", zone="Tokyo")
    await start_slow(club, 21)
    assert f"{local(club, await due(club), 'Asia/Tokyo'):%H:%M}" == "12:00"


async def test_everybody_is_called_to_a_slow_pairs_phase(club):
    await start_slow(club, 9, rules="rummy45")
    assert {user.id for user in club.posts[-1].mentions} == {club.ana.id, club.dan.id}
    await club.pass_pairs()
    assert [user.id for post in club.posts for user in post.mentions] == [(await club.mover()).id]


async def test_a_lobby_that_turns_slow_moves_to_a_thread_with_its_players(club):
    await club.ana.type("new")
    await club.dan.press("Join", club.board)
    await club.ana.choose("Length", "slow, 24 h a turn", message=club.board)
    (thread,) = club.channel.threads
    assert thread.mention in club.posts[0].content
    await club.mara.type("new")
    assert "Join" in labels(club.board)
    club.channel = thread_handle(club.env, club.guild, thread.id)
    assert "1 hand · slow, 24 h a turn" in club.board.content and "Ana, Dan" in club.board.content
    assert {user.id for post in club.posts for user in post.mentions} == {club.ana.id, club.dan.id}


async def test_games_lists_ones_tables_with_those_that_wait_first(club):
    assert "no seat at any table" in (await club.ana.type("games")).content
    await start_slow(club, 9)
    mover, thread = await club.mover(), club.channel
    other = club.dan if mover is club.ana else club.ana
    club.channel = club.lounge
    await mover.type("new")
    _title, first, second = (await mover.type("games")).content.splitlines()
    assert f"{thread.mention} · **Your turn**" in first and f"{club.lounge.mention} · not started" in second
    assert "to play" in (await other.type("games")).content
