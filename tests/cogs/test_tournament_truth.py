"""What a tournament says and records is so, and no stray tap does harm."""

import csv
import io

import pytest

from bot.league.tournament.state import Stage
from tests.cogs.cup import Cup

POINTS = (
    "SELECT member_id, points, mu < 1500 FROM players JOIN standings ON standings.player_id = id"
    " JOIN ratings USING (player_id)"
)


@pytest.fixture
def cup(club):
    return Cup(club)


async def correct(by, player, place, **more):
    return (await by.slash("tournament correct", player=player.actor, place=place, reason="appeal", **more)).content


def place_of(message, label):
    """Its row from the top and from the bottom, each with its column."""
    rows = [[item["label"] for item in row["components"]] for row in message.components]
    (found,) = (
        {(n, row.index(label)), (n - len(rows), row.index(label))} for n, row in enumerate(rows) if label in row
    )
    return found


async def test_no_shows_earn_nothing_in_the_season_and_a_correction_lifts_none_of_them(club, cup):
    await cup.begin(4, rounds=1)
    (thread,) = cup.threads
    winner, second, *missing = cup.called(thread)
    await cup.ready(thread, missing)
    await club.wait(180)
    await cup.close(thread, winner)
    nothing = {(person.id, 0, True) for person in missing}
    assert set(await cup.rows(POINTS)) == {(winner.id, 3, False), (second.id, 2, False), *nothing}
    assert cup.pinged(" wins ") == {winner.id, second.id}
    assert "and in the season" in await correct(club.add("Boss", manage_guild=True), winner, 4)
    assert set(await cup.rows(POINTS)) == {(winner.id, 0, True), (second.id, 3, False), *nothing}
    assert cup.pinged("changed the podium") == {second.id}


async def test_a_play_off_decides_who_goes_on_and_stays_out_of_the_season(club, cup):
    await cup.begin(6, format="knockout")
    thread = cup.threads[0]
    await cup.close(thread, (await cup.ready(thread))[0])
    before, play_off = await cup.rows(POINTS), cup.threads[-1]
    assert "play-off" in cup.lobby(play_off).content
    await cup.close(play_off, (await cup.ready(play_off))[0])
    assert any("only decides who goes on" in message.content for message in play_off.history())
    assert await cup.rows(POINTS) == before and len(before) == 3


async def test_a_voided_final_is_marked_everywhere_and_a_correction_crowns_another(club, cup):
    await cup.begin(3, format="knockout")
    _, second, _ = cup.called(cup.threads[0])
    await cup.play_round()
    boss = club.add("Boss", manage_guild=True)
    await boss.slash("season void", match=(await cup.state()).pairings[0].table_id, reason="cheating")
    standings, export = await boss.slash("tournament standings"), await boss.slash("tournament export")
    for message in (cup.board, cup.notice("Void in the season"), standings, export):
        assert "Void in the season: Final" in message.content and "tournament correct" in message.content
    assert "(void)" in standings.attachments[0].description
    rows = csv.DictReader(io.StringIO((await export.attachments[0].read()).decode("utf-8-sig")))
    assert [row["void in the season"] for row in rows] == ["1"] * 3
    assert "this match is void" in await correct(boss, second, 1)
    assert f"🥇 <@{second.id}>" in cup.notice("changed the podium").content


async def test_a_correction_says_what_it_really_changed(club, cup):
    await cup.begin(3, rounds=2)
    _, second, third = cup.called(cup.threads[0])
    await cup.play_round()
    boss = club.add("Boss", manage_guild=True)
    assert "only the reason is new" in await correct(boss, second, 2)
    assert "has these already" in await correct(boss, second, 2, score=10)
    assert await cup.rows("SELECT place FROM placings ORDER BY seat") == [(1,), (2,), (2,)]
    assert "only if a manager" in await correct(club.ana, third, 1, shared=True)
    assert "Now the season has it too" in await correct(boss, third, 1)
    assert await cup.rows("SELECT place FROM placings ORDER BY seat") == [(1,), (3,), (1,)]
    await club.wait(120)
    await cup.ready(cup.threads[0], missing=[second, third])
    await club.wait(180)
    assert "isn't in the season" in await correct(boss, second, 2)


async def test_a_new_name_is_on_the_overview_at_once_and_stays_in_the_season(club, cup):
    await cup.begin(3, rounds=1)
    club.env.backend.get_user(club.dan.id).global_name = "Costel"
    (thread,) = cup.threads
    people = await cup.ready(thread)
    assert "Costel" in cup.board.attachments[0].description
    await cup.close(thread, people[0])
    assert await cup.rows(f"SELECT name FROM players WHERE member_id = {club.dan.id}") == [("Costel",)]


@pytest.mark.parametrize("down_from", [0, 55 * 60])
async def test_a_start_missed_by_hours_pings_only_the_organiser_and_keeps_the_sign_ups(club, cup, down_from):
    await cup.create(start="in 1h")
    for person in club.people:
        await person.press("Join", cup.board)
    await club.wait(down_from)
    calls = len(cup.notices("Check in to keep"))
    await club.restart(down_for=8 * 3600)
    await club.wait(3600)
    assert cup.pinged("Postponed") == {club.ana.id} and len(cup.notices("Check in to keep")) == calls
    assert "Postponed" in cup.board.content and "Players (4 of" in cup.board.content
    await club.ana.slash("tournament edit", start="in 2h")
    assert len(cup.pinged("start has moved")) == 4


async def test_a_cooldown_on_threads_is_told_once_and_costs_no_time(club, cup):
    club.env.inject_error("POST", "/channels/*/threads", status=429, times=40)
    await cup.begin(3, minutes=30)
    await club.wait(330)
    assert len(cup.pinged("making me wait")) == 3 and len(cup.notices("making me wait")) == 1
    await club.wait(70)
    assert len(cup.threads) == 1 and not cup.notices("Paused")
    assert (await cup.state()).due > club.env.now().timestamp() + 28 * 60


async def test_a_member_whose_thread_meets_a_cooldown_is_told_so(club):
    club.env.inject_error("POST", "/channels/*/threads", status=429)
    assert "for a few minutes" in (await club.ana.type("new", slow=3600)).content


async def test_directions_work_for_a_paused_a_removed_and_a_returning_player(club, cup):
    await cup.begin(3)
    (thread,) = cup.threads
    with cup.at(thread):
        assert "pressed Ready" in (await club.dan.type("draw")).content
    starter, *_ = await cup.ready(thread)
    await club.ana.slash("tournament pause")
    with cup.at(thread):
        assert "paused with its tournament" in (await starter.play("close y12")).content
    await club.ana.slash("tournament resume")
    for _ in range(2):  # the second time only shows the button again
        removal = await club.ana.slash("tournament remove", player=club.dan.actor)
    with cup.at(thread):
        assert "out of this tournament" in (await club.dan.type("draw")).content
    await club.ana.press("Let them back in", removal)
    assert cup.pinged("has been undone") == {club.dan.id}
    question = await club.mara.slash("tournament leave")
    assert "is a forfeit" in question.content
    await club.mara.press("Drop out", question)
    await club.mara.slash("tournament join")
    for person in (club.dan, club.mara):
        assert "You have left your seat" in (await person.slash("tournament status")).content
        with cup.at(thread):
            await person.type("join")
        assert "You play in" in (await person.slash("tournament status")).content


async def test_an_export_names_the_new_tournament_and_offers_the_last(club, cup):
    await cup.begin(3, rounds=1, name="Iarna")
    await cup.play_round()
    await cup.create(name="Vara")
    answer = await club.dan.slash("tournament export")
    assert answer.content.startswith("**Vara**") and "**Iarna**" in answer.content
    await club.dan.press("Export", answer)
    assert club.dan.private.attachments[0].filename == "tournament-1.csv"


async def test_a_second_tap_in_the_same_place_never_drops_out_cancels_or_leaves_anybody_out(club, cup):
    async def asks(label, sure):
        status = await club.ana.slash("tournament status")
        tapped = place_of(status, label)
        assert tapped.isdisjoint(place_of(await club.ana.press(label, status), sure))

    await cup.create()
    for person in club.people:
        await person.press("Join", cup.board)
    await asks("Withdraw", "Drop out")
    await asks("Cancel it", "Yes, cancel it")
    await club.ana.press("Start", cup.board)
    for person in club.people[:3]:
        await person.press("Check in", cup.board)
    await asks("Start now", "Start now")
    assert "Radu" in club.ana.private.content and (await cup.state()).stage is Stage.CHECK_IN
    assert "hadn't checked in: Radu" in (await club.ana.slash("tournament start")).content
    await cup.play_round()
    paused = await club.ana.slash("tournament pause")
    resume = place_of(paused, "Resume")
    assert resume.isdisjoint(place_of(await club.ana.press("Resume", paused), "Skip the break"))


@pytest.mark.parametrize(("limit", "words"), [(4, "signs you up again"), (3, "goes to the next in line")])
async def test_a_typed_leave_before_the_start_acts_and_says_how_to_come_back(club, cup, limit, words):
    await cup.create(limit=limit)
    for person in club.people[:3]:
        await person.press("Join", cup.board)
    assert words in (await club.dan.slash("tournament leave")).content and "Players (2 of" in cup.board.content
