"""Absent players, the organiser's powers, and Discord saying no."""

import discord
import pytest
from simcord.backend.models import Overwrite

from tests.cogs.club import labels, shows
from tests.cogs.cup import Cup

THREADS = "/channels/*/threads"


def deny_bot(env, channel, **denied):
    env.backend.set_overwrite(channel.id, Overwrite(env.bot.user.id, 1, deny=discord.Permissions(**denied).value))


@pytest.fixture
def cup(club):
    return Cup(club)


async def test_a_latecomer_takes_their_seat_and_nobody_else_can(club, cup):
    await cup.begin(3)
    (thread,) = cup.threads
    lobby, (starter, _, late) = cup.lobby(thread), cup.called(thread)
    assert "welcome to watch" in (await club.radu.press("Ready", lobby)).content
    await cup.ready(thread, missing=[late])
    with cup.at(thread):
        await starter.type("start")
        assert not (await club.table()).hands
        await club.wait(180)
        assert shows(starter.panel, "rack.png") and shows(await late.type("rack"), "rack.png")
        assert len((await club.table()).present) == 3
        for person in (starter, club.add("Mod", manage_messages=True)):
            for motion in ("pause", "end"):
                await person.type(motion)
        table = await club.table()
        assert (table.vote, table.paused, table.ended) == (None, None, None)


async def test_a_player_alone_has_a_walkover_and_an_empty_hall_is_cancelled(club, cup):
    await cup.begin(3)
    (thread,) = cup.threads
    alone, *missing = cup.called(thread)
    await cup.ready(thread, missing)
    await club.wait(180)
    assert "wins this table" in thread.history()[0].content
    assert cup.pinged("placed last and are out") == {person.id for person in missing}
    await club.wait(120)
    assert cup.pinged("too few players came") == {alone.id}


async def test_a_table_that_everybody_walks_away_from_ends_by_itself(club, cup):
    await cup.begin(3, clock=30)
    await cup.ready(cup.threads[0])
    await club.wait(6 * 30 + 180)
    assert len(cup.pinged("placed last and are out")) == 3


async def test_at_the_time_limit_the_hand_in_play_is_the_last(club, cup):
    await cup.begin(3, hands=5, minutes=5, clock=300, rounds=1)
    (thread,) = cup.threads
    await club.wait(100)
    people = await cup.ready(thread)
    await club.wait(200)
    assert cup.pinged("Time is up") == {person.id for person in people}
    await cup.close(thread, people[0])
    assert f"🥇 <@{people[0].id}>" in cup.notice(" wins ").content


async def test_a_pause_stops_the_tables_clocks_and_a_moderator_can_stand_in(club, cup):
    await cup.begin(3)
    (thread,) = cup.threads
    starter, *_ = await cup.ready(thread)
    assert "Only the organiser or a moderator" in (await club.dan.slash("tournament pause")).content
    await club.ana.slash("tournament pause")
    await club.wait(7200)
    with cup.at(thread):
        assert "Paused" in club.board.content and "Resume" not in labels(club.board)
        await starter.type("start")
        assert ((await club.table()).hand.turn, (await club.table()).mover) == (0, None)
    moderator = club.add("Mod", manage_messages=True)
    await moderator.press("Resume", cup.notice("Paused"))
    with cup.at(thread):
        assert (await club.table()).mover == 0
    await moderator.press("Yes, cancel it", await moderator.slash("tournament cancel"))
    assert "Cancelled" in cup.board.content and "has stopped this match" in thread.history()[-1].content


async def test_a_removed_player_leaves_the_table_for_good_and_a_late_one_joins_the_next_round(club, cup):
    await cup.begin(3)
    (thread,) = cup.threads
    starter, removed, _ = await cup.ready(thread)
    await club.ana.slash("tournament remove", player=removed.actor)
    with cup.at(thread):
        assert "welcome to watch" in (await removed.type("join")).content
    assert "were removed" in (await removed.press("Join", cup.board)).content
    await club.radu.press("Join", cup.board)
    await cup.close(thread, starter)
    await club.wait(120)
    assert set(cup.called(cup.threads[0])) == set(club.people) - {removed}


async def test_a_correction_is_announced_and_kept_and_only_a_managers_changes_the_season(club, cup):
    await cup.begin(3, rounds=1)
    _, second, third = cup.called(cup.threads[0])
    await cup.play_round()
    places = "SELECT place FROM placings ORDER BY seat"
    before = await cup.rows(places)
    await club.ana.slash("tournament correct", player=second.actor, place=1, reason="=1+1 **wrong** seat")
    assert "Reason: =1\\+1 \\*\\*wrong" in cup.notice("corrected a result").content
    assert await cup.rows(places) == before
    assert b"'=1+1 **wrong** seat" in await (await club.dan.slash("tournament export")).attachments[0].read()
    await club.add("Boss", manage_guild=True).slash("tournament correct", player=third.actor, place=1, reason="appeal")
    assert await cup.rows(places) == [(3,), (2,), (1,)]
    champions = "SELECT member_id FROM trophy_places JOIN players ON id = player_id WHERE place = 1"
    assert await cup.rows(champions) == [(third.id,)]


async def test_a_deleted_thread_is_made_again_with_the_match_as_it_was(club, cup):
    await cup.begin(3, rounds=1)
    for is_dealt in (False, True):
        (old,) = cup.threads
        people = await cup.ready(old) if is_dealt else cup.called(old)
        club.env.backend.delete_channel(old.id)
        await club.env.settle()
        (new,) = cup.threads
        assert new.id != old.id and new.mention in cup.notice("thread was deleted").content
    await club.restart()
    assert any(shows(message, "table.png") for message in new.history())
    await cup.close(new, people[0])
    assert cup.notices(" wins ") and await cup.rows("SELECT count(*) FROM tables") == [(1,)]


@pytest.mark.logs_error
async def test_a_restart_between_making_a_thread_and_storing_its_table_doubles_and_loses_nothing(club, cup):
    database = club.env.bot.tables.database
    async with database.transaction() as transaction:
        # It dies with the connection, and lets the first table through.
        await transaction.execute(
            "CREATE TEMP TRIGGER full_disk BEFORE INSERT ON tables WHEN (SELECT count(*) FROM tables) = 1"
            " BEGIN SELECT RAISE(FAIL, 'disk full'); END"
        )
    await cup.begin(9)
    assert (len(cup.hall.threads), await cup.rows("SELECT count(*) FROM tables")) == (2, [(1,)])
    await club.restart()
    assert [thread.id for thread in cup.threads] == [thread.id for thread in cup.hall.threads]
    assert sorted(person.id for thread in cup.threads for person in cup.called(thread)) == [p.id for p in club.people]
    assert len(cup.notices("begins")) == 1


@pytest.mark.logs_error
async def test_a_fault_of_our_own_that_lasts_pauses_it_and_pings_the_organiser(club, cup):
    database = club.env.bot.tables.database
    async with database.transaction() as transaction:
        await transaction.execute("CREATE TEMP TRIGGER fault BEFORE INSERT ON tables BEGIN SELECT RAISE(FAIL, ''); END")
    await cup.begin(3)
    await club.wait(60)
    assert cup.pinged("keeps going wrong on my side") == {club.ana.id}
    async with database.transaction() as transaction:
        await transaction.execute("DROP TRIGGER fault")
    await club.ana.press("Resume", cup.notice("Paused"))
    assert [thread.id for thread in cup.threads] == [thread.id for thread in cup.hall.threads]


@pytest.mark.parametrize(("code", "cause"), [(50013, "Create Public Threads"), (160006, "too many open threads")])
async def test_a_refused_thread_pauses_it_and_pings_the_organiser_with_the_cause(club, cup, code, cause):
    club.env.inject_error("POST", THREADS, status=403 if code == 50013 else 400, code=code)
    await cup.begin(3)
    assert cause in cup.notice("Paused").content and cup.pinged("Paused") == {club.ana.id}
    await club.wait(3600)
    await club.ana.press("Resume", cup.notice("Paused"))
    assert len(cup.called(cup.threads[0])) == 3


async def test_a_passing_failure_is_tried_again_and_automod_gets_no_names(club, cup):
    club.env.inject_error("POST", THREADS, status=503)
    club.env.inject_error("POST", THREADS, status=400, code=200000)
    await cup.begin(3)
    assert "no thread yet" in (await club.ana.slash("tournament status")).content
    await club.wait(10)
    assert [thread.name for thread in cup.threads] == ["Round 1 · Table 1 · Tournament 1"]


async def test_a_locked_thread_costs_its_players_no_time(club, cup):
    await cup.begin(3)
    (thread,) = cup.threads
    club.env.inject_error("PATCH", f"/channels/{thread.id}/messages/*", status=403, code=160005)
    await cup.called(thread)[0].press("Ready", cup.lobby(thread))
    assert cup.pinged("Paused") == {club.ana.id}
    await club.wait(3600)
    await club.ana.slash("tournament resume")
    await cup.play_round()
    assert "is over" in cup.board.content and not cup.notices("placed last")


async def test_deleting_its_channel_cancels_it_and_closes_its_tables(club, cup):
    await cup.begin(3)
    club.env.backend.delete_channel(cup.hall.id)
    await club.env.settle()
    club.channel = club.guild.create_text_channel("other")
    assert "its channel was deleted" in (await club.ana.slash("tournament status")).content
    assert await cup.rows("SELECT count(*) FROM tables WHERE ended_at IS NULL") == [(0,)]


async def test_an_outage_does_not_close_the_check_in(club, cup):
    await cup.create(start="in 5 min")
    for is_connected, seconds in ((False, 400), (True, 5)):
        with club.env.time_context():
            club.env.bot.link.note_shard(0, is_connected)
        await club.wait(seconds)
    for person in club.people:
        await person.press("Check in", cup.board)
    await club.wait(60)
    assert len(cup.called(cup.threads[0])) == 4


async def test_a_board_that_cannot_be_shown_does_not_silence_the_notice_that_says_so(club, cup):
    await cup.begin(3)
    club.env.inject_error("PATCH", f"/channels/{cup.hall.id}/messages/*", status=403, code=50013, times=None)
    await cup.play_round()
    assert "Attach Files" in cup.notice("Paused").content and cup.pinged("Paused") == {club.ana.id}


async def test_without_attach_files_the_board_goes_on_in_words(club, cup):
    await cup.begin(3)
    club.env.inject_error("PATCH", f"/channels/{cup.hall.id}/messages/*", status=403, code=50013)
    await club.radu.press("Join", cup.board)
    assert not cup.board.attachments and cup.threads and not cup.notices("Paused")


async def test_the_organiser_is_pinged_as_soon_as_the_bot_may_write_again(club, cup):
    await cup.create(start="in 11 min")
    await club.dan.press("Join", cup.board)
    deny_bot(club.env, cup.hall, send_messages=True)
    await club.wait(60)
    assert "Paused" in cup.board.content and not cup.notices("Paused")
    deny_bot(club.env, cup.hall)
    await club.env.settle()
    await club.ana.press("Resume", cup.notice("Paused"))
    assert "Check in now" in cup.board.content


@pytest.mark.logs_error
async def test_a_notice_that_discord_rejects_holds_up_nothing(club, cup):
    await cup.begin(3, rounds=1)
    club.env.inject_error("POST", f"/channels/{cup.hall.id}/messages", status=400, code=50035)
    await club.ana.slash("tournament pause")
    await club.ana.slash("tournament resume")
    assert cup.notices("The pause is over") and not cup.notices("Paused")


async def test_two_tournaments_with_like_names_that_start_together_keep_their_own_threads(club, cup):
    for name in ("Cupa de Crăciun A", "Cupa de Crăciun B"):
        await cup.create(name=name, start="in 5 min")
        for person in club.people[:3]:
            await person.slash("tournament join", tournament=name)
    await club.wait(301)
    assert await cup.rows("SELECT count(DISTINCT channel_id) FROM tables") == [(2,)] and len(cup.hall.threads) == 2
