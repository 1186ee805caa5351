import re

import pytest

from bot.present.learning.topics import TITLES
from tests.cogs.club import labels, menus, options, shows

pytestmark = pytest.mark.usefixtures("with_menus")


async def lay(person, *tiles):
    await person.press("Pick tiles")
    await person.choose("Pick tiles", *tiles)


async def skip_to(person, number):
    await person.type("learn")
    for _ in range(number - 1):
        await person.press("Skip")


async def go_on(person, title):
    assert "✅" in person.panel.content
    await person.press("Next lesson")
    assert title in person.panel.content.splitlines()[0]


async def test_help_is_one_private_screen_and_its_commands_exist(club):
    answer = await club.ana.type("help")
    assert not club.posts
    assert len(answer.content.splitlines()) <= 8
    named = set(re.findall(r"[`<]/([a-z ]+)[`:]", answer.content))
    assert named >= {"remi games", "remi language", "season standings", "tournament create", "watch list"}
    existing = {command.qualified_name for command in club.env.bot.tree.walk_commands()}
    assert named <= existing


async def test_a_menu_moves_through_every_topic_in_one_private_message(club):
    ana = club.ana
    await ana.type("rules")
    assert "Classic, this server's usual rules" in ana.private.content
    for title in TITLES.values():
        await ana.choose("Choose a topic", title, message=ana.private)
        assert ana.private.content.startswith(f"### {title}")
        assert shows(ana.private, "rules.png")
    assert "a different game" in ana.private.content
    assert len(ana.sees()) == 1
    assert not club.posts


async def test_the_rules_are_the_tables_and_without_one_the_servers(club):
    ana, manager = club.ana, club.add("Ioana", manage_guild=True)
    await manager.slash("settings rules")
    await manager.press("Rummy 45", manager.private)
    await ana.type("rules", topic="opening")
    assert "Rummy 45, this server's usual rules" in ana.private.content
    assert "needs a run and a set" in ana.private.content

    await ana.type("new", rules="classic")
    menu = next(menu for menu in menus(club.board) if "Open with 51" in [option.label for option in menu.options])
    await ana.choose(menu.placeholder, "Open with 51", message=club.board)
    await club.radu.type("rules", topic="opening")
    assert "Classic, as this table plays it" in club.radu.private.content
    assert "**House rule:** Opening takes 51 points." in club.radu.private.content
    assert "✗ Your melds make 50; opening takes 51." in club.radu.private.attachments[0].description


async def test_a_closed_table_has_only_its_own_topics(club):
    await club.ana.type("new", rules="closed")
    await club.ana.type("rules", topic="opening")
    assert "In closed remi nothing is laid" in club.ana.private.content
    assert options(club.ana.private) == ["A turn", "Sets and runs", "Pairs", "Scoring", "Closed remi"]


async def test_the_whole_lesson_is_played_in_one_private_message_and_outlives_a_restart(club):
    ana = club.ana
    await ana.type("learn")
    await ana.press("Draw")
    await ana.choose("Throw", "4 red")
    assert "part of a ready meld" in ana.panel.content
    await ana.press("Back")
    await ana.choose("Throw", "13 blue")

    await go_on(ana, "2 of 6: Sets and runs")
    await ana.press("Draw")
    await lay(ana, "4 red", "5 red", "6 red")
    await club.restart()
    await lay(ana, "9 yellow", "9 blue", "9 black")
    await ana.throw("3 blue")

    await go_on(ana, "Opening")
    await ana.press("Take 12 red")
    await ana.choose("Open", options(ana.panel, "Open")[0])
    await ana.throw("3 red")

    await go_on(ana, "Breaking the row")
    await ana.choose("Take from the row", "6 blue: 5-6-7 blue")
    await lay(ana, "5 blue", "6 blue", "7 blue")
    await ana.throw("12 red")

    await go_on(ana, "Jokers")
    await ana.press("Draw")
    await lay(ana, "11 blue")
    await lay(ana, "5 yellow", "6 yellow", "spent joker")
    await ana.choose("Choose how", "Lay 5-6-J yellow")
    await ana.throw("3 blue")

    await go_on(ana, "Going out")
    await ana.press("Draw")
    await ana.choose("Go out", options(ana.panel, "Go out")[0])
    assert "You scored 180 points." in ana.panel.content
    assert "/remi practice" in ana.panel.content
    assert len(ana.sees()) == 1
    assert not club.posts
    assert club.env.bot.tables.in_channel(club.channel.id) is None


async def test_a_wrong_move_gets_the_referees_refusal_or_a_nudge_and_another_try(club):
    ana = club.ana
    await skip_to(ana, 2)
    await ana.press("Draw")
    await lay(ana, "4 red", "5 red", "7 black")
    assert "⚠️ Not a meld: 4 red, 5 red, 7 black." in ana.panel.content
    await ana.choose("Pick tiles", "4 red", "5 red", "6 red")
    await ana.throw("3 blue")
    assert "⚠️ Lay both first" in ana.panel.content
    assert "4 red" not in options(ana.panel, "Throw")
    await ana.press("Undo")
    assert {"4 red", "3 blue", "9 black"} <= set(options(ana.panel, "Throw"))

    await ana.press("Skip")
    await ana.press("Draw")
    assert "⚠️ Take the 12 red" in ana.panel.content
    await ana.press("Take 12 red")
    await lay(ana, "10 red", "11 red", "12 red")
    assert "Your melds make 30; opening takes 45." in ana.panel.content
    await ana.press("Reset")
    assert labels(ana.panel) == ["Draw", "Take 12 red", "Sort", "Arrange", "Skip"]


async def test_the_lesson_leaves_the_channels_table_alone(club):
    await club.start()
    mover, table, posts = await club.mover(), await club.table(), [post.id for post in club.posts]
    await mover.type("learn")
    await mover.press("Sort")
    await mover.press("Draw")
    await mover.throw("13 blue")
    await mover.press("Try it again")
    assert "Draw" in labels(mover.panel)
    assert await club.table() == table
    assert [post.id for post in club.posts] == posts


async def test_skipping_the_last_step_points_to_practice(club):
    await skip_to(club.ana, 7)
    assert "/remi practice" in club.ana.private.content
    assert not club.ana.private.components
