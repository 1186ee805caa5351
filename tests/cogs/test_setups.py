"""Saving a set-up under a name, and playing by it again."""

import json
from dataclasses import replace

import pytest

from bot.game.match import Length
from bot.game.rules import PRESETS, parse_rules
from bot.table.saved import MOST_SAVED, changes_to
from bot.table.setup import Setup, changed_setup
from tests.cogs.club import button, labels, menus, options
from tests.cogs.cup import Cup
from tests.cogs.simulator import emit_click, file_bytes, thread_handle
from tests.cogs.stored import tables_holding
from tests.cogs.test_departures import remove, sleep_until_nearly

FAMILY = Setup(parse_rules("rummy45", {"opening_points": "51"}), Length(target=500), 60)


@pytest.fixture
def boss(club):
    return club.add("Boss", manage_guild=True)


async def open_saved(person):
    await person.press("Set-ups", person.club.board)


async def open_family_table(person):
    await person.type("new", rules="rummy45", target=500, clock=60)
    await person.choose("Rules", "Open with 51", message=person.club.board)
    await open_saved(person)


async def save(person, name, label="Save as mine…"):
    asked = await person.actor.click(person.private, label=label)
    assert (await person.actor.submit_modal(asked, {"text": name})).acknowledged
    return person.private.content


def move_on(club, name="other"):
    club.channel = club.guild.create_text_channel(name)


async def setup_in_force(club):
    return (await club.table()).setup


@pytest.mark.parametrize(
    "setup",
    [
        Setup(),
        FAMILY,
        Setup(parse_rules("closed", {"pairs": "redeal", "twin_bonus": "0"}), Length(3), 3600, False, True, False),
    ],
)
def test_a_saved_set_up_replaces_all_of_any_other(setup):
    for before in (Setup(), replace(FAMILY, assistance=False, casual=True, mirrors=False)):
        assert changed_setup(before, (), changes_to(setup)) == (setup, ())


async def test_a_saved_set_up_outlives_a_restart_and_is_nobody_elses(club):
    await open_family_table(club.ana)
    assert "Saved as **La bunici**" in await save(club.ana, "  La   bunici ")
    await club.restart()
    move_on(club)
    await club.dan.type("new")
    await open_saved(club.dan)
    assert "None is saved yet" in club.dan.private.content and labels(club.dan.private) == ["Save as mine…"]
    assert "Neither you nor this server" in (await club.dan.type("new", setup="#1")).content

    move_on(club, "third")
    await club.ana.type("new")
    await open_saved(club.ana)
    (offered,) = menus(club.ana.private, "Use")[0].options
    assert offered.description == "Rummy 45 · first to 500 points · 60 s a turn · 1 house rule"
    await club.ana.choose("Use", "La bunici", message=club.ana.private)
    assert await setup_in_force(club) == FAMILY and "Opening takes 51" in club.board.content


async def test_a_new_table_takes_a_set_up_by_suggestion_or_by_name_and_other_options_on_top(club):
    await open_family_table(club.ana)
    await save(club.ana, "Ca la Brașov, iarna")
    (suggested,) = await club.ana.actor.autocomplete(club.channel, "remi new", "setup", "brasov")
    move_on(club)
    await club.ana.type("new", setup=suggested["value"])
    assert await setup_in_force(club) == FAMILY
    await club.ana.type("new", setup="ca la brasov, iarna", hands=1)
    await club.ana.press("Open a table in a thread", club.ana.private)
    club.channel = thread_handle(club.env, club.guild, club.channel.threads[0].id)
    assert await setup_in_force(club) == replace(FAMILY, length=Length(1))


async def test_the_last_set_up_is_that_of_the_latest_match_and_is_one_pick(club):
    await open_family_table(club.ana)
    await club.ana.choose("Rules", "My last set-up", message=club.board)
    assert "no last set-up yet" in club.ana.private.content and await setup_in_force(club) == FAMILY
    await club.dan.press("Join", club.board)
    await club.ana.press("Start", club.board)
    move_on(club)
    await club.dan.type("new")
    await club.dan.choose("Rules", "My last set-up", message=club.board)
    assert await setup_in_force(club) == FAMILY


async def test_a_tournaments_set_up_is_nobodys_last(club):
    cup = Cup(club)
    await cup.begin(3, rounds=1)
    await cup.play_round()
    assert "Tables, with your moves: **1**" in (await club.ana.type("privacy")).content
    assert await club.ana.actor.autocomplete(club.channel, "remi new", "setup", "") == []


async def test_a_slow_set_up_moves_the_lobby_to_a_thread(club):
    lounge = club.channel
    await club.ana.type("new", slow=3600, hands=3)
    club.channel = thread_handle(club.env, club.guild, lounge.threads[0].id)
    await open_saved(club.ana)
    await save(club.ana, "All day")
    move_on(club)
    await club.ana.type("new")
    await open_saved(club.ana)
    await club.ana.choose("Use", "All day", message=club.ana.private)
    (thread,) = club.channel.threads
    assert f"open in <#{thread.id}>" in club.ana.private.content
    club.channel = thread_handle(club.env, club.guild, thread.id)
    assert await setup_in_force(club) == Setup(clock=3600)


async def test_a_set_up_is_no_way_round_who_may_change_a_table(club):
    await open_family_table(club.ana)
    await save(club.ana, "Ours")
    move_on(club)
    await club.dan.type("new")
    await open_saved(club.ana)
    await club.ana.choose("Use", "Ours", message=club.ana.private)
    assert "⚠️" in club.ana.private.content and (await setup_in_force(club)).rules == PRESETS["classic"]


async def test_a_server_offers_its_own_and_only_a_manager_saves_or_deletes_them(club, boss):
    await open_family_table(boss)
    await save(boss, "Club night", "Save for the server…")
    await boss.choose("Delete", "Club night (the server's)", message=boss.private)
    delete = button(boss.private, "Delete it").custom_id
    move_on(club)
    await club.ana.type("new")
    await open_saved(club.ana)
    assert not menus(club.ana.private, "Delete")
    await club.ana.choose("Use", "Club night (the server's)", message=club.ana.private)
    assert await setup_in_force(club) == FAMILY

    for custom_id in (f"1:setupdelete:0:0:{delete.split(':')[-1]}", f"1:setupsave:{(await club.table()).id}:0:server"):
        emit_click(club.env, club.ana.actor, club.board, custom_id)
        await club.env.settle()
        assert "Manage Server" in club.ana.private.content and "The server's: Club night" in club.ana.private.content

    await boss.slash("settings show")
    await boss.press("Saved set-ups", boss.private)
    await boss.choose("Delete", "Club night (the server's)", message=boss.private)
    await boss.press("Delete it", boss.private)
    assert "None is saved yet" in boss.private.content


async def test_a_name_that_two_set_ups_share_is_not_guessed_at(club, boss):
    await open_family_table(boss)
    await save(boss, "Ours", "Save for the server…")
    await boss.choose("Rules", "Closed remi", message=club.board)
    await save(boss, "ours")
    assert "each have a set-up of that name" in (await boss.type("new", setup="Ours")).content


async def test_names_are_checked_and_stay_text_and_there_is_a_limit(club):
    await open_family_table(club.ana)
    assert "1 to 40 characters" in await save(club.ana, " \u200b ")
    assert "Saved as **\\*\\*Țară\\*\\* \\@\u200beveryone**" in await save(club.ana, "**Țară** @everyone")
    assert "of that name already" in await save(club.ana, "**tara** @everyone")
    for number in range(1, MOST_SAVED):
        await save(club.ana, str(number))
    assert "Delete one first" in await save(club.ana, "One more")
    assert len(options(club.ana.private, "Use")) == MOST_SAVED


async def test_deleting_asks_first_and_an_old_list_says_that_it_is_gone(club):
    await open_family_table(club.ana)
    await save(club.ana, "Ours")
    old = club.ana.private
    await open_saved(club.ana)
    await club.ana.choose("Delete", "Ours", message=club.ana.private)
    await club.ana.press("Back", club.ana.private)
    await club.ana.choose("Delete", "Ours", message=club.ana.private)
    await club.ana.press("Delete it", club.ana.private)
    await save(club.ana, "Another")
    assert "has been deleted" in (await club.ana.choose("Use", "Ours", message=old)).content


async def test_a_members_set_ups_are_in_their_export_and_go_with_their_data(club):
    await open_family_table(club.ana)
    await open_saved(club.dan)
    await save(club.dan, "Grandma")
    assert "Saved set-ups: **1**" in (await club.dan.type("privacy")).content
    page = club.dan.private
    await club.dan.press("Export", page)
    (exported,) = json.loads(file_bytes(club.env, club.dan.private.attachments[0].url))["setups"]
    assert (exported["name"], json.loads(exported["setup"])["clock"]) == ("Grandma", 60)
    await club.dan.type("privacy")
    await club.dan.press("Delete…", club.dan.private)
    await club.dan.press("Delete my data", club.dan.private)
    assert not tables_holding(club.settings.db, "Grandma", club.dan.id)


async def test_a_servers_set_ups_go_with_the_server_and_its_members_keep_theirs(club, boss):
    await open_family_table(boss)
    await save(boss, "Club night", "Save for the server…")
    await save(boss, "Grandma")
    await remove(club)
    await sleep_until_nearly(club, 30)
    assert tables_holding(club.settings.db, "Club night") == {"setups"}
    await club.wait(120)
    assert not tables_holding(club.settings.db, "Club night") and tables_holding(club.settings.db, "Grandma")
