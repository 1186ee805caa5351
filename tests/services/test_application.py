import json
import subprocess
import sys
import time

import pytest

from bot.declines import Declined
from bot.game.match import Length
from bot.services.tables import ENDED_SECONDS, Tables
from bot.table import seating, turns
from bot.table.setup import Setup
from bot.table.state import Halt, Member, Motion, Table
from data.database import Database
from data.league import results
from tests.game.player import plan_turn
from tests.services.headless import headless
from tests.test_translations import ROOT


def test_a_match_and_a_tournament_reach_the_books_in_a_process_that_never_imports_discord(tmp_path):
    command = [sys.executable, "-m", "tests.services.evening", tmp_path / "remi.db"]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=200, check=False)
    assert (run.returncode, run.stderr) == (0, "")
    books = json.loads(run.stdout)
    assert books["imported"] == []
    assert books["recorded"] == books["played"] and len(books["played"]) == 2
    assert books["trophy"] == books["podium"] and len(books["podium"]) >= 3
    assert books["results"] - 1 == books["tables"] == books["archived"] == 5


async def test_bare_tables_record_a_ranked_match(tmp_path):
    def play_out(table, at):
        table = seating.start(seating.join(table, Member(2, "Dan"), at), at)
        while not table.hand.ended:
            table = turns.play(table, table.mover, plan_turn(table.drafted.seen_by(table.mover)), at)
        return table

    database = await Database.open(tmp_path / "remi.db")
    try:
        tables = Tables(database, time.time, 0)
        blank = Table(0, 1, 1, Setup(length=Length(1)))
        table = await tables.open(blank, lambda table, at: seating.join(table, Member(1, "Ana"), at))
        table = await tables.change(table.id, play_out)
        assert sorted(placing.place for placing in await results.placings(database, table.id)) == sorted(table.places)
    finally:
        await database.close()


async def test_a_finished_table_leaves_memory_before_a_waiting_one_and_is_read_back_whole(tmp_path):
    async with headless(tmp_path / "remi.db") as world:
        tables = world.app.tables

        async def lobby(channel_id):
            blank = Table(0, 1, channel_id, Setup(length=Length(1)))
            return await tables.open(blank, lambda table, at: seating.join(table, world.actor(1).member, at))

        played = await lobby(10)
        await tables.change(played.id, lambda t, at: seating.start(seating.join(t, world.actor(2).member, at), at))
        played, waiting = await world.play_out(played.id), await lobby(11)
        await world.wait(ENDED_SECONDS - 1)
        assert set(tables.remembered_with(1)) == {played.id, waiting.id}
        await world.wait(2)
        assert tables.remembered_with(1) == [waiting.id]
        assert await tables.get(played.id) == played


async def test_the_clock_plays_a_turn_and_a_computer_answers_with_nobody_asking(tmp_path):
    async with headless(tmp_path / "remi.db") as world:
        lobbies, ana = world.app.lobbies, world.actor(1)
        table = await lobbies.open(ana, await lobbies.wanted(ana, "add=easy"))
        await world.wait(100)
        assert {"clock", "computer"} <= {event.author for event in (await world.app.tables.get(table.id)).log}


async def test_a_moderator_rules_over_any_match_but_a_ranked_one_of_their_own(tmp_path):
    async with headless(tmp_path / "remi.db") as world:
        app, ana = world.app, world.actor(1, is_moderator=True)
        table = await app.lobbies.open(ana, await app.lobbies.wanted(ana))
        await app.lobbies.join(world.actor(2), table.id)
        await app.lobbies.start(ana, table.id)
        with pytest.raises(Declined, match="PLAYER_MODERATES"):
            await app.votes.propose(ana, table.id, Motion.END, as_moderator=True)
        assert (await app.votes.propose(ana, table.id, Motion.END)).vote is not None
        assert (
            await app.votes.propose(world.actor(3, is_moderator=True), table.id, Motion.END)
        ).ended is Halt.MODERATOR
