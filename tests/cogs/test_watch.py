"""Mirrors: starting, following and stopping them."""

from io import BytesIO

import pytest
from PIL import Image

from bot.services.watch.mirrors import IN_ONE_SERVER, OF_ONE_GAME
from cogs.delivery.layout import BUSY_BACKLOG
from cogs.delivery.mirror_posts import BUSY_SECONDS
from tests.cogs.club import button, components, labels, menus, options, shows
from tests.cogs.gallery import channel, chat, mirror, mirrors, requests_to, watch
from tests.cogs.simulator import emit_click, file_bytes
from tests.cogs.test_panel import OPENER, OTHER

WINNER = "r10 r11 r12 y7 b7 k7 b2 b3 b4 b5 k1 k2 k3 k4"
GOING_OUT = "r10-12; y7 b7 k7; b2-5; k1-4; throw y9"


@pytest.fixture
async def lounge(club):
    """A channel in which Mara has mirrored Ana and Dan's table. Ana is to draw."""
    await club.start_stacked(OPENER, OTHER, stock="k12 k11 k10")
    lounge = await channel(club, "lounge")
    await watch(club.mara, lounge)
    return lounge


async def go_out(club):
    await club.ana.play("draw")
    await club.ana.play(GOING_OUT)


async def test_a_mirror_shows_the_tables_own_picture_with_commentary_after_one_edit_a_turn(club, lounge):
    before = len(club.env.http_requests)
    for line in ("draw", "r10-12", "y7 b7 k7", "throw k9"):
        await club.ana.play(line)
    text = mirror(lounge).content
    assert f"Live from <#{club.channel.id}>" in text and "**Dan** to play" in text
    assert "**Ana** is the first to open, with 45 points." in text
    mirrored, own = (
        Image.open(BytesIO(file_bytes(club.env, message.attachments[0].url))).convert("RGB")
        for message in (mirror(lounge), club.board)
    )
    assert mirrored.height > own.height and mirrored.crop((0, 0, *own.size)).tobytes() == own.tobytes()
    edited = [r.path.split("/")[2] for r in club.env.http_requests[before:] if r.path.startswith("/channels")]
    assert edited == [str(club.channel.id), str(lounge.id)]


async def test_the_list_gives_players_scores_and_links_and_mirrors_a_table_from_its_menu(club):
    lounge, first = await channel(club, "lounge"), club.channel
    assert "no table to watch" in (await watch(club.mara, lounge, "list")).content
    assert "no table to watch" in (await watch(club.mara, lounge)).content
    await club.start_stacked(WINNER, OTHER, stock="y9")
    await go_out(club)
    club.channel = await channel(club, "second")
    await club.radu.type("new")
    assert "hasn't started yet" in (await watch(club.mara, lounge, table="radu")).content
    listed = await watch(club.mara, lounge, "list")
    assert listed.content.splitlines()[1:] == [
        f"<#{first.id}> Ana **185** · Dan **−100**",
        "-# Classic · Hand 1 of 3",
        f"<#{club.channel.id}> Radu",
        "-# Classic · not started",
    ]
    assert options(listed) == ["Ana, Dan · #remi"]
    await club.mara.select(menus(listed)[0], [str(first.id)], listed)
    assert "**Ana** takes the lead, by 285 points." in mirror(lounge).content and shows(mirror(lounge), "scores.png")


async def test_a_table_is_named_by_a_player_or_its_channel_and_several_are_offered_to_choose_from(club):
    first, lounge = club.channel, await channel(club, "lounge")
    await club.start()
    club.channel = await channel(club, "second")
    await club.start(club.mara, club.radu)
    assert len(options(await watch(club.dan, lounge))) == 2 and not mirrors(lounge)
    offered = await club.dan.actor.autocomplete(lounge, "watch table", "table", "MAR")
    assert [(choice["name"], choice["value"]) for choice in offered] == [("Mara, Radu · #second", str(club.channel.id))]
    assert "no such table" in (await watch(club.dan, lounge, table="'; --")).content
    for typed, meant in (("radu", club.channel), (first.mention, first), ("#second", club.channel)):
        await watch(club.dan, lounge, table=typed)
        assert meant.mention in mirror(lounge).content
        await watch(club.dan, lounge, "stop")


async def test_a_mirror_is_refused_where_it_makes_no_sense(club, lounge):
    assert "played in this channel" in (await watch(club.mara, club.channel)).content
    assert "already has a mirror" in (await watch(club.radu, lounge)).content
    second = await channel(club, "second")
    await club.radu.actor.slash(second, "remi new")
    assert "a table of its own" in (await watch(club.mara, second, table="Ana")).content
    assert not mirrors(second) and not mirrors(club.channel) and mirror(lounge)


async def test_no_mirror_is_offered_where_it_would_be_refused(club, lounge):
    async def is_offered(place):
        listed = await watch(club.radu, place, "list")
        suggested = await club.radu.actor.autocomplete(place, "watch table", "table", "")
        assert "Ana" in listed.content and bool(suggested) == bool(options(listed))
        return bool(suggested)

    busy, free = await channel(club, "busy"), await channel(club, "free")
    await club.radu.actor.slash(busy, "remi new")
    assert await is_offered(free) and not await is_offered(lounge) and not await is_offered(busy)
    for number in range(OF_ONE_GAME - 1):
        await watch(club.mara, await channel(club, f"more{number}"), table="ana")
    assert not await is_offered(free)


async def test_a_lobby_can_turn_mirrors_off_even_for_its_own_players(club):
    await club.ana.type("new")
    await club.ana.choose("Casual", "No spectators", message=club.board)
    await club.dan.press("Join", club.board)
    await club.ana.press("Start", club.board)
    lounge = await channel(club, "lounge")
    listed = await watch(club.mara, lounge, "list")
    assert "no spectators" in listed.content and not options(listed)
    assert "takes no spectators" in (await watch(club.ana, lounge)).content and not mirrors(lounge)


async def test_a_table_and_a_server_have_only_so_many_mirrors(club):
    rooms = [await channel(club, f"room{number}") for number in range(IN_ONE_SERVER + 1)]
    for number, room in enumerate(rooms):
        if number == OF_ONE_GAME:
            refused = (await watch(club.mara, room)).content
            assert "all the mirrors" in refused and rooms[0].mention in refused
        if number % OF_ONE_GAME == 0:
            club.channel = await channel(club, f"table{number}")
            await club.start()
        answer = await watch(club.mara, room, table=club.channel.mention)
    assert "This server has all the mirrors" in answer.content
    assert [len(mirrors(room)) for room in rooms] == [1] * IN_ONE_SERVER + [0]


async def test_a_mirror_is_stopped_by_its_starter_a_player_or_a_moderator(club, lounge):
    assert "whoever started it" in (await watch(club.radu, lounge, "stop")).content and mirror(lounge)
    for person in (club.mara, club.dan, club.add("Ilie", manage_messages=True)):
        await watch(club.mara, lounge)
        assert "has stopped" in (await watch(person, lounge, "stop")).content and not mirrors(lounge)
    assert "no mirror" in (await watch(club.mara, lounge, "stop")).content
    await club.ana.play("draw; throw k9")
    assert not mirrors(lounge)


async def test_a_mirror_ends_with_the_match_and_leaves_its_result(club):
    await club.start_stacked(WINNER, OTHER, stock="y9", hands=1)
    lounge = await channel(club, "lounge")
    await watch(club.mara, lounge)
    await go_out(club)
    last = mirror(lounge)
    assert "**Ana** opens and goes out in one turn, for 185 points." in last.content
    assert "Ana wins the match" in last.content and "Live" not in last.content and labels(last) == ["Replay hand 1"]
    assert "no mirror" in (await watch(club.mara, lounge, "stop")).content and mirror(lounge)


async def test_a_mirror_offers_the_replay_of_the_last_finished_hand_and_of_none_in_play(club):
    await club.start_stacked(WINNER, OTHER, stock="y9")
    lounge = await channel(club, "lounge")
    await watch(club.mara, lounge)
    assert labels(mirror(lounge)) == ["Ana", "Dan", "Rules", "Scores", "As text"]
    await go_out(club)
    await club.wait(45)
    await club.wait(BUSY_SECONDS)
    assert "Hand 2 of 3" in mirror(lounge).content
    replay = await club.mara.press("Replay hand 1", mirror(lounge))
    assert replay.ephemeral and replay.content.startswith("**Hand 1 of 3** · The deal")


async def test_a_private_tables_mirror_offers_no_replay(club):
    lounge, club.channel = club.channel, await channel(club, "den", only=[club.ana, club.dan])
    await club.start_stacked(WINNER, OTHER, stock="y9", hands=1)
    await watch(club.ana, lounge)
    await go_out(club)
    assert "Ana wins the match" in mirror(lounge).content and not components(mirror(lounge))


async def test_a_match_ended_in_mid_hand_keeps_its_racks_closed(club, lounge):
    await club.add("Ilie", manage_messages=True).type("end")
    assert "A moderator ended the match." in mirror(lounge).content and shows(mirror(lounge), "table.png")
    assert not components(mirror(lounge))


async def test_a_mirror_goes_on_after_a_restart_and_makes_up_for_an_edit_that_was_lost(club, lounge):
    posted = mirror(lounge).id
    club.env.inject_error("PATCH", f"/channels/{lounge.id}/messages/*", status=503)
    await club.ana.play("draw")
    await club.ana.play("throw k9")
    assert "**Ana** to play" in mirror(lounge).content
    await club.restart()
    assert "**Dan** to play" in mirror(lounge).content
    await club.dan.play("draw; throw k11")
    assert "**Ana** to play" in mirror(lounge).content and mirror(lounge).id == posted


async def test_a_mirror_waits_while_the_tables_own_board_is_owed(club, lounge):
    club.env.inject_error("PATCH", f"/channels/{club.channel.id}/messages/*", status=503)
    await club.ana.play("draw")
    await club.ana.play("throw k9")
    assert "**Ana** to play" in club.board.content and "**Ana** to play" in mirror(lounge).content
    await club.wait(13)
    assert "**Dan** to play" in club.board.content and "**Dan** to play" in mirror(lounge).content


async def test_a_busy_painter_serves_the_players_and_the_missed_turns_become_one_edit(club, lounge):
    before, painter = len(club.env.http_requests), club.env.bot.cogs["Hall"].painter
    painter.backlog += BUSY_BACKLOG
    for person, tile in ((club.ana, "k9"), (club.dan, "k11"), (club.ana, "k10")):
        await person.play(f"draw; throw {tile}")
    await club.wait(3)
    assert "threw **10 black**" in club.board.content and not requests_to(club, lounge, before)
    painter.backlog -= BUSY_BACKLOG
    await club.wait(3)
    assert "threw **10 black**" in mirror(lounge).content and requests_to(club, lounge, before) == ["PATCH"]


async def test_chat_brings_a_mirror_down_but_a_flood_does_so_only_twice_a_minute(club, lounge):
    before = len(club.env.http_requests)
    await club.wait(31)
    await chat(club.radu, lounge, 4)
    assert not requests_to(club, lounge, before)
    await chat(club.radu, lounge, 1)
    assert lounge.last_message.id == mirror(lounge).id
    await chat(club.radu, lounge, 15)
    assert requests_to(club, lounge, before) == ["POST", "DELETE"]
    await club.wait(31)
    assert lounge.last_message.id == mirror(lounge).id


async def test_a_paused_games_mirror_stays_where_it_is_until_it_has_news(club, lounge):
    moderator = club.add("Ilie", manage_messages=True)
    await moderator.type("pause")
    await club.wait(31)
    await chat(club.radu, lounge)
    assert "Paused" in mirror(lounge).content and lounge.last_message.id != mirror(lounge).id
    await moderator.play("resume")
    assert lounge.last_message.id == mirror(lounge).id


async def test_a_mirror_that_is_too_old_to_edit_is_posted_anew(club, lounge):
    old = mirror(lounge).id
    club.env.inject_error("PATCH", f"/channels/{lounge.id}/messages/*", status=400, code=30046)
    await club.ana.play("draw; throw k9")
    assert mirror(lounge).id != old and "**Dan** to play" in mirror(lounge).content


@pytest.mark.parametrize(("status", "code"), [(403, 50013), (404, 10003)])
async def test_a_broken_mirror_is_dropped_and_the_table_knows_nothing_of_it(club, lounge, status, code):
    club.env.inject_error("*", f"/channels/{lounge.id}/*", status=status, code=code, times=None)
    await club.ana.play("draw; throw k9")
    before = len(club.env.http_requests)
    await club.dan.play("draw; throw k11")
    await club.wait(11)
    assert not requests_to(club, lounge, before)
    assert len(club.posts) == 1 and "**Ana** to play" in club.board.content
    assert "no mirror" in (await watch(club.mara, lounge, "stop")).content


async def test_a_deleted_mirror_stays_deleted(club, lounge):
    await club.add("Ilie", manage_messages=True).actor.delete(mirror(lounge))
    await club.wait(31)
    await chat(club.radu, lounge)
    await club.ana.play("draw; throw k9")
    assert not mirrors(lounge)


async def test_a_mirrors_buttons_tell_of_its_own_table_and_of_no_other(club, lounge):
    shown = mirror(lounge)
    assert labels(shown) == ["Ana", "Dan", "Rules", "Scores", "As text"]
    assert "Classic" in (await club.radu.press("Rules", shown)).content
    assert "No hand has been scored" in (await club.radu.press("Scores", shown)).content
    text = (await club.ana.press("As text", shown)).content
    assert "Dan: 14 tiles" in text and "Your rack" not in text
    for custom_id, words in (("1:watchtext:0:0:2", "no longer mirrored"), ("1:watchtext:0:0:x", "don't know")):
        answer = emit_click(club.env, club.radu.actor, shown, custom_id)
        await club.env.settle()
        assert words in answer.response.content


async def test_a_spectator_who_presses_the_players_buttons_gets_no_move_and_no_rack(club, lounge):
    await club.ana.press("Draw")
    before = await club.table()
    assert "welcome to watch" in (await club.mara.press("My rack", club.board)).content
    for command, given in (("draw", {}), ("rack", {}), ("throw", {"tile": "k9"}), ("play", {"moves": "r10-12"})):
        assert "welcome to watch" in (await club.mara.type(command, **given)).content
    controls = [(item.custom_id, [item.options[0].value]) for item in menus(club.ana.panel)]
    controls += [(button(club.ana.panel, label).custom_id, None) for label in ("Lay…", "Arrange", "9▲")]
    for custom_id, values in controls:
        for message in (club.board, mirror(lounge)):
            answer = emit_click(club.env, club.mara.actor, message, custom_id, values)
            await club.env.settle()
            assert answer.response.flags.ephemeral and not answer.response.attachments
            assert (
                "welcome to watch" if message.channel.id == club.channel.id else "closed"
            ) in answer.response.content
    assert await club.table() == before and not club.mara.panels


async def test_a_mirror_does_not_wait_for_the_tables_clean_up(club, lounge):
    club.env.inject_error("DELETE", f"/channels/{club.channel.id}/messages/*", status=503, times=None)
    await club.ana.type("end")
    await club.dan.type("end")
    assert any(request.method == "DELETE" for request in club.env.http_requests)
    assert "The players ended the match" in mirror(lounge).content
