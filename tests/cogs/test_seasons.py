"""Seasons, ratings and cards, as members and managers meet them."""

import csv
import io
from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.app import now
from bot.league.months import month_of, month_start
from bot.services.league import books
from bot.table.state import Member
from tests.cogs.club import labels, shows
from tests.league.samples import ZONE, at, finished, record

LONG_RUN = "r1 r2 r3 r4 r5 r6 r7 r8 r9 r10 r11 r12 r13 r1"
DAY = 24 * 60 * 60


def clock(club):
    with club.env.time_context():
        return int(now())


def seconds_left(club):
    return month_start(month_of(clock(club), ZONE) + 1, ZONE) - clock(club)


async def stored_matches(club, *orders, **facts):
    """Each order is the people of a match, the winner first. Returns the number of the last."""
    members = [
        [p if isinstance(p, Member) else Member(p.id, p.actor.user.global_name) for p in order] for order in orders
    ]
    tables = [finished(*seated, guild_id=club.guild.id, channel_id=club.channel.id, **facts) for seated in members]
    return (await record(club.env.bot.tables.database, clock(club), *tables)).id


async def ana_wins(club):
    await club.start_stacked(LONG_RUN, "", stock="J", hands=1, ranked=True)
    await club.ana.play(f"draw; {LONG_RUN}; throw J")
    return club.posts[-1]


async def told(person, command="standings", **given):
    """The picture's alt text."""
    return (await person.slash(f"season {command}", **given)).attachments[0].description


def podiums(club):
    return [message for message in club.posts if shows(message, "podium.png")]


async def test_a_ranked_match_reaches_the_sheet_the_result_the_standings_and_the_card_once(club):
    result = await ana_wins(club)
    assert "Ratings: Ana 1541? (+41) · Dan 1459? (−41)" in club.sheets[-1].content
    assert "3 points for the season · rating 1541? (+41)" in result.content
    assert f"Ranked match {(await club.table()).id}" in result.content

    await club.restart()
    assert "rating 1459? (−41)" in (await club.dan.press("Scores", result)).content
    board = await club.dan.press("Standings", result)
    text = (await club.dan.press("As text", board)).content
    assert "1 · Ana: 3 points, won 1 of 1, rating 1541?\n2 · **Dan**: 0 points, won 0 of 1, rating 1459?" in text

    card = await club.dan.type("profile", member=club.ana.actor)
    best = (await club.table()).match.totals[0]
    for fact in ("Provisional rating: 1541?", "place 1, 3 points", "First: 1", "Hands won: 1 of 1", "opened: 100%"):
        assert fact in card.attachments[0].description
    for fact in ("on turn: 2", f"Best hand: {best}", "Joker closes: 1", "Against Dan: 1 ahead, 0 level, 0 behind"):
        assert fact in card.attachments[0].description
    await club.dan.press("Show everybody", card)
    assert shows(club.posts[-1], "profile.png")
    own = await club.dan.press("As text", await club.dan.type("profile"))
    assert "second\\: 1" in own.content and "Against" not in own.content


@pytest.mark.logs_error
async def test_a_result_that_cannot_be_saved_with_its_table_is_not_written_until_it_can(club):
    await club.start_stacked(LONG_RUN, "", stock="J", hands=1, ranked=True)
    await club.ana.type("draw")
    full = "CREATE TRIGGER full BEFORE UPDATE OF state ON tables WHEN EXISTS (SELECT 1 FROM results)"
    for change, board in (
        (f"{full} BEGIN SELECT raise(ABORT, 'full'); END", "Nobody"),
        ("DROP TRIGGER full", "1 of 1"),
    ):
        async with club.env.bot.tables.database.transaction() as transaction:
            await transaction.execute(change)
        await club.ana.play(f"{LONG_RUN}; throw J")
        assert board in await told(club.ana)


async def test_the_result_says_when_the_daily_limit_applies(club):
    await stored_matches(club, *[(club.dan, club.ana)] * 3)
    assert "only the first 3 matches a day between the same players" in (await ana_wins(club)).content
    assert "Ratings" not in club.sheets[-1].content
    assert "Ana: 0 points, won 0 of 3" in await told(club.ana)


async def test_a_match_ended_by_vote_counts_for_nobody_and_an_empty_league_answers_plainly(club):
    await club.start(ranked=True)
    await club.ana.type("end")
    await club.dan.type("end")
    assert "counts for nobody" in club.posts[-1].content
    assert await told(club.ana) == await told(club.ana, "ratings") == "Nobody is on this board yet."
    assert "No season or tournament has finished" in (await club.ana.slash("season history")).content
    assert "Dan has no ranked match" in (await club.ana.type("profile", member=club.dan.actor)).content
    for season in ("2", "0", "²", "9" * 30, "'; DROP TABLE seasons"):
        assert "no such season" in (await club.ana.slash("season standings", season=season)).content
    assert (await (await club.ana.slash("season export")).attachments[0].read()).count(b"\n") == 1


async def test_standings_are_paged_and_every_page_has_the_askers_row(club):
    await stored_matches(club, *[(Member(number, f"P{number}"), club.ana) for number in range(1, 26)])
    page = await club.ana.press("As text", await club.ana.slash("season standings"))
    assert labels(club.ana.private)[:2] == ["Next", "My page"]
    seen = []
    for number, size in enumerate((10, 10, 5), 1):
        rows = [line for line in page.content.splitlines() if "won" in line]
        assert (len(rows), f"{number} / 3" in page.content) == (size + 1, True)
        assert rows[-1].startswith("26 · **Ana**: 0 points, won 0 of 25")
        seen += rows[:-1]
        page = await club.ana.press("Next" if number < 3 else "Ratings", page)
    assert len(set(seen)) == 25
    assert "1 · **Ana**: rating" in page.content
    await club.ana.press("Show everybody", await club.ana.slash("season standings"))
    assert "26 · Ana" in club.posts[-1].attachments[0].description
    assert "Ana" not in (await club.dan.press("See it yourself", club.posts[-1])).attachments[0].description


async def test_a_season_ends_at_the_servers_midnight_with_its_podium_and_stays_readable(club):
    await stored_matches(club, (club.mara, club.ana, club.dan, club.radu))
    name = f"{datetime.fromtimestamp(clock(club), ZONE):%B %Y}"
    await club.restart(down_for=seconds_left(club) - 60)
    assert podiums(club) == []
    await club.wait(61)
    assert (
        podiums(club)[0].content == f"## {name} is over\n🥇 **Mara** 3 points\n🥈 **Ana** 2 points\n🥉 **Dan** 1 point"
    )
    assert await told(club.ana) == "Nobody is on this board yet."
    assert f"**{name}** 🥇 Mara" in (await club.ana.slash("season history")).content
    choices = await club.ana.actor.autocomplete(club.channel, "season standings", "season", name[:4])
    assert [choice["value"] for choice in choices] == ["1"]
    for season in ("1", name.upper()):
        assert (await told(club.ana, season=season)).startswith("1 · Mara: 3 points")
    assert "Mara" in (await club.ana.press("Final standings", podiums(club)[0])).attachments[0].description


async def test_a_season_that_ended_while_the_bot_was_down_is_announced_once_even_if_discord_fails_at_first(club):
    await stored_matches(club, (club.ana, club.dan))
    club.env.inject_error("POST", "/channels/*/messages", status=503, times=1)
    await club.restart(down_for=seconds_left(club) + 40 * DAY)
    assert podiums(club) == []
    await club.wait(11)
    await club.restart()
    assert len(podiums(club)) == 1
    assert f"{datetime.fromtimestamp(clock(club), ZONE):%B %Y}" in (await club.ana.slash("season standings")).content


async def test_a_season_follows_a_change_of_time_zone_and_is_announced_elsewhere_if_its_channel_is_closed(club):
    boss, other = club.add("Boss", manage_guild=True), club.guild.create_text_channel("other")
    await stored_matches(club, (club.ana, club.dan))
    with club.env.time_context():
        await club.env.bot.cogs["Hall"].servers.change(club.guild.id, lambda s: replace(s, channels=(other.id,)))
    await club.restart(down_for=seconds_left(club) - 3600)
    club.env.inject_error("POST", f"/channels/{club.channel.id}/messages", status=403, code=50013)
    await boss.slash("settings timezone", zone="Asia/Tokyo")
    await club.wait(1)
    assert [shows(message, "podium.png") for message in other.history()] == [True]
    assert f"<t:{at('2026-02-01', ZoneInfo('Asia/Tokyo')) - 1}:D>" in (await club.ana.slash("season history")).content


async def test_a_manager_starts_names_and_ends_seasons_by_hand_and_nobody_else_can(club):
    boss = club.add("Boss", manage_guild=True)
    for command, given in {"start": {}, "end": {}, "monthly": {}, "rename": {"name": "x"}}.items():
        assert "Manage Server" in (await club.ana.slash(f"season {command}", **given)).content
    await boss.slash("season start", name="Cupa *iernii*")
    assert "**Cupa \\*iernii\\*** has begun" in club.posts[-1].content
    await stored_matches(club, (club.ana, club.dan))
    await club.restart(down_for=seconds_left(club) + 1)
    assert "blank" in (await boss.slash("season rename", name="\u200b")).content
    await boss.slash("season rename", name="Iarna")
    assert podiums(club) == []

    club.env.inject_error("POST", "/channels/*/messages", status=400, code=200000, times=1)
    await boss.slash("season end")
    await club.wait(1)
    assert "Season 1 is over\n🥇 **Unknown player** 3 points" in podiums(club)[0].content
    assert "No season is running" in (await boss.slash("season end")).content
    assert "No season is running, so it earns no points" in (await ana_wins(club)).content
    assert "Ana: 3 points, won 1 of 1" in await told(club.ana, season="iarna")
    assert "rating 1576?, 2 matches" in await told(club.ana, "ratings")

    await boss.slash("season monthly")
    await stored_matches(club, (club.dan, club.mara))
    await boss.slash("season start")
    await club.wait(1)
    assert "🥇 **Dan**" in podiums(club)[1].content
    assert "Season 3" in (await club.ana.slash("season standings")).content


async def test_a_manager_voids_a_match_with_a_reason_and_the_boards_are_recomputed(club):
    boss = club.add("Boss", manage_guild=True)
    number = await stored_matches(club, (club.ana, club.dan))
    await stored_matches(club, (club.dan, club.ana))
    foreign = (await record(club.env.bot.tables.database, clock(club), finished(Member(1, "A"), Member(2, "B")))).id
    choices = await boss.actor.autocomplete(club.channel, "season void", "match", "ana, dan")
    assert [choice["value"] for choice in choices] == [number]
    assert "Manage Server" in (await club.dan.slash("season void", match=number, reason="no")).content
    assert "no ranked match" in (await boss.slash("season void", match=foreign, reason="no")).content
    assert "Give a reason" in (await boss.slash("season void", match=number, reason=" ")).content

    await boss.slash("season void", match=number, reason="Ana saw *his* rack")
    assert f"**Boss** voided ranked match {number}: Ana saw \\*his\\* rack" in club.posts[-1].content
    await club.wait(1)
    board = "1 · Dan: 3 points, won 1 of 1, rating 1541?; 2 · Ana: 0 points, won 0 of 1, rating 1459?"
    assert await told(club.ana) == board
    assert "already counts for nobody" in (await boss.slash("season void", match=number, reason="again")).content
    changes = (await club.mara.slash("season changes")).content
    assert f"Match {number}, voided by Boss" in changes and "his" in changes and "again" not in changes


async def test_the_history_lists_tournaments_too_and_pages_the_longest_names(club):
    podium = [(place, Member(place, "_" * 32)) for place in (1, 2, 3)]
    async with club.env.bot.tables.database.transaction() as transaction:
        for number in range(6):
            await books.record_tournament(transaction, club.guild.id, f"{number}{'*' * 49}", podium, 1000 + number)
    page = await club.ana.slash("season history")
    assert page.content.startswith("**Champions**\n**5") and page.content.endswith("1 / 2")
    assert page.content.count("🥉") == page.content.count("Tournament") == 5
    assert "**0" in (await club.ana.press("Next", page)).content


async def test_the_export_keeps_diacritics_formulas_and_ids_as_text(club):
    await stored_matches(club, (Member(1234567890123456789, "=1+1"), Member(7, "Ștefan Țuțu"), club.ana))
    content = await (await club.radu.slash("season export")).attachments[0].read()
    assert content.startswith(b"\xef\xbb\xbf")
    assert list(csv.reader(io.StringIO(content.decode("utf-8-sig"))))[:3] == [
        ["Place", "Player", "Discord ID", "Points", "Played", "Won", "Rating"],
        ["1", "'=1+1", "'1234567890123456789", "3", "1", "1", "1583"],
        ["2", "Ștefan Țuțu", "'7", "1.5", "1", "0", "1500"],
    ]
