"""One account of a result on every screen, through voids and corrections, and seasons that are ended and reopened."""

import pytest

from bot.table.state import Member
from tests.cogs import gallery
from tests.cogs.club import labels, options
from tests.cogs.cup import Cup
from tests.cogs.simulator import emit_click
from tests.cogs.test_ranked import ana_leads
from tests.cogs.test_seasons import LONG_RUN, ana_wins, podiums, seconds_left, stored_matches, told


@pytest.fixture
def boss(club):
    return club.add("Boss", manage_guild=True)


def result_in(channel):
    (result,) = [m for m in channel.history() if "Scores" in labels(m) and m.content.startswith("##")]
    return result


async def history(person):
    return (await person.type("history")).content


async def end_of_replay(person, sheet):
    await person.press("Replay", sheet)
    return (await person.press("Last", person.private)).content


async def test_a_leader_who_left_has_lost_on_every_screen(club, boss):
    await ana_leads(club)
    await club.ana.type("leave")
    await club.dan.press("Claim the win")
    await club.dan.press("Claim the win", club.dan.private)
    number = (await club.table()).id
    assert "Dan wins the match" in result_in(club.channel).content
    listed = await history(club.mara)
    for account in (listed, await end_of_replay(club.mara, club.sheets[-1])):
        assert "🥇 Dan **−" in account and "** (left)" in account and f"Ranked match {number}" in account
    assert ":t>" in listed
    await club.mara.type("history")
    assert options(club.mara.private)[0].startswith("1. Dan")
    (choice,) = await boss.actor.autocomplete(club.channel, "season void", "match", "")
    assert choice["name"].startswith(f"{number} · ") and choice["name"].endswith("🥇 Dan, Ana")


async def test_a_match_that_was_ended_early_has_no_winner_in_the_history(club):
    await ana_leads(club)
    await club.ana.type("end")
    await club.dan.type("end")
    listed = await history(club.ana)
    assert "ended early" in listed and "🥇" not in listed


async def test_a_void_reaches_everything_that_shows_the_match(club, boss):
    bar = await gallery.channel(club, "bar")
    await club.start_stacked(LONG_RUN, "", stock="J", hands=1, ranked=True)
    await gallery.watch(club.ana, bar)
    await club.ana.play(f"draw; {LONG_RUN}; throw J")
    await club.wait(3)
    assert "Ana wins" in gallery.mirror(bar).content
    await club.restart()
    await boss.slash("season void", match=(await club.table()).id, reason="a test")
    await club.wait(3)
    for shown in (result_in(club.channel), gallery.mirror(bar)):
        assert "was voided" in shown.content and "🥇" not in shown.content and "1541" not in shown.content
    assert "voided" in club.sheets[-1].content and "1541" not in club.sheets[-1].content
    assert "voided" in (await club.dan.press("Scores", result_in(club.channel))).content
    for account in (await history(club.dan), await end_of_replay(club.dan, club.sheets[-1])):
        assert "· voided" in account and "🥇" not in account


async def test_a_correction_redraws_the_result_and_says_whether_the_season_follows(club, boss):
    cup = Cup(club)
    await cup.begin(3, rounds=1)
    (thread,) = cup.threads
    loser = cup.called(thread)[1]
    name = loser.actor.user.global_name
    await cup.play_round()
    await club.ana.slash("tournament correct", player=loser.actor, place=1, reason="a miscount")
    assert f"{name} wins" in result_in(thread).content and "season has it as it was played" in result_in(thread).content
    await boss.slash("tournament correct", player=loser.actor, place=1, reason="agreed")
    await club.wait(1)
    result = result_in(thread).content
    assert result.splitlines()[2] == "-# 3 points for the season" and "ratings were worked out again" in result
    assert f"🥇 {name}" in await history(loser) and "· corrected" in await history(loser)


async def test_voiding_a_match_of_a_finished_season_redraws_its_podium_or_crowns_another(club, boss):
    crucial = await stored_matches(club, (club.ana, club.dan))
    await stored_matches(club, (club.mara, club.dan, club.radu))
    minor = await stored_matches(club, (club.mara, club.ana, club.radu))
    idle = await stored_matches(club, (club.dan, Member(1, "Ion")))
    await club.restart(down_for=seconds_left(club) + 1)
    (first,) = podiums(club)
    assert "🥇 **Mara**" in first.content and "**Dan** 4.5" in first.content

    await boss.slash("season void", match=idle, reason="a test")
    await club.wait(1)
    (redrawn,) = podiums(club)
    assert redrawn.id == first.id and "**Dan** 1.5" in redrawn.content

    await boss.slash("season void", match=minor, reason="a test")
    await club.wait(1)
    await club.restart()
    (crowned,) = podiums(club)
    assert crowned.id != first.id and "has a new champion" in crowned.content and "🥇 **Ana**" in crowned.content
    assert "🥇 Ana" in (await club.dan.slash("season history")).content

    await boss.slash("season void", match=crucial, reason="a test")
    await club.wait(1)
    assert "🥇 **Mara**" in podiums(club)[-1].content and "Ana" not in podiums(club)[-1].content


async def test_everybody_who_shares_a_place_is_on_the_podium_and_in_the_history(club, boss):
    await stored_matches(club, (club.ana, club.dan, club.mara, club.radu), totals=[9, 1, 1, 1])
    await boss.slash("season end")
    await club.wait(1)
    assert podiums(club)[0].attachments[0].description.count("2 · ") == 3

    await boss.slash("season start")
    await stored_matches(club, *[(Member(number, f"P{number}"), club.ana) for number in range(1, 13)])
    await boss.slash("season end")
    await club.wait(1)
    assert podiums(club)[1].content.count("🥇") == (await club.ana.slash("season history")).content.count("🥇 P") == 12


async def test_a_podium_goes_to_the_channel_of_an_archived_thread(club):
    hall, club.channel = club.channel, await gallery.thread(club, club.channel)
    await stored_matches(club, (club.ana, club.dan))
    await club.env.bot.venue.archive(club.channel.id)
    thread, club.channel = club.channel, hall
    await club.restart(down_for=seconds_left(club) + 1)
    assert len(podiums(club)) == 1 and not thread.history()


async def test_a_month_of_tournament_matches_is_announced_in_the_tournaments_channel(club):
    cup = Cup(club)
    await cup.begin(3, rounds=1)
    await cup.play_out()
    assert await cup.rows("SELECT channel_id FROM seasons") == [(club.channel.id,)]


@pytest.mark.parametrize("way_back", ["Undo", "reopen", "monthly"])
async def test_the_end_of_a_season_can_be_undone_and_the_month_has_one_champion(club, boss, way_back):
    await stored_matches(club, (club.ana, club.dan))
    ended = await boss.slash("season end")
    assert "standings are final" in ended.content and "reopen" in ended.content
    await club.wait(1)
    assert len(podiums(club)) == 1
    await (boss.press("Undo", ended) if way_back == "Undo" else boss.slash(f"season {way_back}"))
    await club.wait(1)
    assert podiums(club) == [] and "goes on" in club.posts[-1].content
    assert "no end of a season to undo" in (await boss.slash("season reopen")).content
    await stored_matches(club, (club.ana, club.mara))
    await club.restart(down_for=seconds_left(club) + 1)
    assert "🥇 **Ana** 6 points" in podiums(club)[0].content
    assert (await club.ana.slash("season history")).content.count("🥇") == 1
    assert "month is over" in (await boss.slash("season reopen")).content


async def test_the_start_of_a_season_can_be_undone_until_somebody_plays_in_it(club, boss):
    await stored_matches(club, (club.ana, club.dan))
    await boss.slash("season start", name="Iarna")
    assert any("That has ended" in post.content for post in club.posts)
    assert "Manage Server" in (await club.ana.slash("season reopen")).content
    await boss.slash("season reopen")
    assert "Ana: 3 points" in await told(club.ana)
    await boss.slash("season start", name="Iarna")
    await stored_matches(club, (club.dan, club.ana))
    assert "can't be reopened" in (await boss.slash("season reopen")).content


async def test_no_two_seasons_share_a_name(club, boss):
    await stored_matches(club, (club.ana, club.dan))
    month = (await club.ana.slash("season standings")).content.split("**")[1]
    assert "Season 1 has that name" in (await boss.slash("season start", name=month.upper())).content
    await boss.slash("season start")
    assert "Season 1 has that name" in (await boss.slash("season rename", name=month)).content
    assert "blank" in (await boss.slash("season rename", name="\u034f")).content
    assert "**Season 2** ends with this one" in (await boss.slash("season monthly")).content


async def test_a_result_opens_its_own_season_and_a_month_without_play_is_not_history(club):
    result = await ana_wins(club)
    for _ in range(2):
        await club.restart(down_for=seconds_left(club) + 1)
        assert await told(club.ana) == "Nobody is on this board yet."
    assert "Ana: 3 points" in (await club.dan.press("Standings", result)).attachments[0].description
    assert (await club.ana.slash("season history")).content.count("Season ") == 1
    emit_click(club.env, club.mara.actor, result, "1:seasonstandings:0:0:0.0p")  # as release 0.1.0 made it
    await club.env.settle()
    assert "Ana: 3 points" in club.mara.private.attachments[0].description
