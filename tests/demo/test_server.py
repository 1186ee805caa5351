"""The demo's channels and members, and the tour that its hints suggest."""

import re

from tests.cogs.club import Stacked, shows
from tests.demo.visitor import visit


def short_hands():
    """The first seat goes out as soon as the rules allow."""
    chance = Stacked(1)
    chance.stack("r1 r2 r3 r4 r5 r6 r7 r8 r9 r10 r11 r12 r13 k13 k5", "y10 y11 y12 y13 y1", "b10 b11 b12 b13", "")
    return chance


async def table_of(visitor):
    channel = visitor.page.channel
    tables = await visitor.page.env.bot.app.tables.in_server(channel.guild.id)
    return next((table for table in tables if table.channel_id == channel.id), None)


async def test_each_member_sees_only_their_own_rack_and_a_reloaded_page_keeps_its_place():
    async with visit() as visitor:
        assert list(visitor.channels) == ["practice", "tables", "cups", "lounge"]
        assert "rack.png" in str(visitor.shown)
        await visitor.go("practice", "ana")
        assert "rack.png" not in str(visitor.shown)

        await visitor.go("lounge")
        await visitor.run("salut")
        reloaded = visitor.page._page_payload(visitor.page._open_page())
        assert (reloaded["viewerId"], reloaded["channel"]["name"]) == (visitor.shown["viewerId"], "lounge")
        assert visitor.sees[-1].author.name == "ana"
        assert (await visitor.act("viewer", viewer_id=reloaded["viewerId"], channel_id="1"))["rejected"]


async def test_a_table_in_a_thread_is_listed_under_its_channel_and_can_be_played():
    async with visit() as visitor:
        await visitor.run("/remi practice")
        await visitor.press("Open a table in a thread")
        name, thread = list(visitor.channels.items())[1]
        assert thread["isThread"]
        await visitor.go(name)
        await visitor.run("/remi rack")
        assert shows(visitor.sees[-1], "rack.png")


async def test_the_others_join_and_play_only_while_they_are_switched_on_and_never_for_the_visitor():
    async with visit(short_hands()) as visitor:
        await visitor.act("refresh", others_play=False)
        await visitor.go("tables")
        await visitor.run("/remi new hands:1")
        await visitor.wait(6)
        assert len((await table_of(visitor)).players) == 1

        await visitor.act("refresh", others_play=True)
        await visitor.wait(5)
        await visitor.press("Start")
        await visitor.wait(5)
        table = await table_of(visitor)
        assert [player.name for player in table.players] == ["Guest", "Mara"] and table.hand.turn == 0

        await visitor.run("/remi throw k5")
        await visitor.wait(5)
        assert (await table_of(visitor)).hand.turn == 2

        await visitor.go("tables", "mara")  # now Guest is one of the others
        await visitor.wait(8)
        assert (await table_of(visitor)).hand.turn == 3


async def test_only_whoever_is_challenged_comes_and_the_visitor_can_be_on_either_side():
    async with visit() as visitor:
        await visitor.try_hint("Challenge Ana")
        await visitor.wait(10)
        table = await table_of(visitor)
        assert [player.name for player in table.players] == ["Guest", "Ana"] and not table.hands

        await visitor.go("lounge", "dan")
        await visitor.run("/remi new with:Guest")
        await visitor.go("lounge", "guest")
        await visitor.wait(5)
        assert len((await table_of(visitor)).players) == 1
        await visitor.run("/remi join")
        await visitor.wait(5)
        assert (await table_of(visitor)).hands


async def test_the_others_agree_to_pause_and_to_end():
    async with visit() as visitor:
        await visitor.try_hint("Challenge Ana")
        await visitor.wait(5)
        await visitor.press("Start")
        await visitor.run("/remi pause")
        await visitor.wait(3)
        assert (await table_of(visitor)).paused
        await visitor.run("/remi end")
        await visitor.wait(3)
        assert await table_of(visitor) is None


async def test_a_cup_runs_to_its_podium_in_a_few_minutes_with_its_final_on_show():
    async with visit(short_hands()) as visitor:
        await visitor.try_hint("Run a cup")
        await visitor.press("Announce it")
        await visitor.wait(6)
        await visitor.press("Start")
        await visitor.wait_for("The final begins", 120)
        await visitor.try_hint("Watch its final")
        await visitor.wait(12)
        (mirror,) = [message for message in visitor.sees if "📺" in message.content]
        assert "Final" in mirror.content and mirror.attachments
        await visitor.wait_for("wins **Cup**", 120)
        assert re.search("🥇 <@.+\n🥈 <@", visitor.text)
        assert sum(channel["isThread"] for channel in visitor.channels.values()) >= 3


async def test_the_others_agree_to_play_a_leagues_table_live():
    async with visit() as visitor:
        await visitor.go("cups")
        await visitor.run("/tournament create name:Liga format:league hands:1")
        await visitor.press("Announce it")
        await visitor.wait(3)
        for label in ("Join", "Start", "Start now"):
            await visitor.press(label)
        await visitor.wait(2)
        for name in [name for name, channel in visitor.channels.items() if channel["isThread"]]:
            await visitor.go(name)
            if visitor.tab.viewer.name in visitor.text or str(visitor.tab.viewer.id) in visitor.text:
                break
        await visitor.press("Play live now")
        await visitor.wait_for("You are playing live now", 10)
