"""Each error that Discord is known to give, on each kind of request that can get it."""

import pytest

from bot.game.moves import Draw
from bot.table.state import Halt
from tests.cogs.club import is_lobby, labels, shows, tile_buttons
from tests.cogs.test_panel import OPENER, OTHER

PASSING = [(401, 0), (500, 0), (503, 0), (429, 0)]
TOO_LATE = [(404, 10062), (400, 40060)]
DEAD_TOKEN = [(401, 50027), (404, 10015)]
NEEDS_REPOST = [(404, 10008), (400, 30046), (429, 30046), (400, 50083)]
NO_ACCESS = [(403, 50001), (403, 50013), (403, 160005)]
AUTOMOD = [(400, 200000)]


async def turn_despite(club, method, path, status, code):
    mover = await club.mover()
    await mover.type("draw")
    club.env.inject_error(method, path, status=status, code=code)
    await mover.type("throw", tile=str((await mover.view()).rack[0]))
    assert not any(fault["times"] for fault in club.env.backend.faults), code
    assert await club.mover() is not mover


async def test_a_move_stands_whatever_becomes_of_its_answer(club):
    await club.start_stacked(OPENER, OTHER)
    for status, code in (*TOO_LATE, *DEAD_TOKEN, *PASSING):
        mover = await club.mover()
        club.env.inject_error("POST", "/interactions/*", status=status, code=code)
        await mover.actor.click(mover.panel, label="Draw")
        assert isinstance((await club.table()).log[-1].body, Draw) and "You drew" in mover.panel.content, code
        await mover.click(tile_buttons(mover.panel)[0][1])


async def test_a_player_whose_panel_cannot_be_changed_is_reached_another_way(club):
    await club.start_stacked(OPENER, OTHER)
    for status, code in (*DEAD_TOKEN, (404, 10008), *PASSING):
        mover = await club.mover()
        await mover.type("draw")
        waiting = club.dan if mover is club.ana else club.ana
        for token in {
            record.token for record in club.env.backend.interactions.values() if record.user_id == waiting.id
        }:
            club.env.inject_error("*", f"/webhooks/*/{token}*", status=status, code=code, times=None)
        await mover.type("throw", tile=str((await mover.view()).rack[0]))
        assert f"<@{waiting.id}>" in club.pings[-1].content, code
        club.env.backend.faults.clear()


async def test_the_table_is_shown_in_the_end_and_only_once(club):
    await club.start_stacked(OPENER, OTHER)
    for status, code in (*NEEDS_REPOST, *AUTOMOD, *PASSING):
        await turn_despite(club, "PATCH", "/channels/*", status, code)
        await club.wait(10)
        table = await club.table()
        name = f"Player {table.mover + 1}" if code == 200000 else table.players[table.mover].name
        assert f"**{name}** to play" in club.board.content, code
        assert sum(shows(post, "table.png") for post in club.posts) == 1, code


async def test_without_access_the_clock_stops_and_nothing_is_tried_until_a_click(club):
    await club.start_stacked(OPENER, OTHER)
    for status, code in NO_ACCESS:
        mover = await club.mover()
        club.env.inject_error("PATCH", "/channels/*", status=status, code=code)
        await mover.type("draw")
        await mover.type("throw", tile=str((await mover.view()).rack[0]))
        requests = len(club.env.http_requests)
        await club.wait(100)
        assert (await club.table()).paused is Halt.NO_ACCESS and len(club.env.http_requests) == requests, code
        await mover.type("rack")
        assert "Draw" in labels((await club.mover()).panel), code


@pytest.mark.parametrize("code", [10003, 10004])
async def test_a_table_whose_channel_or_server_is_gone_closes_and_is_not_tried_again(club, code):
    await club.start_stacked(OPENER, OTHER)
    club.env.inject_error("*", "/channels/*", status=404, code=code, times=None)
    await club.ana.play("draw; throw k9")
    requests = len(club.env.http_requests)
    await club.wait(100)
    assert (await club.table()).ended and len(club.env.http_requests) == requests


async def test_a_refused_thread_and_a_lobby_that_automod_blocks_are_both_answered(club):
    club.env.inject_error("POST", "/channels/*/threads", status=400, code=160006)
    assert "too many open threads" in (await club.ana.type("new", slow=3600)).content
    club.env.inject_error("POST", "/interactions/*", status=400, code=200000)
    assert "The table is in the channel" in (await club.ana.type("new")).content
    assert is_lobby(club.board)
