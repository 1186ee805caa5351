"""Things that happen at the same moment."""

import asyncio
import time

import pytest

from bot.game.moves import Throw
from bot.services import clocks, storage
from bot.table import turns
from bot.table.state import Deadline
from bot.table.upkeep import meet_deadline
from data import deadlines
from tests.cogs.club import button, tile_buttons
from tests.cogs.simulator import emit_click
from tests.cogs.test_clock import deadline
from tests.cogs.test_panel import OPENER, OTHER


async def remembered_and_stored(club):
    table = await club.table()
    assert table == await storage.load(club.env.bot.tables.database, table.id)
    return table


def emit_throw(club, person, option):
    return emit_click(club.env, person.actor, person.panel, tile_buttons(person.panel)[option][1].custom_id)


def throws(table):
    return [event for event in table.log if isinstance(event.body, Throw)]


async def test_of_two_different_throws_at_once_one_is_made(club):
    await club.start_stacked(OPENER, OTHER)
    await club.ana.press("Draw")
    clicks = [emit_throw(club, club.ana, option) for option in (0, 1)]
    await club.env.settle()
    table = await remembered_and_stored(club)
    assert all(click.acknowledged for click in clicks)
    assert (len(throws(table)), table.mover) == (3, 1)


async def test_of_two_members_who_want_the_last_seat_one_gets_it(club):
    await club.ana.type("new")
    for person in (club.dan, club.mara):
        await person.press("Join", club.board)
    join = button(club.board, "Join").custom_id
    clicks = [emit_click(club.env, person.actor, club.board, join) for person in (club.radu, club.add("Ilie"))]
    await club.env.settle()
    assert all(click.acknowledged for click in clicks)
    assert len((await remembered_and_stored(club)).players) == 4
    assert sum("seats are taken" in message.content for person in club.people for message in person.sees()) == 1


async def test_a_throw_that_races_the_clock_ends_the_turn_once(club):
    await club.start_stacked(OPENER, OTHER)
    tables = club.env.bot.tables
    for head_start in (0, 0.0005, 0.002, 0.01):
        mover = await club.mover()
        await mover.press("Draw")
        before = await club.table()
        with club.env.time_context():
            async with tables.in_bulk(), tables.database.transaction() as transaction:
                await deadlines.replace(transaction, before.id, {Deadline.TURN: tables.now()})
            click = emit_throw(club, mover, 0)
            if head_start:
                await asyncio.to_thread(time.sleep, head_start)
            await tables.change(before.id, meet_deadline)
        await club.env.settle()
        after = await remembered_and_stored(club)
        assert click.acknowledged and not tile_buttons(mover.panel)
        assert (len(throws(after)), after.mover) == (len(throws(before)) + 1, 1 - before.mover)


@pytest.mark.parametrize("order", [1, -1])
async def test_a_change_under_way_does_not_undo_the_forgiving_of_downtime(club, order):
    await club.start_stacked(OPENER, OTHER)
    tables, before = club.env.bot.tables, await club.table()
    with club.env.time_context():
        clocks.stop(tables, seconds_ago=100)
        await asyncio.gather(*[clocks.resume(tables), tables.change(before.id, lambda t, _: turns.ping(t))][::order])
    await club.env.settle()
    after = await remembered_and_stored(club)
    assert after.pinged and after.deadlines == {Deadline.TURN: before.deadlines[Deadline.TURN] + 100}


async def test_a_turn_that_begins_in_an_outage_gets_its_whole_time_and_no_more(club):
    await club.start_stacked(OPENER, OTHER)
    began, link = deadline(club.board), club.env.bot.link
    with club.env.time_context():
        link.note_shard(0, is_connected=False)
    await club.wait(200)
    await club.ana.play("draw; throw k9")
    await club.wait(100)
    with club.env.time_context():
        link.note_shard(0, is_connected=True)
    await club.wait(1)
    assert {event.author for event in (await club.table()).log} == {"player"}
    assert "**Dan** to play" in club.board.content and deadline(club.board) == began + 300
