"""A table and a server's settings come back from their rows as they were."""

import json
import shutil
import time
from dataclasses import replace

import pytest

from bot.advice.computers.levels import Level
from bot.game.match import Length
from bot.game.moves import Draw, Throw
from bot.game.rules import CLOSED, OPTIONS, PRESETS, RUMMY45
from bot.game.tiles import parse_tiles
from bot.services import storage
from bot.services.servers import Servers
from bot.services.tables import Tables
from bot.table.outcome import Gain, Outcome
from bot.table.server import Server
from bot.table.setup import Setup
from bot.table.state import Deadline, Halt, Motion, Notice, Offer, Player, Table, Vote
from data import servers
from data.database import Database
from tests.releases.freeze import RELEASES

R7, JOKER = parse_tiles("r7 J")
TABLE = Table(
    *(0, 2**62, 3, Setup(CLOSED, Length(target=500), clock=900, casual=True)),
    players=(Player(2**62 + 1, "Ștefan", left=True, missed=2), Player(None, "", Level.HARD)),
    invited=(5, 6),
    draft=((Draw(),), (Throw(R7),)),
    offers=(Offer(0, R7), Offer(1, JOKER, 0)),
    notice=Notice(1, "Ana", Setup(RUMMY45)),
    outcome=Outcome((Gain(4.5, 1541, 41, 1), Gain(None, 1459, -41, 2))),
    vote=Vote(1, Motion.END, 0, ayes=(0,)),
    paused=Halt.VOTE,
    deadlines={Deadline.VOTE: 99},
)


@pytest.fixture
async def database(tmp_path):
    shutil.copy(RELEASES / "0.1.0" / "remi.sqlite", tmp_path / "remi.db")
    database = await Database.open(tmp_path / "remi.db")
    yield database
    await database.close()


async def stored(database, table):
    async with database.transaction() as transaction:
        return await storage.insert(transaction, table, 0)


@pytest.mark.parametrize("offers", [TABLE.offers, (), None])
async def test_a_table_comes_back_with_its_values_and_their_types(database, offers):
    table = await stored(database, replace(TABLE, offers=offers))
    assert repr(await storage.load(database, table.id)) == repr(table)


async def test_players_are_named_only_in_their_seats_where_an_erasure_finds_them(database):
    table = await stored(database, TABLE)
    state = await database.value("SELECT state FROM tables WHERE id = ?", table.id)
    assert "tefan" not in state and str(2**62 + 1) not in state


async def test_every_option_is_stored_so_that_a_changed_preset_changes_no_match(database):
    table = await stored(database, replace(TABLE, setup=Setup()))
    setup = json.loads(await database.value("SELECT setup FROM tables WHERE id = ?", table.id))
    assert setup["rules"].keys() == {"preset", *OPTIONS}


async def test_a_field_that_a_row_lacks_takes_its_default(database):
    table = await stored(database, TABLE)
    async with database.transaction() as transaction:
        await transaction.execute(
            "UPDATE tables SET setup = json_remove(setup, '$.casual'),"
            " state = json_remove(state, '$.invited', '$.vote.ayes', '$.players[0].missed')"
        )
    found = await storage.load(database, table.id)
    assert (found.setup.casual, found.invited, found.vote.ayes, found.players[0].missed) == (False, (), (), 0)


async def test_every_table_of_the_first_release_is_the_same_once_stored_again(database):
    tables = [await storage.load(database, number) for (number,) in await database.rows("SELECT id FROM tables")]
    assert len(tables) > 3
    for table in tables:
        async with database.transaction() as transaction:
            await storage.save(transaction, table, table, 0)
        assert await storage.load(database, table.id) == table


@pytest.mark.parametrize("preset", PRESETS)
async def test_a_servers_settings_are_read_as_the_first_release_wrote_them_and_as_they_are_written_now(
    database, preset
):
    rules = PRESETS[preset].with_option("meld_jokers", "2").with_option("pairs", "yes")
    old = {"rules": {"preset": preset, "options": rules.options()}, "language": "ro", "channels": [7]}
    async with database.transaction() as transaction:
        await servers.set_settings(transaction, 1, json.dumps(old))
    writer, reader = (Servers(Tables(database, time.time, 0), venue=None) for _ in range(2))
    assert await writer.change(1, lambda server: server) == Server(rules, "ro", channels=(7,))
    assert await reader.get(1) == Server(rules, "ro", channels=(7,))
