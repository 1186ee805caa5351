"""Changing the rules in the lobby, and a server's settings."""

import pytest

from bot.game.rules import OPTIONS, PRESETS
from bot.present.language import ENGLISH
from bot.present.rulebook import OPTION_WORDS, option_words
from tests.cogs.club import components, labels, menus, options
from tests.cogs.simulator import emit_click, thread_handle


@pytest.fixture
def boss(club):
    return club.add("Boss", manage_guild=True)


async def change(person, sentence):
    await person.choose("", sentence, message=person.private)


async def write_number(person, label, text):
    await change(person, label)
    asked = await person.actor.click(person.private, label="Type a number…")
    assert (await person.actor.submit_modal(asked, {"text": text})).acknowledged


async def rules_in_force(club):
    return (await club.table()).setup.rules


async def test_the_51_point_bar_and_the_single_deck_are_one_pick_each(club):
    await club.ana.type("new")
    await club.ana.choose("Rules", "Open with 51", message=club.board)
    await club.ana.choose("Rules", "Single deck", message=club.board)
    assert (
        "**House rules**\n- One deck: 53 tiles, two players, 10 tiles each.\n- Opening takes 51" in club.board.content
    )
    await club.dan.press("Join", club.board)
    await club.ana.press("Start", club.board)
    assert sorted(map(len, (await club.table()).hand.racks)) == [10, 11]
    told = (await club.mara.press("Rules", club.board)).content
    assert told.index("House rules") < told.index("takes 51") < told.index("As usual") < told.index("needs a run")


async def test_the_scoring_of_most_published_rules_is_one_pick(club):
    await club.ana.type("new", rules="rummy45")
    await club.ana.choose("Rules", "Classic, by the book", message=club.board)
    rules = await rules_in_force(club)
    assert (rules.preset, rules.house_options()) == ("classic", {"ace_score": "flat", "out_bonus": "50"})


async def test_every_option_can_be_changed_in_plain_words(club):
    await club.ana.type("new")
    await club.ana.choose("Rules", "More house rules…", message=club.board)
    assert not any("_" in label or "=" in label for label in options(club.ana.private))
    await write_number(club.ana, "Points to open: another number…", " 075 ")
    await write_number(club.ana, "Points for going out: another number…", "0")
    await write_number(club.ana, "Points for a laid joker: another number…", "100")
    await write_number(club.ana, "Points for the atu's twin: another number…", "0")
    await change(club.ana, "A joker left on your rack costs 25 points.")
    await change(club.ana, "Never opening costs 200 points.")
    for option, sentences in reversed(OPTION_WORDS.items()):  # the single deck last, since it hides some
        for value in sorted(sentences.keys() - {"", (await rules_in_force(club)).options()[option]}):
            await change(club.ana, option_words(option, value, ENGLISH))
            assert (await rules_in_force(club)).options()[option] == value
    rules = await rules_in_force(club)
    assert rules.house_options().keys() == OPTIONS.keys()
    assert (rules.opening_points, rules.out_bonus) == (75, 0)
    assert (rules.joker_score, rules.joker_cost, rules.unopened_cost, rules.twin_bonus) == (100, 25, 200, 0)
    await club.ana.press("Classic", club.ana.private)
    assert await rules_in_force(club) == PRESETS["classic"]


@pytest.mark.parametrize("text", ["151", "-1", "many", "4.5"])
async def test_a_bad_number_names_the_range_and_changes_nothing(club, text):
    await club.ana.type("new")
    await club.ana.choose("Rules", "More house rules…", message=club.board)
    await write_number(club.ana, "Points to open: another number…", text)
    assert "from 0 to 150" in club.ana.private.content and await rules_in_force(club) == PRESETS["classic"]


async def test_a_dismissed_dialog_leaves_no_menu_stuck_on_its_pick(club, boss):
    await boss.type("new")
    for opening in (boss.choose("Rules", "More house rules…", message=club.board), boss.slash("settings rules")):
        editor = await opening
        await change(boss, "Points to open: another number…")
        assert boss.private.id == editor.id and not menus(boss.private)
        for _dismissed in range(2):
            assert (await boss.actor.click(boss.private, label="Type a number…")).modal
        await boss.press("Back", boss.private)
        assert "Points to open: another number…" in options(boss.private)


async def test_a_change_is_announced_only_once_somebody_else_has_joined(club):
    await club.ana.type("new")
    await club.ana.choose("Rules", "Open with 51", message=club.board)
    assert len(club.posts) == 1
    await club.dan.press("Join", club.board)
    await club.ana.choose("Rules", "Single deck", message=club.board)
    await club.restart()
    await club.dan.choose("Length", "1 hand", message=club.board)
    _lobby, _company, notice = club.posts
    assert (
        notice.content
        == "📣 **Dan** changed the table. Now:\n- 1 hand\n- One deck: 53 tiles, two players, 10 tiles each."
    )
    await club.ana.press("Start", club.board)
    assert notice.id in [post.id for post in club.posts]


async def test_what_cannot_be_played_is_refused_with_the_reason(club):
    await club.ana.type("new")
    await club.ana.choose("Rules", "More house rules…", message=club.board)
    for person in (club.dan, club.mara):
        await person.press("Join", club.board)
    await club.dan.choose("Rules", "Single deck", message=club.board)
    assert "exactly two players, and this table would have 3" in club.dan.private.content
    await club.dan.choose("Rules", "Closed remi", message=club.board)
    await change(club.ana, "Opening takes 51 points.")
    assert "only four house rules" in club.ana.private.content and await rules_in_force(club) == PRESETS["closed"]
    assert "no seat" in (await club.radu.choose("Rules", "More house rules…", message=club.board)).content


async def test_a_running_match_keeps_its_rules_and_new_tables_get_the_servers(club, boss):
    await club.ana.type("new")
    await club.ana.choose("Rules", "More house rules…", message=club.board)
    editor = club.ana.private
    await club.dan.press("Join", club.board)
    await club.dan.press("Start", club.board)
    await club.ana.choose("", "Opening takes 51 points.", message=editor)
    assert "already started" in club.ana.private.content

    await boss.slash("settings rules")
    await boss.press("Rummy 45", boss.private)
    await write_number(boss, "Points to open: another number…", "60")
    await club.restart()
    assert await rules_in_force(club) == PRESETS["classic"]
    await club.mara.type("new")
    await club.mara.press("Open a table in a thread", club.mara.private)
    club.channel = thread_handle(club.env, club.guild, club.channel.threads[0].id)
    assert await rules_in_force(club) == PRESETS["rummy45"].with_option("opening_points", "60")


async def test_a_server_that_plays_one_deck_cannot_practise_with_three(club, boss):
    await boss.slash("settings rules")
    await change(boss, option_words("decks", "1", ENGLISH))
    assert "exactly two players" in (await club.ana.type("practice", opponents=2)).content
    assert not club.posts


async def test_play_is_kept_to_the_chosen_channels_and_their_threads(club, boss):
    lounge, games = club.channel, club.guild.create_text_channel("games")
    await boss.slash("settings channels")
    await boss.actor.select(boss.private, [games], custom_id=components(boss.private)[0].custom_id)
    assert games.mention in boss.private.content
    assert f"played in {games.mention}" in (await club.ana.type("new")).content and not club.posts
    club.channel = games
    await club.ana.type("new", slow=3600)
    assert len(games.threads) == 1

    club.channel = lounge
    await boss.actor.select(boss.private, [], custom_id=components(boss.private)[0].custom_id)
    await club.ana.type("new")
    assert "Join" in labels(club.board)


@pytest.mark.parametrize(
    ("typed", "zone"),
    [("new york", "America/New_York"), ("Chișinău", "Europe/Chisinau"), ("europe/rome", "Europe/Rome")],
)
async def test_a_time_zone_is_found_by_its_city(club, boss, typed, zone):
    assert "Europe/Bucharest" in (await boss.slash("settings show")).content
    assert zone in [c["value"] for c in await boss.actor.autocomplete(club.channel, "settings timezone", "zone", typed)]
    assert zone in (await boss.slash("settings timezone", zone=typed)).content
    assert "don't know that time zone" in (await boss.slash("settings timezone", zone="../etc")).content
    assert zone in (await boss.slash("settings show")).content


async def test_settings_take_manage_server_even_from_a_button(club, boss):
    await club.ana.type("new")
    for custom_id in ("1:defaults:0:0:preset=closed", "1:channels:0:0"):
        emit_click(club.env, club.ana.actor, club.board, custom_id)
        await club.env.settle()
        assert "Manage Server" in club.ana.private.content
    assert "Classic" in (await boss.slash("settings show")).content
