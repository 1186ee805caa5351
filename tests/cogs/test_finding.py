"""Members find each other across a server, and nobody is pinged who didn't ask."""

import json
from contextlib import contextmanager
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.table.server import HOME_ZONE
from tests.cogs import gallery
from tests.cogs.club import button, labels
from tests.cogs.pings import pinged
from tests.cogs.simulator import emit_click, file_bytes, thread_handle
from tests.cogs.stored import tables_holding
from tests.cogs.test_ranked import WINNER
from tests.cogs.test_seasons import DAY, clock


@contextmanager
def in_channel(club, channel):
    home, club.channel = club.channel, channel
    yield
    club.channel = home


async def at_hour(club, hour, minute=0):
    now = datetime.fromtimestamp(clock(club), ZoneInfo(HOME_ZONE))
    await club.wait((now.replace(hour=hour, minute=minute, second=0) - now).total_seconds() % DAY)


async def seated(club):
    return [player.name for player in (await club.table()).players]


async def test_two_members_meet_from_different_channels(club):
    await club.ana.type("new", hands=1)
    with in_channel(club, await gallery.channel(club, "general")):
        listed = await club.dan.type("join")
        assert listed.ephemeral and "Classic · 1 hand" in listed.content
        assert labels(listed.message) == ["Join Ana in #remi", "Open a table here", "Ping me"]
        await club.restart()
        told = await club.dan.press("Join Ana in #remi", listed)
    assert f"You have a seat in <#{club.channel.id}>" in told.content
    assert pinged(club) == [{club.ana.id}]
    await club.ana.press("Start", club.posts[-1])
    assert await seated(club) == ["Ana", "Dan"] and not any("company" in post.content for post in club.posts)
    for _turn in range(2):
        await (await club.mover()).type_turn()


async def test_with_no_lobby_anywhere_join_offers_to_open_one(club):
    offer = await club.dan.type("join")
    assert "no open lobby" in offer.content
    await club.dan.press("Open a table here", offer)
    assert "1 of 4 seats taken: Dan" in club.board.content


async def test_new_mentions_the_other_lobbies_and_joining_one_closes_ones_own(club):
    await club.ana.type("new")
    with in_channel(club, await gallery.channel(club, "general")):
        own = await club.dan.type("new")
        await club.dan.press("Join Ana in #remi", club.dan.private)
    assert await seated(club) == ["Ana", "Dan"] and "closed" in own.content


async def test_a_match_with_no_seat_points_to_a_lobby_and_a_stale_list_says_so(club):
    await club.start()
    with in_channel(club, await gallery.channel(club, "general")):
        await club.mara.type("new")
    listed = await club.radu.type("join")
    assert "already started" in listed.content and labels(listed.message) == ["Join Mara in #general"]
    await club.wait(15 * 60)
    assert "That lobby has closed" in (await club.radu.press("Join Mara in #general", listed)).content


@pytest.mark.parametrize("place", ["channel", "thread"])
async def test_a_private_lobby_is_never_listed_to_an_outsider(club, place):
    inside = [club.ana, club.dan]
    made = gallery.channel(club, "secret", inside) if place == "channel" else gallery.thread(club, club.channel, inside)
    with in_channel(club, secret := await made):
        await club.ana.type("new")
        table = await club.table()
    insiders = await club.dan.type("join")
    assert secret.mention in insiders.content

    outsiders = await club.mara.type("join")
    assert "no open lobby" in outsiders.content and labels(outsiders.message) == ["Open a table here", "Ping me"]
    forged = emit_click(club.env, club.mara.actor, outsiders.message, f"1:sit:{table.id}:0")
    await club.env.settle()
    assert "can't see" in forged.response.content
    await club.mara.type("new")
    assert not any("Ana" in message.content or secret.mention in message.content for message in club.mara.sees())
    assert len((await club.env.bot.tables.get(table.id)).players) == 1


async def test_coming_and_going_pings_whoever_waits_only_once(club):
    await club.ana.type("new")
    for _ in range(3):
        await club.dan.press("Join", club.board)
        await club.dan.press("Leave", club.board)
    assert pinged(club) == [{club.ana.id}] and len(club.posts) == 1


async def test_only_those_who_asked_and_are_free_are_pinged_and_one_tap_stops_it(club):
    await at_hour(club, 12)
    ilie, elsewhere = club.add("Ilie"), club.add("Sanda")
    for person in (club.ana, club.dan, club.mara):
        await person.type("notify")
    with in_channel(club, await gallery.channel(club, "general")):
        await elsewhere.type("notify")
        await club.mara.type("practice")
    await club.ana.type("new")
    assert "I'll ping you" in (await ilie.press("Ping me", club.board)).content
    await club.restart()
    await club.wait(30)
    assert pinged(club) == [{club.dan.id, ilie.id}]

    summons = club.posts[-1]
    assert "won't ping you" in (await ilie.press("Stop pinging me", summons)).content
    await club.dan.press("Join", summons)
    assert await seated(club) == ["Ana", "Dan"]
    await club.wait(3600)
    await club.radu.type("new")
    await club.wait(30)
    assert pinged(club, "wants a game")[1:] == [{club.ana.id, club.dan.id, club.mara.id}]


async def test_opening_and_closing_lobbies_pings_a_member_once_an_hour(club):
    await at_hour(club, 12)
    places = [club.channel, await gallery.channel(club, "general")]
    for place in places:
        with in_channel(club, place):
            await club.dan.type("notify")
    for place, seconds, pings in ((0, 5, 0), (0, 40, 1), (0, 40, 1), (1, 3400, 1), (0, 60, 1), (1, 200, 1), (1, 40, 2)):
        with in_channel(club, places[place]):
            await club.radu.type("new")
            await club.wait(seconds)
            await club.radu.type("leave")
        assert len(pinged(club)) == pings


async def test_a_deleted_ping_is_not_sent_again(club):
    await at_hour(club, 12)
    await club.dan.type("notify")
    await club.ana.type("new")
    await club.wait(30)
    await club.add("Mod", manage_messages=True).actor.delete(club.posts[-1])
    await club.ana.choose("Length", "1 hand", message=club.board)
    assert pinged(club) == [{club.dan.id}]


async def test_nobody_is_pinged_at_night_and_a_slow_lobby_pings_in_the_morning(club):
    await club.dan.type("notify")
    await at_hour(club, 23, 10)
    await club.ana.type("new")
    await club.ana.type("new", slow=3600)
    await at_hour(club, 7, 59)
    assert not pinged(club)
    await club.wait(120)
    assert pinged(club) == [{club.dan.id}]
    with in_channel(club, thread_handle(club.env, club.guild, club.channel.threads[0].id)):
        assert "wants a game" in club.posts[-1].content


async def test_no_ping_for_a_table_that_one_cannot_see_or_sit_at(club):
    await at_hour(club, 12)
    await club.dan.type("notify")
    with in_channel(club, await gallery.thread(club, club.channel, [club.ana])):
        await club.ana.type("new")
    with in_channel(club, await gallery.thread(club, club.channel)):
        await club.radu.type("new")
        await club.radu.choose("Add a computer", "Lock the table", message=club.board)
    await club.mara.type("new", **{"with": club.ana.actor})
    await club.wait(60)
    assert pinged(club) == [{club.ana.id}]
    await club.mara.choose("Add a computer", "Open the table", message=club.board)
    await club.wait(30)
    assert pinged(club, "wants a game") == [{club.dan.id}]


async def test_pings_and_invitations_are_exported_and_deleted(club):
    await at_hour(club, 12)
    await club.dan.type("notify")
    await club.ana.type("new", **{"with": club.dan.actor})
    held = await club.dan.type("privacy")
    assert "asked to be pinged: **1**" in held.content and "called to, or have left: **1**" in held.content
    await club.dan.press("Export", held)
    exported = json.loads(file_bytes(club.env, club.dan.private.attachments[0].url))
    assert exported["pings"][0]["channel"] == str(club.channel.id) and len(exported["called_to"]) == 1
    warning = await club.dan.press("Delete…", await club.dan.type("privacy"))
    assert "is deleted" in (await club.dan.press("Delete my data", warning)).content
    assert not tables_holding(club.settings.db, club.dan.id) and len(club.posts) == 1


async def win_first_hand(club):
    await club.ana.play("throw k13")
    while (await club.table()).mover:
        await club.wait(3)
    await club.ana.play(f"draw; {WINNER}; throw k2")


async def test_a_latecomer_takes_a_computers_seat_from_the_next_hand(club):
    club.chance.stack(f"{WINNER} k13", "", stock="y13 k2")
    await club.ana.type("practice", level="easy", hands=2)
    await club.dan.press("More", club.board)
    assert "at the next deal" in (await club.dan.press("Take a computer's seat", club.dan.private)).content
    assert "already started" in (await club.mara.type("join")).content
    assert "aren't playing" in (await club.dan.type("rack")).content and not club.dan.panels
    await club.restart()
    await win_first_hand(club)
    totals = (await club.table()).match.totals
    await club.ana.type("start")

    table = await club.table()
    assert await seated(club) == ["Ana", "Dan"] and table.match.totals == totals and not table.is_ranked
    assert pinged(club, "seat is yours") == [{club.dan.id}]
    await club.dan.press("My rack", next(post for post in club.posts if "seat is yours" in post.content))
    assert club.dan.panels
    (sheet,) = club.sheets
    assert "Robo" in sheet.content + sheet.attachments[0].description and "Dan" not in sheet.attachments[0].description
    review = await club.dan.click(button(sheet, "Review"), sheet)
    assert "those who played the hand" in review.content


async def test_the_host_can_turn_a_latecomer_away_and_a_last_hand_takes_none(club):
    await club.ana.type("practice")
    await club.dan.type("join")
    notice = club.posts[-1]
    assert "Only the host" in (await club.mara.press("Not this time", notice)).content
    await club.ana.press("Not this time", notice)
    assert "play on with the computer" in (await club.dan.type("join")).content and not pinged(club)
    with in_channel(club, await gallery.channel(club, "general")):
        await club.mara.type("practice", hands=1)
        assert "last hand" in (await club.dan.type("join")).content


async def test_a_latecomer_is_told_when_no_hand_comes(club):
    await club.ana.type("practice")
    await club.dan.type("join")
    await club.ana.type("leave")
    assert any("ended before another hand" in post.content for post in club.posts)
    assert not tables_holding(club.settings.db, club.dan.id)
