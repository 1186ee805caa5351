"""Spectators get only what is public, and only from channels that are theirs to see."""

import discord
import pytest

from cogs.delivery.mirror_posts import HALL_SECONDS
from tests.cogs.club import components, options
from tests.cogs.conftest import open_club
from tests.cogs.cup import Cup
from tests.cogs.gallery import channel, mirror, mirrors, requests_to, thread, watch
from tests.cogs.simulator import emit_click, file_bytes
from tests.cogs.test_pairs import swap
from tests.cogs.test_panel import OPENER, OTHER


class Onlooker:
    """Notes all that reaches two mirrors and a spectator, byte for byte, and after which step."""

    def __init__(self, club):
        self.club, self.seen = club, []

    async def sit_down(self):
        self.rooms = [await channel(self.club, name) for name in ("lounge", "bar")]
        for room in self.rooms:
            await watch(self.club.mara, room)

    async def look(self):
        mara = self.club.mara
        await mara.press("As text", mirror(self.rooms[0]))
        for name in ("Dan", "Ana"):
            await mara.press(name, mirror(self.rooms[1]))
        await watch(mara, self.rooms[1], "predictions")
        await watch(mara, self.rooms[1], "list")
        self.seen.append(await mara.actor.autocomplete(self.rooms[1], "watch table", "table", ""))
        return self.note()

    def note(self):
        mara, env = self.club.mara, self.club.env
        for room in self.rooms:
            self.seen.append(requests_to(self.club, room))
            for message in room.history(viewer=mara.actor):
                files = [(a.filename, a.description, file_bytes(env, a.url)) for a in message.attachments]
                self.seen.append((message.content, files, [item.to_dict() for item in components(message)]))
        return self.seen


async def melded_hand(path, seed, ana, dan, stock, draft):
    async with open_club(path, seed) as club:
        await club.start_stacked(f"r10 r11 J y7 b7 k7 k9 k10 {ana}", f"k5 {dan}", stock=stock)
        onlooker = Onlooker(club)
        await onlooker.sit_down()
        for lines in ([*draft], ["reset", "draw", *draft[1:]], ["reset", "r10 r11 J; y7 b7 k7; throw k9"]):
            for line in lines:
                await club.ana.play(line)
            await onlooker.look()
        return onlooker.seen


async def test_two_mirrors_are_the_same_byte_for_byte_whatever_the_hidden_tiles_and_drafts(tmp_path):
    first = await melded_hand(tmp_path / "a.db", 1, "b2 b3 b4 k1 y3 y5", "r1 r2 r4 y1", "y11 b1", [])
    second = await melded_hand(tmp_path / "b.db", 2, "J b9 k2 k3 r12 r5", "b5 b6 b8 y9", "b12 r8", ["take", "k2 k3 J"])
    assert first == second
    assert any("first to open" in str(seen) for seen in first)
    for words in ("Chances of winning", "joker lies there"):
        assert words in str(first)
    assert any("The crowd picks: Ana **1**" in str(seen) for seen in first)


async def watched_cup(path, seed, first, second, stock, draft):
    """Mara is in the tournament's channel one that shows the whole hall, and one that shows a table of it."""
    async with open_club(path) as club:
        cup, onlooker, role = Cup(club), Onlooker(club), club.guild.create_role("Remi", mentionable=True)
        onlooker.rooms = [await channel(club, "lounge"), cup.hall]
        await cup.begin(5, rules="classic", rounds=1, final=True, role=role)
        await watch(club.mara, onlooker.rooms[0], "tournament", show="all")
        club.chance.seed(seed)
        club.chance.stack(f"r10 r11 J y7 b7 k7 k9 k10 {first}", f"k5 {second}", stock=stock)
        for table in cup.threads:
            starter, *others = await cup.ready(table)
        onlooker.rooms.append(await channel(club, "bar"))
        await watch(club.mara, onlooker.rooms[-1], table=table.mention)
        with cup.at(table):
            for person, line in ((starter, "throw k10"), *((other, "draw; throw k5") for other in others)):
                await person.play(line)
            for lines in ([*draft], ["reset", "draw", *draft[1:]], ["reset", "r10 r11 J; y7 b7 k7; throw k9"]):
                for line in lines:
                    await starter.play(line)
                await club.wait(HALL_SECONDS)
                for label in ("As text", "Standings now"):
                    await club.mara.press(label, mirror(onlooker.rooms[0]))
                onlooker.note()
        return onlooker.seen


async def test_the_hall_is_the_same_byte_for_byte_whatever_the_hidden_tiles_and_drafts(tmp_path):
    first = await watched_cup(tmp_path / "a.db", 1, "b2 b3 b4 k1 y3 y5", "r1 r2 r4 y1", "k5 y11 b1", [])
    draft = ["take", "k2 k3 J"]
    second = await watched_cup(tmp_path / "b.db", 2, "J b9 k2 k3 r12 r5", "b5 b6 b8 y9", "k5 b12 r8", draft)
    assert first == second
    assert any("🎯" in str(seen) and "Chances of winning" in str(seen) for seen in first)
    assert any("hall.png" in str(seen) and " 85" in str(seen) for seen in first)


async def pairs_phase(path, swaps):
    async with open_club(path) as club:
        club.chance.stack(*(("k13 r5 r5 y2 y3", "b11 b11") if swaps else ("k13", "")))
        await club.start(rules="rummy45")
        onlooker = Onlooker(club)
        await onlooker.sit_down()
        assert "may swap tiles" in mirror(onlooker.rooms[0]).content
        if swaps:
            await swap(club)
            await club.dan.press("Ready")
        await onlooker.look()
        await club.pass_pairs()
        await club.ana.throw("13 black")
        return await onlooker.look()


async def test_a_swap_of_pairs_leaves_no_trace_in_a_mirror(tmp_path):
    assert await pairs_phase(tmp_path / "a.db", swaps=True) == await pairs_phase(tmp_path / "b.db", swaps=False)


async def private_channel(club, insiders):
    return await channel(club, "den", only=insiders)


async def private_thread(club, insiders):
    return await thread(club, club.channel, only=insiders)


async def thread_of_a_private_channel(club, insiders):
    return await thread(club, await private_channel(club, insiders))


@pytest.mark.parametrize("hideout", [private_channel, private_thread, thread_of_a_private_channel])
async def test_a_private_table_is_hidden_from_outsiders_and_mirrored_only_by_a_player(club, hideout):
    lounge = await channel(club, "lounge")
    listed = await watch(club.radu, lounge, "list")
    unknown = await watch(club.radu, lounge, table="123")
    den = club.channel = await hideout(club, [club.ana, club.dan, club.mara])
    await club.start()

    assert (await watch(club.radu, lounge, "list")).content == listed.content
    assert not await club.radu.actor.autocomplete(lounge, "watch table", "table", "")
    for typed in ("Ana", den.mention):
        assert (await watch(club.radu, lounge, table=typed)).content == unknown.content
    forged = emit_click(club.env, club.radu.actor, listed, "1:watchtable:0:0", [str(den.id)])
    await club.env.settle()
    assert forged.response.content == unknown.content

    for insider in (club.mara, club.add("Ilie", administrator=True)):
        inside = await watch(insider, lounge, "list")
        assert den.mention in inside.content and not options(inside)
        assert "only one of that table's players" in (await watch(insider, lounge)).content
    assert not mirrors(lounge)

    await watch(club.dan, lounge)
    assert den.mention in mirror(lounge).content


async def test_a_table_in_an_archived_public_thread_is_listed_and_mirrored(club):
    lounge = club.channel
    club.channel = await thread(club, lounge)
    await club.start()
    club.env.backend.edit_channel(club.channel.id, {}, thread_metadata={"archived": True})
    await club.env.settle()
    assert club.env.bot.get_channel(club.channel.id) is None
    assert options(await watch(club.mara, lounge, "list")) == ["Ana, Dan · #masa"]
    await watch(club.mara, lounge)
    assert mirror(lounge)


async def test_an_onlookers_mirror_goes_when_the_tables_channel_turns_private(club):
    await club.start_stacked(OPENER, OTHER)
    lounge, bar = await channel(club, "lounge"), await channel(club, "bar")
    await watch(club.mara, lounge)
    await watch(club.dan, bar)
    await club.ana.play("draw")
    den = await channel(club, "den", only=[club.ana, club.dan])
    club.env.backend.edit_channel(club.channel.id, {}, overwrites=club.env.backend.get_channel(den.id).overwrites)
    await club.ana.play("throw k9")
    assert not mirrors(lounge) and "**Dan** to play" in mirror(bar).content


async def test_another_servers_table_is_neither_listed_nor_mirrored(club):
    await club.start()
    abroad = club.env.create_guild()
    lounge, mara = abroad.create_text_channel("lounge"), abroad.add_member(club.mara.actor.user)
    await club.env.settle()
    assert "no table to watch" in (await mara.slash(lounge, "watch list")).response.content
    assert "no such table" in (await mara.slash(lounge, "watch table", table=club.channel.mention)).response.content


async def test_a_channel_where_the_bot_cant_attach_pictures_is_told_so(club):
    await club.start()
    no_files = {club.env.bot.user: discord.PermissionOverwrite(attach_files=False)}
    lounge = club.guild.create_text_channel("lounge", overwrites=no_files)
    await club.env.settle()
    assert "**Attach Files**" in (await watch(club.mara, lounge)).content and not mirrors(lounge)
