"""Creating a tournament, and entering it."""

from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

import discord
import pytest

from tests.cogs.club import button, labels
from tests.cogs.cup import Cup
from tests.cogs.simulator import emit_click


@pytest.fixture
def cup(club):
    return Cup(club)


async def test_the_start_is_read_in_the_servers_zone_and_shown_in_each_readers_own(club, cup):
    await club.add("Boss", manage_guild=True).slash("settings timezone", zone="Asia/Tokyo")
    zone = ZoneInfo("Asia/Tokyo")
    at = datetime.combine(club.env.now().astimezone(zone).date() + timedelta(1), time(20), zone)
    preview = await club.ana.slash("tournament create", name="Cupa", start="mâine la 20")
    stamp = f"<t:{int(at.timestamp())}:F>"
    assert stamp in preview.content and "about 1 h 30 min" in preview.content and not club.posts
    await club.ana.press("Announce it", preview)
    assert stamp in cup.board.content


async def test_bad_terms_get_their_cause_and_make_nothing(club, cup):
    for terms, cause in (
        ({"name": "Cupa", "start": "mâine 8"}, "Write `02.01 08:00` or `02.01 20:00`"),
        ({"name": "Cupa", "start": "1.1.2020 20:00"}, "is in the past"),
        ({"name": "Cupa", "start": "30.02 20:00"}, "doesn't exist"),
        ({"name": "Cupa", "hands": 2, "target": 500}, "not both"),
        ({"name": "\u200b"}, "Give the tournament a name"),
        ({"copy": "Cupa"}, "can't find that tournament"),
    ):
        assert cause in (await club.ana.slash("tournament create", **terms)).content
    assert await cup.rows("SELECT * FROM tournaments") == []


async def test_five_presses_of_join_make_one_entry_and_two_of_start_one_step(club, cup):
    await cup.create(limit=3)
    for _ in range(5):
        emit_click(club.env, club.dan.actor, cup.board, button(cup.board, "Join").custom_id)
    await club.env.settle()
    assert "(1 of 3):** Dan\n" in cup.board.content
    assert "1 of the 3 needed" in (await club.ana.press("Start", cup.board)).content
    for person in (club.ana, club.mara):
        await person.slash("tournament join")
    assert "number 1 on the waiting list" in (await club.radu.press("Join", cup.board)).content
    await club.dan.press("Drop out", await club.dan.press("Withdraw", cup.board))
    assert cup.pinged("A place has come free") == {club.radu.id}
    assert "Only the organiser" in (await club.dan.press("Start", cup.board)).content
    clicks = [emit_click(club.env, club.ana.actor, cup.board, button(cup.board, "Start").custom_id) for _ in range(2)]
    await club.env.settle()
    assert sorted("has moved on" in click.response.content for click in clicks) == [False, True]
    assert "Not checked in yet: Ana, Mara, Radu" in (await club.ana.slash("tournament status")).content


async def test_a_timed_start_calls_the_check_in_and_begins_by_itself_across_a_restart(club, cup):
    await cup.create(start="in 1h")
    for person in club.people:
        await person.press("Join", cup.board)
    await club.restart(down_for=1000)
    await club.wait(2000)
    assert cup.pinged("Check in to keep") == {person.id for person in club.people}
    for person in club.people[:3]:
        await person.press("Check in", cup.board)
    await club.restart(down_for=100)
    await club.wait(490)
    assert not cup.threads
    await club.wait(10)
    assert set(cup.called(cup.threads[0])) == set(club.people[:3])
    assert cup.pinged("didn't check in") == {club.radu.id}


async def test_too_few_players_cancel_it_with_a_notice_and_a_copy_keeps_its_terms(club, cup):
    await cup.create(start="in 5 min", format="swiss", rounds=5, clock=45, assistance=False)
    await club.dan.press("Check in", cup.board)
    await club.wait(300)
    assert cup.pinged("too few players came") == {club.dan.id} and not labels(cup.board)
    (suggested,) = await club.mara.actor.autocomplete(club.channel, "tournament create", "copy", "cup")
    copy = await club.mara.slash("tournament create", copy=suggested["value"], rounds=4)
    assert "4 rounds, seated by standing" in copy.content and "1 hand · 45 s a turn · no assistance" in copy.content
    assert f"when <@{club.mara.id}> presses Start" in copy.content


async def test_a_role_is_pinged_once_and_only_if_the_organiser_could_mention_it(club, cup):
    secret, fans = club.guild.create_role("secret"), club.guild.create_role("fans", mentionable=True)
    quiet = {club.guild.default_role: discord.PermissionOverwrite(mention_everyone=False)}
    club.channel = cup.hall = club.guild.create_text_channel("quiet", overwrites=quiet)
    for role in (secret, club.guild.default_role):
        assert "could mention here yourself" in (await club.ana.slash("tournament create", name="C", role=role)).content
    await cup.create(name="@everyone **Cupa**", role=fans)
    assert cup.pinged("Sign-up is open") == {fans.id} and "\\*\\*Cupa\\*\\*" in cup.board.content
    await club.env.bot.get_partial_messageable(cup.hall.id).get_partial_message(cup.board.id).delete()
    await club.env.settle()
    assert "Sign-up is open" in cup.board.content and cup.pinged("Sign-up is open") == set()


async def test_a_server_can_keep_creating_to_a_role(club, cup):
    role = club.guild.create_role("organisers")
    await club.add("Boss", manage_guild=True).slash("settings organisers", role=role)
    assert f"takes the role {role.mention}" in (await club.ana.slash("tournament create", name="Cupa")).content
    member = club.guild.add_member(club.env.create_user("vera"), roles=[role])
    assert (
        "Nobody else can see" in (await member.slash(club.channel, "tournament create", name="Cupa")).response.content
    )


async def test_a_missing_permission_is_named_before_anything_is_made(club, cup):
    denied = {club.guild.default_role: discord.PermissionOverwrite(create_public_threads=False)}
    club.channel = club.guild.create_text_channel("strict", overwrites=denied)
    assert "Create Public Threads" in (await club.ana.slash("tournament create", name="Cupa")).content


async def test_a_command_asks_which_tournament_only_when_it_cannot_tell(club, cup):
    await cup.create(name="Iarna")
    await cup.create(name="Vara")
    assert "Several tournaments" in (await club.dan.slash("tournament join")).content
    await club.dan.slash("tournament join", tournament="iarna")
    assert (await club.dan.slash("tournament status")).content.startswith("**Iarna**")


async def test_a_tournament_in_a_hidden_channel_or_another_server_cannot_be_reached(club, cup):
    hidden = {club.dan.actor: discord.PermissionOverwrite(view_channel=False)}
    lounge, club.channel = club.channel, club.guild.create_text_channel("staff", overwrites=hidden)
    cup.hall = club.channel
    await cup.create()
    join = button(cup.board, "Join").custom_id
    club.channel = lounge
    assert "can't find" in (await club.dan.slash("tournament join", tournament="#1")).content
    elsewhere = club.env.create_guild()
    stranger = elsewhere.add_member(club.env.create_user("stranger"))
    message = await stranger.send(elsewhere.create_text_channel("general"), "salut")
    click = emit_click(club.env, stranger, message, join)
    await club.env.settle()
    assert "can't find" in click.response.content and not (await cup.state()).entrants


async def test_starting_before_the_announced_time_takes_a_second_press(club, cup):
    await cup.create(start="in 2 days")
    for person in club.people[:3]:
        await person.press("Join", cup.board)
    question = await club.ana.press("Start", cup.board)
    assert "Start it now instead?" in question.content and "Sign-up is open" in cup.board.content
    await club.ana.press("Start now", question)
    assert "Check in now" in cup.board.content


async def test_the_organiser_can_put_the_start_off_and_make_room(club, cup):
    await cup.create(start="in 5 min", limit=3)
    for person in club.people:
        await person.press("Check in", cup.board)
    assert "Only the organiser" in (await club.dan.slash("tournament edit", limit=8)).content
    assert "changes nothing" in (await club.ana.slash("tournament edit")).content
    answer = await club.ana.slash("tournament edit", start="in 2h", limit=8, rounds=2, name="Iarna")
    assert cup.pinged("start has moved") == {person.id for person in club.people} and "2 rounds" in answer.content
    assert "Iarna" in cup.board.content and "(4 of 8):** Ana, Dan, Mara, Radu\n" in cup.board.content
    await club.wait(300)
    assert "Sign-up is open" in cup.board.content


async def test_a_new_tournament_takes_the_pin_of_one_that_is_over_and_a_whole_name_finds_its_own(club, cup):
    await cup.create()
    await club.ana.press("Yes, cancel it", await club.ana.slash("tournament cancel"))
    for name in ("Cupa 2", "Cupa 3"):
        await cup.create(name=name)
    assert sorted(m.content.splitlines()[0] for m in cup.hall.pinned_messages()) == ["## 🏆 Cupa 2", "## 🏆 Cupa 3"]
    assert "Cancelled" in (await club.dan.slash("tournament status", tournament="cupa")).content
