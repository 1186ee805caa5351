"""`/remi privacy`: what a member is shown, what they can take away, and what is left once they are forgotten."""

import json
import time

import pytest

from bot.league.tournament.state import Stage, Status
from bot.present.tournaments.terms import match_setup
from bot.services.privacy.erasing import Eraser
from bot.services.tables import Tables
from bot.services.tournaments.hosting import Hosting
from bot.services.tournaments.registry import Tournaments
from bot.table.state import Table
from data.database import Database
from data.shards import Shards
from tests.cogs import gallery
from tests.cogs.club import labels
from tests.cogs.cup import CLOSING_RACK, Cup
from tests.cogs.simulator import emit_click
from tests.cogs.stored import bytes_hold, every_row, tables_holding
from tests.cogs.test_seasons import LONG_RUN, ana_wins, told

NAME = "Zamfira"


@pytest.fixture
def zamfira(club):
    """A manager, in Ana's place. Her name is too long to turn up by chance."""
    club.ana = club.add(NAME, manage_guild=True)
    club.people[0] = club.people.pop()
    return club.ana


async def delete(person):
    await person.press("Delete…", await person.type("privacy"))
    warning = person.private.content
    await person.press("Delete my data", person.private)
    assert "Your data is deleted" in person.private.content
    return warning


async def export(person):
    (file,) = (await person.press("Export", await person.type("privacy"))).attachments
    return (await file.read()).decode()


def traces(club, person, *words):
    return tables_holding(club.settings.db, person.id, NAME, *words)


async def test_a_stranger_is_told_that_nothing_is_stored_and_asking_stores_nothing(club, zamfira):
    answer = await zamfira.type("privacy")
    assert answer.ephemeral and "I store nothing about you" in answer.content
    assert labels(zamfira.private) == [] and traces(club, zamfira) == set()


async def test_a_member_sees_exports_and_deletes_everything_and_the_others_results_stay(club, zamfira):
    await zamfira.type("language", language="en")
    await ana_wins(club)
    await zamfira.slash("season void", match=(await club.table()).id, reason="my cat played")
    await ana_wins(club)
    cup = Cup(club)
    await cup.begin(3, name="Zamfira's cup", rounds=1)
    await cup.play_round()
    await zamfira.slash("tournament correct", player=zamfira.actor, place=1, reason="my dog played")
    # She changes one lobby's set-up and leaves it, and mirrors its match.
    await club.dan.type("new")
    await zamfira.type("join")
    await zamfira.choose("Casual", "Make it casual", message=club.board)
    await zamfira.type("leave")
    await club.mara.type("join")
    await club.dan.type("start")
    await gallery.watch(zamfira, bar := await gallery.channel(club, "bar"))
    await zamfira.press("Dan", gallery.mirror(bar))
    words = "my cat", "my dog"
    assert traces(club, zamfira, *words) == {
        *("members", "tables", "seats", "players", "amendments", "trophies", "tournaments", "mirrors")
    }

    shown = (await zamfira.type("privacy")).content
    for line in (f"name: {NAME}", "moves: **3**", "ratings: **3**", "Tournaments: **1**", "started: **1**", "language"):
        assert line in shown
    exported = await export(zamfira)
    parts = json.loads(exported)
    tested_apart = {"setups", "pings", "called_to", "bans", "bans_given", "puzzles"}
    tested_apart |= {"series_points", "series_followed", "crowns", "champion_roles", "roles_named"}
    assert {part for part in parts if not parts[part]} == tested_apart
    assert all(word in exported for word in words)
    assert [result["status"] for result in parts["results"]] == ["void", "counted", "counted"]
    assert parts["hands"][0]["moves"].endswith("throw J") and parts["tournaments"][0]["results"][0]["place"] == 1
    assert not any(str(other) in exported for other in (club.dan.id, "Dan", club.mara.id, "Mara"))

    before, standings, dans = every_row(club.settings.db), await told(club.dan), json.loads(await export(club.dan))
    assert "You leave your tables" not in await delete(zamfira)

    assert traces(club, zamfira, *words) == set()
    after = every_row(club.settings.db)
    for kept in ("hands", "events", "results", "placings", "standings", "ratings", "trophy_places"):
        assert after[kept] == before[kept]
    assert await told(club.dan) == standings.replace(NAME, "Unknown player") != standings
    dans_now = json.loads(await export(club.dan))
    assert dans_now["tournaments"][0]["results"] == dans["tournaments"][0]["results"]
    assert "I store nothing" in (await zamfira.type("privacy")).content
    for command in ("remi history", "remi record", "season history", "season changes", "tournament export"):
        answer = await club.dan.slash(command)
        files = [(await file.read()).decode() for file in answer.attachments]
        assert not any(
            word in str([answer.content, *files]) for word in (NAME, str(zamfira.id), "<@-", "****", "-# \n")
        )

    await club.add("Boss", manage_guild=True).slash("tournament correct", player=club.dan.actor, place=1, reason="late")
    assert traces(club, zamfira) == set()
    assert len(every_row(club.settings.db)["players"]) == len(before["players"]) + 1  # Boss
    await club.env.bot.close()
    assert bytes_hold(club.settings.db, zamfira.id, NAME, *words) == []
    assert bytes_hold(club.settings.db, club.mara.id, "Mara") != []


async def test_back_deletes_nothing_and_a_double_click_deletes_only_the_askers_data(club, zamfira):
    await ana_wins(club)
    await zamfira.press("Delete…", await zamfira.type("privacy"))
    await zamfira.press("Back", zamfira.private)
    assert NAME in zamfira.private.content
    clicks = [emit_click(club.env, zamfira.actor, zamfira.private, "1:privacyconfirm:0:0") for _ in range(2)]
    await club.env.settle()
    assert all(click.acknowledged for click in clicks) and traces(club, zamfira) == set()
    assert "Your name: Dan" in (await club.dan.type("privacy")).content


async def test_a_seated_member_forfeits_and_the_match_goes_on_to_be_counted(club, zamfira):
    await club.start_stacked("", LONG_RUN, stock="y2 J", hands=1, ranked=True)
    assert json.loads(await export(zamfira))["hands"] == []
    assert "You leave your tables" in await delete(zamfira)
    assert traces(club, zamfira) == set()
    assert NAME not in club.board.content + club.board.attachments[0].description
    assert "started" in (await zamfira.type("join")).content

    await club.restart()
    await club.wait(3)
    await club.dan.play(f"draw; {LONG_RUN}; throw J")
    assert (await club.table()).places == (2, 1)
    assert "Dan" in await told(club.dan) and "Unknown" not in await told(club.dan, "ratings")
    assert traces(club, zamfira) == set()


@pytest.mark.logs_error
async def test_a_damaged_match_is_no_obstacle(club, zamfira):
    await club.start()
    async with club.env.bot.tables.database.transaction() as transaction:
        await transaction.execute("UPDATE tables SET state = '{'")
    await club.restart()
    await delete(zamfira)
    assert traces(club, zamfira) == set()


async def test_a_rematch_no_longer_waits_for_them(club, zamfira):
    await club.dan.press("Rematch", await ana_wins(club))
    assert zamfira.id in (await club.table()).invited
    await delete(zamfira)
    assert traces(club, zamfira) == set()
    await club.mara.type("join")
    assert not (await club.table()).hands


@pytest.mark.parametrize("moment", ["called", "dealt", "opening"])
async def test_a_tournament_goes_on_without_its_forgotten_player_and_organiser(club, zamfira, moment):
    cup = Cup(club)
    club.chance.stack(CLOSING_RACK, CLOSING_RACK.removesuffix(" y12"), atu="y1", stock="y11")
    await cup.begin(4, rounds=2)
    (thread,) = cup.threads
    if moment == "dealt":
        await cup.ready(thread)
    if moment == "opening":
        await cup.play_round()
        await _delete_while_a_thread_is_made(club, cup, zamfira)
    else:
        assert "You leave your tables" in await delete(zamfira)
    assert traces(club, zamfira) == set()

    for _ in range(9):
        if (tournament := await cup.state()).is_over:
            break
        await (_play(cup, cup.threads[0]) if cup.threads else club.wait(120))
    assert tournament.stage is Stage.FINISHED and tournament.entrants[0].status is Status.WITHDRAWN
    assert traces(club, zamfira) == set()
    assert not any("<@-" in str(request.json) for request in club.env.http_requests)


async def _play(cup, thread):
    with cup.at(thread):
        is_dealt = (await cup.club.table()).hands
    if not is_dealt:
        await cup.ready(thread)
    with cup.at(thread):
        table = await cup.club.table()
        if table.players[0].left:  # the lot has made her the starter
            await cup.club.wait(3)
            await (await cup.club.mover()).play("draw")
        await (await cup.club.mover()).play("close y11" if table.players[0].left else "close y12")


async def _delete_while_a_thread_is_made(club, cup, person):
    """The round has been seated with their id, and its table is opened from that older seating."""
    club.env.inject_error("POST", "/channels/*/threads", status=500, times=2)
    await club.wait(120)
    seated = await cup.state()
    (pairing,) = seated.unfinished
    await delete(person)
    assert (await cup.state()).unfinished[0].table_id is None

    tables = Tables(club.env.bot.tables.database, time.time, 0)
    blank = Table(0, club.guild.id, 1, match_setup(seated.terms, False))
    await Hosting(Tournaments(tables), None).open_table(seated, pairing, blank)
    await club.wait(30)


async def test_an_order_left_by_a_crash_or_another_process_is_carried_out(club, zamfira):
    await club.start(zamfira, club.dan)
    await club.env.bot.close()
    other = await Database.open(club.settings.db, Shards((1 - (club.guild.id >> 22) % 2,), 2))
    eraser = Eraser(Tables(other, time.time, 0))
    await eraser.order(zamfira.id)
    await eraser.work()
    assert await eraser.is_owed(zamfira.id) and "seats" in traces(club, zamfira)

    club.settings = club.settings.model_copy(update={"shard_count": 2, "shard_ids": (1 - other.shards.ids[0],)})
    await club.restart()
    assert traces(club, zamfira) == set()
    await eraser.order(club.dan.id)
    await other.close()
    await club.wait(61)
    assert tables_holding(club.settings.db, club.dan.id) == set()
