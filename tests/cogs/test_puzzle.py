import json
import re
from datetime import timedelta

import discord
import pytest

from bot.advice.puzzles.bank import puzzle_of
from bot.advice.puzzles.tricks import _ways
from bot.game.moves import Add, Buy, Lay, PullAtu, Take, Throw
from bot.present.controls import pack_moves, pack_tiles
from bot.present.language import ENGLISH
from bot.present.words.tiles import tile_words
from tests.cogs.club import components, labels, menus, shows
from tests.cogs.stored import tables_holding
from tests.cogs.test_slow import HOUR, local

DAY = 24 * HOUR


@pytest.fixture(autouse=True)
async def at_noon(club):
    now = local(club)
    await club.restart(down_for=(12 * HOUR - now.hour * HOUR - now.minute * 60 - now.second) % DAY)


def today(club):
    return puzzle_of(local(club).date())


async def skip_to(club, is_wanted):
    """The next day with such a puzzle."""
    start = local(club).date()
    await club.restart(down_for=next(n for n in range(99) if is_wanted(puzzle_of(start + timedelta(n)))) * DAY)
    return today(club)


def worse_way(puzzle):
    ways = (way for way in _ways(puzzle.hand.seen_by(0)) if way.points < puzzle.best.points)
    return min(ways, key=lambda way: way.tiles, default=None)


async def make(person, move):
    """By what the panel shows, as a member would."""
    if isinstance(move, Lay | Add | Buy):
        await pick(person, move.tiles if isinstance(move, Lay) else (move.tile,))
        if not menus(person.panel, "Choose how"):
            return None
    elif "Done" in labels(person.panel):
        await person.press("Done")
    packed = pack_moves((move,))
    for item in components(person.panel):
        if isinstance(item, discord.Button):
            if re.search(f"/{re.escape(packed)}(\\.|$)", item.custom_id):
                return await person.click(item)
        elif values := [option.value for option in item.options if option.value == packed]:
            return await person.select(item, values)
    assert isinstance(move, Lay), move  # a set, in another order
    return await person.select(menu := menus(person.panel, "Choose how")[0], [menu.options[0].value])


async def pick(person, tiles):
    if "Pick tiles" in labels(person.panel):
        await person.press("Pick tiles")
        return await person.choose("Pick tiles", *(tile_words(tile, ENGLISH) for tile in tiles))
    if "Done" not in labels(person.panel):
        await person.press("Arrange")
    for tile in tiles:
        await person.click(next(i for i in components(person.panel) if f"/pick {pack_tiles((tile,))}" in i.custom_id))
    return await person.press("Lay")


async def play(person, moves):
    for move in moves:
        await make(person, move)
    return person.panel.content


async def solve(person):
    await person.type("daily")
    return await play(person, today(person.club).answer)


async def give_up(person):
    await person.type("daily")
    await person.press("Give up")
    return await person.press("Show the answer", person.private)


@pytest.mark.parametrize("prefers_menus", [False, True])
async def test_a_sundays_puzzle_is_solved_in_private_with_no_assistance(club, prefers_menus):
    ana, puzzle = club.ana, await skip_to(club, lambda puzzle: puzzle.day.weekday() == 6)
    if prefers_menus:
        await ana.prefer_menus()
    await ana.type("daily")
    assert "★★★★★★★" in ana.panel.content
    assert all(tile_words(tile, ENGLISH) in ana.panel.attachments[0].description for tile in puzzle.hand.racks[0])
    for move in puzzle.answer:
        assert not {"Draw", "Hint", "Go out"} & set(labels(ana.panel))
        assert not re.search(f"You can go out|{puzzle.best.points}", ana.panel.content)
        await make(ana, move)
    assert f"**Solved!** Nothing beats your {puzzle.best.points} points" in ana.panel.content
    assert "Streak: **1 day**" in ana.panel.content
    assert len(ana.sees()) == 1
    assert not club.posts


async def test_the_one_try_outlives_a_restart_and_a_second_panel(club):
    ana, puzzle = club.ana, await skip_to(club, worse_way)
    worse = worse_way(puzzle)
    await ana.type("daily")
    await play(ana, puzzle.answer[:1])
    spare = ana.panel
    await ana.type("daily")
    await play(ana, worse.moves[:1])
    await club.restart()
    verdict = f"You went out for {worse.points} points. The best is {puzzle.best.points} points."
    assert verdict in await play(ana, worse.moves[1:])
    assert ana.panel.content.count("\n- ") == len(puzzle.answer)

    await club.restart()
    assert verdict in (await ana.type("daily")).content
    assert verdict in (await ana.press("Undo", spare)).content
    before = ana.panel.attachments[0].description
    await ana.press("The position")
    assert ana.panel.attachments[0].description != before
    assert labels(ana.panel) == ["The answer", "Share"]


async def test_neither_a_stray_throw_nor_one_tap_on_give_up_spends_the_try(club):
    ana = club.ana
    puzzle = await skip_to(club, lambda puzzle: puzzle.hand.progress.got_tile)
    await ana.type("daily")
    await make(ana, Throw(next(tile for tile in puzzle.hand.racks[0] if not tile.is_joker)))
    assert "That throw doesn't go out" in ana.panel.content
    await play(ana, puzzle.answer[:-1])
    await ana.press("Done")
    await ana.press("Give up")
    await ana.press("Back", ana.private)
    assert "Solved!" in await play(ana, puzzle.answer[-1:])


async def test_the_atu_can_still_be_found_after_a_take(club):
    ana = club.ana
    puzzle = await skip_to(club, lambda puzzle: isinstance(puzzle.answer[0], Take) and puzzle.answer[1] == PullAtu())
    assert "To do both, take first" in (await ana.type("daily")).content
    await make(ana, puzzle.answer[0])
    await ana.choose("Pull the atu…", "Pull the atu")
    assert "Solved!" in await play(ana, puzzle.answer[2:])


async def test_a_share_spoils_nothing_and_invites_the_others(club):
    sly = club.add("@everyone **x**")
    await solve(sly)
    await sly.press("Share")
    assert "just shared" in (await sly.press("Share")).content
    (post,) = club.posts
    assert "found the best way out" in post.content
    assert "@everyone" not in post.content
    assert not post.attachments
    assert re.findall(r"\d+", post.content) == [str(local(club).day), "1"]
    await club.dan.press("Play today's puzzle", post)
    assert "Go out for the most points" in club.dan.panel.content


async def test_the_streak_is_on_the_card_with_or_without_a_ranked_match(club):
    ana, dan = club.ana, club.dan
    assert "no ranked match" in (await dan.type("profile", member=ana.actor)).content
    await solve(ana)
    await club.restart(down_for=DAY)
    assert "Streak: **2 days**" in await solve(ana)
    assert "Puzzle streak: **2 days**" in (await dan.type("profile", member=ana.actor)).content

    await club.restart(down_for=DAY)
    assert "Streak: **0 days** · longest: 2 days" in (await give_up(ana)).content
    await club.start_stacked("r10 r11 r12 r9 y7 b7 k7 b2 b3 b4 b5 y1 y2 y3", "", stock="k5", ranked=True, hands=1)
    await ana.type("draw")
    await ana.play("lay r9 r10 r11 r12; lay y7 b7 k7; lay b2 b3 b4 b5; lay y1 y2 y3; throw k5")
    card = (await dan.type("profile", member=ana.actor)).attachments[0].description
    assert "Puzzle streak: 0 days\nLongest streak: 2 days\nPuzzles solved: 2 of 3" in card


async def test_the_morning_post_comes_once_with_yesterdays_solvers(club):
    boss = club.add("Boss", manage_guild=True)
    assert club.channel.mention in (await boss.slash("settings puzzle", channel=club.channel)).content
    assert f"**Daily puzzle:** posted in {club.channel.mention}" in (await boss.slash("settings show")).content
    assert len(club.posts) == 1
    await solve(club.ana)
    await give_up(club.dan)
    await club.restart(down_for=20 * HOUR - 60)
    assert len(club.posts) == 1
    await club.wait(120)
    await club.restart()
    _first, post = club.posts
    assert post.content.endswith("Solved yesterday: **1 of 2**\n🟩 Ana")
    assert shows(post, "rack.png")

    await boss.slash("settings puzzle")
    await club.restart(down_for=DAY)
    assert len(club.posts) == 2


async def test_a_post_that_is_refused_is_made_within_the_hour(club):
    club.env.inject_error("POST", "/channels/*/messages", status=403, code=50013, times=2)  # then without a picture
    await club.add("Boss", manage_guild=True).slash("settings puzzle", channel=club.channel)
    assert not club.posts
    await club.wait(HOUR + 1)
    assert len(club.posts) == 1


async def test_a_channel_that_the_bot_cannot_write_in_is_refused(club):
    boss = club.add("Boss", manage_guild=True)
    mute = {club.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    quiet = club.guild.create_text_channel("quiet", overwrites=mute)
    assert "without: **Send Messages**" in (await boss.slash("settings puzzle", channel=quiet)).content
    assert not quiet.history()


async def test_tries_are_exported_and_deleted(club):
    ana = club.ana
    await solve(ana)
    assert "Tries at the daily puzzle: **1**" in (await ana.type("privacy")).content
    await ana.press("Export", ana.private)
    (made,) = json.loads(await ana.private.attachments[0].read())["puzzles"]
    assert (made["day"], made["points"], made["solved"]) == (str(today(club).day), today(club).best.points, 1)
    await ana.type("privacy")
    assert "your streak" in (await ana.press("Delete…", ana.private)).content
    await ana.press("Delete my data", ana.private)
    assert not tables_holding(club.settings.db, ana.id, "Ana")
    assert "no try of yours" in (await ana.press("Share")).content


async def test_it_speaks_romanian(club):
    await club.ana.type("language", language="ro")
    assert "Închide cu cât mai multe puncte" in (await club.ana.type("daily")).content
    await club.ana.press("Renunț")
    assert "**Soluția** cere" in (await club.ana.press("Arată soluția", club.ana.private)).content
