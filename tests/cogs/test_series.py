"""A tournament that recurs."""

import json
from datetime import datetime, timedelta

import pytest

from bot.league.tournament.state import Stage
from bot.services.league import roster
from data import series
from tests.cogs.club import button, labels
from tests.cogs.simulator import emit_click
from tests.cogs.stored import tables_holding
from tests.cogs.test_forgetting import delete, export
from tests.cogs.test_seasons import clock
from tests.cogs.weekly import DAY, HOUR, ZONE, Weekly, calendar, holders, wall, weeks_on


@pytest.fixture
def cup(club):
    return Weekly(club)


async def skip(cup, person):
    return await person.press("Skip it", await person.press("Skip a date…", await cup.screen(person)))


async def stop(cup, person):
    return await person.press("Stop it", await person.press("Stop it…", await cup.screen(person)))


async def test_six_weeks_across_the_change_of_clocks_with_an_outage_over_one_start(club, cup):
    _ana, dan, mara, radu = everybody = club.people[:4]
    boss, role = club.add("Boss", manage_guild=True, manage_roles=True), club.guild.create_role("Campion")
    halloween = datetime(wall(clock(club)).year + 1, 10, 31, 12, tzinfo=ZONE)
    change = halloween - timedelta((halloween.weekday() + 1) % 7)  # the month's last Sunday
    await cup.sleep_until(int((change - timedelta(days=18)).timestamp()))
    first = await cup.found()
    fridays = [weeks_on(first, week) for week in range(7)]
    assert f"{wall(first):%A %H:%M}" == "Friday 21:00" and fridays[3] - fridays[2] == 7 * DAY + HOUR
    await boss.slash("settings champion", role=role, series="Cupa")
    for person in (dan, radu):
        await person.press("Ping me each time", cup.board)

    points, winners = dict.fromkeys(everybody, 0), []
    for number, week in enumerate((0, 1, 2, 4, 5), 1):
        edition = await cup.latest()
        assert edition.terms.name == f"Cupa #{number}" and f"Cupa #{number}" in cup.board.content.replace("\\", "")
        await cup.sign_up(everybody)
        if week == 4:  # down from an hour before the fourth Friday's start until the next morning
            assert edition.terms.starts_at == fridays[3]
            await cup.sleep_until(fridays[3] - HOUR)
            await cup.sleep_until(fridays[3] + 12 * HOUR)
            assert f"<t:{fridays[4]}:F>" in cup.notice("I was down").content
            assert cup.pinged("I was down") == {person.id for person in everybody}
        assert calendar(club) == [(f"Cupa #{number}", fridays[week])]
        winners.append(await cup.play(everybody))
        assert holders(club, role) == winners[-1:]
        assert cup.pinged("Sign-up is open. It starts") == ({dan.id, radu.id} if week < 2 else {dan.id})
        if week == 1:
            await radu.press("Stop pinging me", cup.notice("Sign-up is open. It starts"))
        (table,) = (await cup.state(edition.id)).pairings
        for person in everybody:
            points[person] += 1 + sum(other.place > table.result_of(person.id).place for other in table.results)

    assert await cup.date() == fridays[6] and len(cup.hall.pinned_messages()) == 1
    shown = (await cup.screen(mara)).content
    assert "After 5 editions" in shown and f"Champion:** <@{winners[-1].id}>" in shown
    for person in everybody:
        line = next(line for line in shown.splitlines() if person.actor.user.global_name in line)
        wins = winners.count(person)
        assert line.endswith(f"**{points[person]}** pts · played 5" + f" · 🏆\u00a0{wins}" * bool(wins))


async def test_the_preview_names_the_dates_and_nothing_runs_until_it_is_announced(club, cup):
    preview = await club.ana.slash("tournament create", name="Cupa", start="vineri la 21", repeat="weekly")
    first = (await cup.state()).terms.starts_at
    assert "Every Friday at 21:00 (Bucharest)" in preview.content
    assert f"<t:{weeks_on(first)}:f> and <t:{weeks_on(first, 2)}:f>" in preview.content
    assert "can't find that series" in (await cup.screen(club.ana)).content
    for terms, words in (
        ({"repeat": "weekly"}, "needs a `start`"),
        ({"start": "every day at 21"}, "one edition a week or one a month"),
        ({"start": "every Friday at 21", "format": "league"}, "longer than the time until the next"),
    ):
        assert words in (await club.ana.slash("tournament create", name="Cupa", **terms)).content


async def test_it_stops_after_three_that_nobody_came_to_and_can_be_started_again(club, cup):
    await cup.found()
    for came in (0, 3, 0, 1, 0):
        assert not cup.notices("series has stopped")
        await cup.sign_up(club.people[:came])
        await cup.play(club.people[:came])
    assert cup.pinged("too few came to three editions") == {club.ana.id}
    await cup.sleep_until(clock(club) + 20 * DAY)
    assert (await cup.latest()).terms.name == "Cupa #5" and not calendar(club)
    assert "Only the organiser" in (await club.dan.press("Start it again", cup.notice("series has stopped"))).content
    assert "After 1 edition" in (await club.ana.press("Start it again", cup.notice("series has stopped"))).content
    assert "running already" in (await club.ana.press("Start it again", cup.notice("series has stopped"))).content
    assert 0 < await cup.date() - clock(club) <= 7 * DAY + 2 * HOUR
    await cup.play([])
    assert (await cup.latest()).terms.name == "Cupa #7"


async def test_a_skip_moves_the_edition_by_one_date_however_often_it_is_pressed(club, cup):
    first = await cup.found()
    await cup.sign_up([club.dan])
    await cup.screen(club.dan)
    assert "Skip a date…" not in labels(club.dan.private)
    await club.ana.press("Skip a date…", await cup.screen(club.ana))
    sure = button(club.ana.private, "Skip it").custom_id
    for person in (club.dan, club.ana, club.ana):
        answer = emit_click(club.env, person.actor, cup.board, sure)
        await club.env.settle()
    assert "nothing was skipped" in answer.response.content
    assert await cup.date() == weeks_on(first) and calendar(club) == [("Cupa #1", weeks_on(first))]
    assert cup.pinged("The series skips") == {club.dan.id} and (await cup.latest()).active == (club.dan.id,)

    # An edit undoes it, and costs no later date.
    assert "holds for one edition" in (await club.ana.slash("tournament edit", start=f"<t:{first + HOUR}>")).content
    await cup.play([])
    assert await cup.date() == weeks_on(first)


async def test_while_one_is_played_a_skip_and_a_change_are_for_those_after_it(club, cup):
    first = await cup.found()
    await cup.sign_up(club.people)
    await cup.come(club.people)
    await skip(cup, club.ana)
    assert "after **Cupa" in (await club.ana.slash("tournament editions", clock=30, name="Marea")).content
    assert ((await cup.latest()).terms.clock, (await cup.latest()).terms.name) == (60, "Cupa #1")
    await cup.play_round()
    await club.wait(120)
    terms = (await cup.latest()).terms
    assert (terms.name, terms.clock, terms.starts_at) == ("Marea #2", 30, weeks_on(first, 2))


async def test_new_terms_hold_from_the_announced_edition_on_and_an_edit_for_one_only(club, cup):
    role = club.guild.create_role("Jucători", mentionable=True)
    await cup.found()
    await cup.sign_up([club.dan])
    assert "Only the organiser" in (await club.dan.slash("tournament editions", rounds=2)).content
    assert "changes nothing" in (await club.ana.slash("tournament editions", rounds=1)).content
    assert "this command moves one" in (await club.ana.slash("tournament edit", start="every Sunday 19")).content
    await club.ana.slash("tournament editions", start="duminică la 19", rounds=2, role=role)
    sunday = await cup.date()
    assert "Every Sunday at 19:00" in cup.board.content and cup.pinged("start has moved") == {club.dan.id}
    await club.ana.slash("tournament edit", rounds=5)
    await cup.play([])
    terms = (await cup.latest()).terms
    assert (terms.rounds, terms.starts_at) == (2, weeks_on(sunday)) and cup.pinged("Organised by") == {role.id}
    await club.ana.slash("tournament editions", repeat="monthly")
    assert "Sunday of each month at 19:00" in cup.board.content and await cup.date() == weeks_on(sunday)


async def test_a_cancelled_edition_is_followed_by_the_next_unless_the_series_is_stopped(club, cup):
    first = await cup.found()
    question = await club.ana.slash("tournament cancel")
    assert "the series goes on" in question.content
    await club.ana.press("Yes, cancel it", question)
    await club.restart(down_for=130)
    assert await cup.date() == weeks_on(first)
    stopped = await stop(cup, club.ana)
    assert "still takes place" in stopped.content and "last edition of its series" in cup.board.content
    await club.ana.press("Yes, cancel it", await club.ana.press("Cancel that too…", stopped))
    await club.wait(300)
    assert (await cup.latest()).stage is Stage.CANCELLED and not calendar(club)
    assert "has stopped" in (await club.ana.slash("tournament editions", rounds=2)).content


async def test_weeks_of_downtime_leave_one_edition_and_no_backlog(club, cup):
    first = await cup.found()
    await cup.sleep_until(weeks_on(first, 4) + DAY)
    assert await cup.rows("SELECT name FROM tournaments") == [("Cupa #1",)]
    assert await cup.date() == weeks_on(first, 5) and len(cup.notices("I was down")) == 1
    # Played by hand just before that date, it takes the date's place.
    await cup.sign_up(club.people)
    await cup.sleep_until(weeks_on(first, 5) - 2 * HOUR)
    await club.ana.press("Start now", await club.ana.press("Start", cup.board))
    for person in club.people:
        await person.press("Check in", cup.board)
    await cup.play_round()
    await club.wait(120)
    assert await cup.date() == weeks_on(first, 6)


async def test_an_edition_that_is_held_up_does_not_hold_up_the_next(club, cup):
    first = await cup.found()
    await cup.sign_up(club.people)
    await cup.come(club.people)
    await club.ana.slash("tournament pause")
    await cup.sleep_until(weeks_on(first) - 2 * DAY - 60)
    assert (await cup.latest()).id == 1
    await club.wait(60)
    assert await cup.date() == weeks_on(first)
    await club.ana.press("Yes, cancel it", await club.ana.slash("tournament cancel", tournament="#1"))
    await club.wait(300)
    assert (await cup.latest()).id == 2


async def test_a_ban_stops_the_pings_and_an_organisers_stops_the_series_until_a_moderator_takes_over(club, cup):
    mod = club.add("Mod", manage_messages=True)
    await cup.found()
    for person in (club.dan, club.mara):
        await person.press("Ping me each time", cup.board)
    for person in (club.ana, club.dan, club.radu):
        await mod.slash("moderate ban", member=person.actor)
    assert "banned" in (await club.radu.press("Ping me each time", cup.board)).content
    await cup.play([])
    assert "banned" in (await club.ana.press("Start it again", cup.notice("can't run it now"))).content
    await mod.press("Start it again", cup.notice("can't run it now"))
    assert (await cup.latest()).organiser == mod.id and cup.pinged("Sign-up is open. It starts") == {club.mara.id}


async def test_it_stops_where_remi_is_no_longer_played(club, cup):
    boss, other = club.add("Boss", manage_guild=True), club.guild.create_text_channel("alt")
    await cup.found()
    await boss.slash("settings channels")
    emit_click(club.env, boss.actor, boss.private, "1:channels:0:0", [str(other.id)])
    await club.env.settle()
    await cup.play([])
    assert cup.pinged("no longer played in its channel") == {club.ana.id}


async def test_it_goes_on_without_an_organiser_and_a_follower_who_have_their_data_deleted(club, cup):
    await cup.found(name="Cupa Zamfirei")
    for person in (club.ana, club.dan):
        await person.press("Ping me each time", cup.board)
    await cup.sign_up(club.people)
    await cup.play(club.people)
    assert "Series that ping you: **1**" in (await club.ana.type("privacy")).content
    held = json.loads(await export(club.ana))
    assert [row["series"] for row in held["series_followed"] + held["series_points"]] == ["Cupa Zamfirei"] * 2
    await delete(club.ana)
    assert not tables_holding(club.settings.db, club.ana.id, "Zamfirei") and calendar(club)[0][0] == "Tournament 2"
    await cup.play([])
    assert cup.pinged("Sign-up is open. It starts") == {club.dan.id}
    shown = (await cup.screen(club.dan)).content
    assert "Series 1" in shown and "Unknown player" in shown


async def test_a_command_asks_which_series_is_meant(club, cup):
    await cup.found()
    await cup.found(name="Marea", start="ultima duminică din lună la 19")
    assert "Several series" in (await cup.screen(club.dan)).content
    choices = await club.dan.actor.autocomplete(cup.hall, "tournament series", "series", "mar")
    assert [choice["name"] for choice in choices] == ["#2 Marea"]
    assert "last Sunday of each month" in (await club.dan.slash("tournament series", series="#2")).content


async def test_a_monthly_league_is_drawn_on_its_date_and_the_next_is_announced_while_it_is_played(club, cup):
    first = await cup.found(start="lunar pe 15 la 20", format="league", rounds=4)
    await cup.sign_up(club.people)
    await cup.sleep_until(first - 5)
    await club.wait(10)
    assert (await cup.latest()).stage is Stage.PLAYING
    await cup.sleep_until(first + 30 * DAY)
    assert f"{wall(await cup.date()):%d %H:%M}" == "15 20:00" and await cup.date() > first
    assert (await cup.state()).stage is Stage.PLAYING and len(cup.hall.pinned_messages()) == 2


async def test_long_standings_have_pages_and_always_ones_own_line(club, cup):
    await cup.found(name="_" * 60)
    async with club.env.bot.tables.database.transaction() as transaction:
        members = [*((number, f"{number}" + "_" * 30) for number in range(1, 15)), (club.dan.id, "Dan")]
        players = [await roster.enrol(transaction, club.guild.id, *member) for member in members]
        await series.put_points(transaction, 1, 1, [(player, n + 1, 15 - n) for n, player in enumerate(players)])
    first = await cup.screen(club.dan)
    assert first.content.count("· played 1") == 11 and "15\\. **Dan**: **1** pt " in first.content
    assert (await club.dan.press("Next", first)).content.count("· played 1") == 5


async def test_it_stops_with_its_channel(club, cup):
    await cup.found()
    club.channel = club.guild.create_text_channel("alt")
    club.env.backend.delete_channel(cup.hall.id)
    await club.env.settle()
    await club.wait(130)
    assert "its channel was deleted" in (await cup.screen(club.ana)).content and not calendar(club)
    assert not labels(club.ana.private)


async def test_a_new_hour_alone_keeps_the_days(club, cup):
    first = await cup.found(start="sâmbetele la 9 seara")
    await skip(cup, club.ana)
    assert "`08:00` or `20:00`" in (await club.ana.slash("tournament editions", start="la 8")).content
    assert "Every Saturday at 20:00" in (await club.ana.slash("tournament editions", start="la 8 seara")).content
    assert await cup.date() == weeks_on(first) - HOUR
    for start in (f"{wall(first + DAY):%d.%m} 19:00", f"pe {wall(first + DAY).day} la 18", f"<t:{first + DAY}>"):
        assert "Every Sunday" in (await club.ana.slash("tournament editions", start=start)).content
