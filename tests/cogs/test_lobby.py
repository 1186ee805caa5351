"""Opening a table, and getting to the deal."""

import time
from random import SystemRandom

import discord
import pytest

from bot.services.tables import Tables
from tests.cogs.club import button, labels, menus
from tests.cogs.simulator import emit_click, thread_handle


async def test_a_lobby_opens_with_the_usual_settings_and_its_host_seated(club):
    lobby = await club.ana.type("new")
    assert not lobby.ephemeral
    assert "Classic · 3 hands · 90 s a turn" in lobby.content
    assert "1 of 4 seats taken: Ana" in lobby.content
    assert [message.id for message in club.posts] == [lobby.id]


async def test_players_change_the_settings_and_onlookers_cannot(club):
    await club.ana.type("new", hands=7, clock=45)
    assert "7 hands · 45 s a turn" in club.board.content
    await club.ana.choose("Rules", "Rummy 45", message=club.board)
    await club.ana.choose("Length", "first to 1000 points", message=club.board)
    await club.ana.choose("Length", "120 s a turn", message=club.board)
    refusal = await club.dan.choose("Length", "30 s a turn", message=club.board)
    assert "Press Join first" in refusal.content
    assert "Rummy 45 · first to 1000 points · 120 s a turn" in club.board.content
    assert "a run and a set" in (await club.dan.choose("Rules", "Read this table's rules", message=club.board)).content


async def test_hands_and_a_target_together_are_refused(club):
    assert "not both" in (await club.ana.type("new", hands=2, target=500)).content
    assert club.posts == []


async def test_five_presses_of_join_give_one_seat(club):
    await club.ana.type("new")
    clicks = [emit_click(club.env, club.dan.actor, club.board, button(club.board, "Join").custom_id) for _ in range(5)]
    await club.env.settle()
    assert all(click.acknowledged for click in clicks)
    assert "2 of 4 seats taken: Ana, Dan\n" in club.board.content


async def test_a_fifth_player_finds_the_table_full(club):
    await club.ana.type("new")
    for person in (club.dan, club.mara, club.radu):
        await person.press("Join", club.board)
    assert "All 4 seats are taken" in (await club.add("Ilie").press("Join", club.board)).content


async def test_one_player_cannot_start_and_neither_can_an_onlooker(club):
    await club.ana.type("new")
    assert "at least 2 players" in (await club.ana.press("Start", club.board)).content
    await club.dan.type("join")
    assert "Press Join first" in (await club.mara.press("Start", club.board)).content


async def test_the_others_start_when_the_host_has_gone(club):
    await club.ana.type("new")
    await club.dan.press("Join", club.board)
    await club.mara.press("Join", club.board)
    await club.ana.press("Leave", club.board)
    await club.mara.press("Start", club.board)
    assert [player.name for player in (await club.table()).players] == ["Dan", "Mara"]
    assert club.dan.panels and club.mara.panels and not club.ana.panels


async def test_a_deserted_lobby_closes_and_frees_the_channel(club):
    lobby = await club.ana.type("new")
    await club.wait(15 * 60 - 1)
    assert "seats taken" in lobby.content
    await club.wait(1)
    assert "closed" in lobby.content and lobby.components == []
    assert "seats taken: Dan" in (await club.dan.type("new")).content


async def test_a_lobby_closes_when_its_last_player_leaves(club):
    lobby = await club.ana.type("new")
    await club.ana.type("leave")
    assert "closed" in lobby.content
    assert "no table in this channel" in (await club.ana.type("rack")).content


async def test_a_second_table_is_offered_one_thread_and_is_played_there(club):
    await club.start()
    offer = await club.mara.type("new", rules="rummy45", hands=1)
    assert offer.ephemeral
    pressed = button(club.mara.private, "Open a table in a thread").custom_id
    clicks = [emit_click(club.env, club.mara.actor, club.mara.private, pressed) for _ in range(2)]
    await club.env.settle()
    assert all(click.acknowledged for click in clicks)
    (thread,) = club.channel.threads
    assert thread.mention in offer.content

    club.channel = thread_handle(club.env, club.guild, thread.id)
    assert "Rummy 45 · 1 hand" in club.board.content
    await club.radu.press("Join", club.board)
    await club.mara.press("Start", club.board)
    await club.pass_pairs()
    await (await club.mover()).click_turn()
    assert "threw" in club.board.content


@pytest.mark.parametrize(
    ("denied", "named"), [({"attach_files": False}, "Attach Files"), ({"send_messages": False}, "Send Messages")]
)
async def test_a_missing_permission_is_named_before_anything_starts(club, denied, named):
    role = club.guild.create_role("players")
    ilie = club.guild.add_member(club.env.create_user("ilie"), roles=[role])
    overwrites = {
        club.guild.default_role: discord.PermissionOverwrite(**denied),
        role: discord.PermissionOverwrite(send_messages=True),
    }
    channel = club.guild.create_text_channel("quiet", overwrites=overwrites)
    answer = (await ilie.slash(channel, "remi new")).response
    assert answer.ephemeral and f"**{named}**" in answer.content
    assert club.env.bot.tables.in_channel(channel.id) is None


async def test_a_match_under_way_takes_no_new_player_and_no_new_settings(club):
    await club.ana.type("new")
    clock, leave = menus(club.board, "Length")[0].custom_id, button(club.board, "Leave").custom_id
    await club.dan.press("Join", club.board)
    await club.ana.press("Start", club.board)
    late = [
        emit_click(club.env, club.ana.actor, club.board, clock, ["clock=30"]),
        emit_click(club.env, club.dan.actor, club.board, leave),
    ]
    await club.env.settle()
    assert all("already started" in click.response.content for click in late)
    assert "already started" in (await club.mara.type("join")).content
    assert "My rack" in labels(club.board)


def test_deals_come_from_the_operating_systems_randomness():
    assert type(Tables(None, time.time, 3).chance) is SystemRandom
