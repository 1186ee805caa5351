"""Computers at the table."""

import asyncio
import os

import psutil
import pytest

from bot.advice.computers.decide import decide
from bot.advice.computers.levels import Level
from bot.game.referee import play_all
from bot.services.workers import Worker
from tests.cogs.club import labels, options
from tests.cogs.test_panel import OPENER, OTHER
from tests.loopback import eventually


async def add(club, *choices):
    for choice in choices:
        await club.ana.choose("Add a computer", choice, message=club.board)


async def test_practice_deals_at_once_and_is_played_to_the_placings_across_a_restart(club):
    await club.ana.type("practice", level="hard", opponents=2, hands=1)
    assert club.ana.sees()[-1].id == club.ana.panel.id
    while not (table := await club.table()).ended:
        if table.hand.turn == 7:
            await club.restart()
        await (club.ana.type_turn() if table.mover == 0 else club.wait(3))
    assert "🤖 Robo" in club.posts[-1].content and "🤖 Cip" in club.posts[-1].content
    assert {event.author for event in table.log if event.seat and event.hand} == {"computer"}

    await club.ana.press("Rematch", club.posts[-1])
    assert (await club.table()).levels == ("hard", "hard") and "Hand 1 of 1" in club.board.content


def hard_turn(hand, match):
    """The history once `hard` has played the turn."""
    seat = hand.mover
    while hand.mover == seat and not hand.ended:
        hand = play_all(hand, seat, decide(hand.seen_by(seat), Level.HARD, match=match).moves)
    return hand.history


async def test_a_hard_computer_knows_that_the_hand_is_the_last(club):
    await club.ana.type("practice", level="hard", opponents=3, hands=1)
    turns_changed = 0
    while not turns_changed:
        table = await club.table()
        assert not table.ended
        if table.mover == 0:
            await club.ana.type_turn()
            continue
        for_the_place = hard_turn(table.hand, table.match)
        await club.wait(3)
        assert (await club.table()).hand.history == for_the_place
        turns_changed += for_the_place != hard_turn(table.hand, None)


async def test_a_computer_moves_at_a_watchable_pace(club):
    club.chance.stack(OPENER, OTHER)
    await club.ana.type("practice")
    await club.ana.throw("9 black")
    await club.wait(2)
    assert "**🤖 Robo** is thinking" in club.board.content
    await club.wait(1)
    assert "🤖 Robo drew, threw" in club.board.content and "Draw" in labels(club.ana.panel)


async def test_computers_are_added_and_removed_in_the_lobby_and_give_way_to_people(club):
    await club.ana.type("new")
    await add(club, "Add a computer: easy", "Add a computer: normal", "Remove a computer")
    await add(club, "Add a computer: hard", "Add a computer: hard")
    assert "4 of 4 seats taken: Ana, 🤖 Robo (easy), 🤖 Cip (hard), 🤖 Bit (hard)" in club.board.content
    assert not any(label.startswith("Add") for label in options(club.board))
    await club.dan.press("Join", club.board)
    assert "Ana, Dan, 🤖 Robo (easy), 🤖 Cip (hard)\n" in club.board.content


async def test_practice_in_a_busy_channel_starts_in_a_thread(club):
    await club.start()
    await club.mara.type("practice", level="easy", opponents=3)
    await club.mara.press("Open a table in a thread", club.mara.private)
    (thread,) = club.channel.threads
    assert "Hand 1 of 3" in thread.history()[0].content


async def test_computers_do_not_play_on_alone(club):
    await club.ana.type("practice", opponents=2)
    await club.table()
    await club.ana.type("leave")
    await club.wait(60)
    table = await club.table()
    assert table.ended and table.hand.turn == 0


async def test_a_computer_stands_in_for_a_player_who_has_left_and_drops_their_hopeless_draft(club):
    await club.start_stacked("r10 r11 r12 y7 b7 k7 b2 b3 b4 k9 k1 y3 y5 r3", OTHER, "", stock="k12")
    await club.ana.press("Take 13 yellow")
    await club.ana.type("leave")
    await club.wait(3)
    assert "Ana drew, opened with" in club.board.content and "(by the computer)" in club.board.content


async def test_thinking_is_done_in_another_process_which_is_replaced_if_it_dies():
    worker = Worker()
    try:
        first = await worker.run(os.getpid)
        with pytest.raises(RuntimeError):
            await asyncio.wait_for(worker.run(os._exit, 1), 30)
        assert len({os.getpid(), first, await worker.run(os.getpid)}) == 3
    finally:
        worker.close()


async def test_jobs_sent_together_each_get_their_own_result_or_error():
    worker, sizes = Worker(), [number % 5 * 100_000 for number in range(60)]  # some overflow the pipe
    jobs = [worker.run(bytes, bytearray(size)) if size else worker.run(int, "x") for size in sizes]
    results = await asyncio.gather(*jobs, return_exceptions=True)
    worker.close()
    assert [0 if isinstance(result, ValueError) else len(result) for result in results] == sizes


async def test_an_idle_worker_ends_and_is_started_again_for_the_next_job():
    worker = Worker(idle_seconds=0)
    first = await worker.run(os.getpid)
    await eventually(lambda: not psutil.pid_exists(first))
    assert await worker.run(os.getpid) != first
    worker.close()
