"""Nothing is lost: not to a restart, a failed request or a deleted message."""

import sqlite3
from contextlib import closing

import pytest

from bot.app import create_bot
from tests.cogs.club import labels
from tests.cogs.test_clock import deadline
from tests.cogs.test_panel import OPENER, OTHER


async def test_a_lobby_and_its_buttons_outlive_a_restart(club):
    await club.ana.type("new", hands=2)
    await club.restart()
    await club.dan.press("Join", club.board)
    await club.ana.press("Start", club.board)
    assert "Hand 1 of 2" in club.board.content


async def test_a_draft_and_its_panel_outlive_a_restart(club):
    await club.start_stacked(OPENER, OTHER)
    await club.ana.play("take; r10-13")
    await club.ana.play("b2-4")
    await club.dan.type("pause")
    before = await club.table()
    await club.restart()
    assert await club.table() == before
    await club.ana.press("Undo")
    await club.ana.play("y7 b7 k7")
    await club.ana.choose("Throw", "9 black")
    assert "opened with 10-11-12-13 red + three 7s" in club.board.content


async def test_downtime_is_not_charged_to_the_player(club):
    await club.start_stacked(OPENER, OTHER)
    ends = deadline(club.board)
    await club.wait(30)
    await club.restart(down_for=600)
    assert deadline(club.board) == ends + 600
    await club.wait(59)
    assert (await club.table()).mover == 0
    await club.wait(1)
    assert (await club.table()).mover == 1


async def test_what_a_crash_left_unposted_is_posted_after_it(club):
    await club.start_stacked("r1 r2 r3 r4 r5 r6 r7 r8 r9 r10 r11 r12 r13 r1", "", stock="k2", hands=1)
    club.env.inject_error("*", "/channels/*", times=2)
    await club.ana.play("draw; r1-13 r1; throw k2")
    assert not club.sheets
    crashed = club.env.bot
    club.env.backend.faults.clear()
    await club.env.restart_bot(create_bot(club.settings))
    await crashed.close()
    assert len(club.sheets) == 1 and "Ana wins the match" in club.posts[-1].content


async def test_a_move_whose_answer_is_lost_stands_and_the_panel_catches_up(club):
    await club.start_stacked(OPENER, OTHER, stock="y11")
    club.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    await club.ana.actor.click(club.ana.panel, label="Draw")
    assert "You drew **11 yellow**" in club.ana.panel.content


@pytest.mark.logs_error
async def test_a_move_that_cannot_be_committed_is_not_shown(club):
    await club.start_stacked(OPENER, OTHER)
    with closing(sqlite3.connect(club.settings.db)) as file:
        file.execute("CREATE TRIGGER full BEFORE INSERT ON events BEGIN SELECT raise(FAIL, 'disk full'); END")
        answer = await club.ana.press("Draw")
        assert "could not be saved" in answer.content and "Draw" in labels(club.ana.panel)
        file.execute("DROP TRIGGER full")
    await club.ana.press("Draw")
    assert len((await club.ana.view()).rack) == 15


async def test_a_failed_edit_of_the_table_is_made_again(club):
    await club.start_stacked(OPENER, OTHER)
    club.env.inject_error("PATCH", "/channels/*", times=None)
    await club.ana.play("draw; throw k9")
    club.env.backend.faults.clear()
    assert "**Ana** to play" in club.board.content
    await club.wait(10)
    assert "**Dan** to play" in club.board.content


async def test_a_deleted_table_is_posted_again(club):
    await club.start_stacked(OPENER, OTHER)
    old = club.board
    await club.add("Ilie", manage_messages=True).actor.delete(old)
    assert club.board.id != old.id and club.board.content == old.content


@pytest.mark.parametrize(("status", "code"), [(400, 30046), (400, 50083)])
async def test_a_table_that_cannot_be_edited_is_posted_anew(club, status, code):
    await club.start_stacked(OPENER, OTHER)
    club.env.inject_error("PATCH", "/channels/*", status=status, code=code)
    await club.ana.play("draw; throw k9")
    assert len(club.posts) == 1 and "**Dan** to play" in club.board.content


async def test_without_access_the_clock_stops_until_the_next_click(club):
    await club.start_stacked(OPENER, OTHER)
    club.env.inject_error("PATCH", "/channels/*", status=403, code=50013)
    await club.ana.play("draw; throw k9")
    requests = len(club.env.http_requests)
    await club.wait(600)
    assert len(club.env.http_requests) == requests and "I can't post in this channel" in club.dan.panel.content
    await club.dan.press_emoji("🔄")
    assert "**Dan** to play" in club.board.content and "Draw" in labels(club.dan.panel)


async def test_a_name_that_automod_blocks_is_left_out(club):
    await club.start_stacked(OPENER, OTHER)
    club.env.inject_error("PATCH", "/channels/*", status=400, code=200000)
    await club.ana.play("draw; throw k9")
    assert "**Player 2** to play" in club.board.content


async def test_a_table_whose_channel_is_gone_closes(club):
    await club.start_stacked(OPENER, OTHER)
    club.env.inject_error("PATCH", "/channels/*", status=404, code=10003, times=None)
    await club.ana.play("draw; throw k9")
    assert (await club.table()).ended
