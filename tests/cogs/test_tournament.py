"""Whole tournaments, in each format."""

import csv
import io
from collections import Counter

import pytest

from bot.league.tournament.ranking import ranking, top_pairing
from tests.cogs.club import labels, shows
from tests.cogs.cup import Cup


@pytest.fixture
def cup(club):
    return Cup(club)


async def test_thirteen_play_three_rounds_through_a_no_show_a_drop_out_and_restarts(club, cup):
    await cup.begin(13)
    assert [len(cup.called(thread)) for thread in cup.threads] == [4, 3, 3, 3]
    for thread in cup.threads:
        assert cup.pinged("Press Ready", thread) == {person.id for person in cup.called(thread)}

    slow, *others = cup.threads
    starter, *_, no_show = cup.called(slow)
    assert slow.mention in (await no_show.press("Where do I play?", cup.board)).content
    await cup.ready(slow, missing=[no_show])
    for thread in others:
        await cup.close(thread, (await cup.ready(thread))[0])
    assert f"{slow.mention} Waiting for" in (await club.ana.slash("tournament status")).content
    await club.wait(180)
    await cup.close(slow, starter)
    assert cup.pinged("placed last and are out") == {no_show.id}

    await club.restart(down_for=600)
    assert not cup.threads
    await club.wait(60)
    first, *others = cup.threads
    assert len(others) == 2 and no_show not in [person for thread in cup.threads for person in cup.called(thread)]
    starter, quitter, *_ = await cup.ready(first)
    await club.restart(down_for=3600)
    await cup.close(first, starter)
    await cup.play_round()

    before = (await cup.state()).pairings
    await quitter.press("Drop out", await quitter.slash("tournament leave"))
    await no_show.press("Play the next round", cup.notice("placed last and are out"))
    tournament = await cup.play_out()
    assert tournament.pairings[:7] == before
    played = Counter(player for pairing in tournament.matches() for player in pairing.players)
    assert played == {person.id: 2 if person in (no_show, quitter) else 3 for person in club.people}

    champion = ranking(tournament)[0].entrant
    assert f"{champion.name} wins" in cup.notice(" wins ").content and shows(cup.notice(" wins "), "podium.png")
    assert champion.name in (history := await club.ana.slash("season history")).content and "Cupa" in history.content
    assert await cup.rows("SELECT count(*) FROM results WHERE tournament") == [(len(tournament.pairings),)]
    await club.wait(120)
    assert [club.env.backend.get_channel(thread.id).thread_metadata.archived for thread in cup.hall.threads] == [
        True
    ] * len(tournament.pairings)

    export = await club.dan.press("Export", cup.board)
    rows = list(csv.DictReader(io.StringIO((await export.attachments[0].read()).decode("utf-8-sig"))))
    assert len(rows) == sum(len(pairing.players) for pairing in tournament.pairings)
    assert [(row["member id"], row["place"], row["points"]) for row in rows if row["forfeit"] == "1"] == [
        (f"'{no_show.id}", "4", "0")
    ]


async def test_swiss_ends_with_a_final_of_the_top_four(club, cup):
    await cup.begin(6, format="swiss", rounds=2, final=True)
    winners = await cup.play_round()
    await club.ana.press("Skip the break", await club.ana.slash("tournament status"))
    assert set(winners) <= set(cup.called(cup.threads[0]))
    top = top_pairing(await cup.state()).table_id
    assert top == club.env.bot.tables.in_channel(cup.threads[0].id)
    tournament = await cup.play_out()
    (final,) = tournament.matches(3)
    assert {line.entrant.id for line in ranking(tournament)[:4]} == set(final.players)
    assert ranking(tournament)[0].entrant.id == final.players[0]
    text = await club.dan.press("As text", await club.dan.press("Standings", cup.board))
    assert text.content.count("per hand") == 6 and not text.attachments


async def test_a_knockout_plays_off_its_ties_and_comes_down_to_one_final(club, cup):
    await cup.begin(5, format="knockout")
    assert shows(cup.board, "bracket.png") and "Join" not in labels(cup.board)
    winners = await cup.play_round()
    (play_off,) = cup.threads
    assert play_off.name == "Round 1 · Play-off 3 · Cupa"
    loser = cup.called(play_off)[1]
    winners += await cup.play_round()
    assert "no more matches" in (await loser.slash("tournament status")).content
    await club.wait(120)
    (final,) = cup.threads
    assert (final.name, set(cup.called(final))) == ("Final · Cupa", set(winners))
    (champion,) = await cup.play_round()
    assert f"🥇 <@{champion.id}>" in cup.notice(" wins ").content


async def test_a_restart_after_every_step_changes_nothing(club, cup):
    await cup.create(rounds=1)
    for person in club.people[:3]:
        await person.press("Join", cup.board)
    await club.restart(down_for=30)
    await club.ana.press("Start", cup.board)
    await club.restart(down_for=600)
    for person in club.people[:3]:
        await person.press("Check in", cup.board)
    await club.restart(down_for=600)
    (thread,) = cup.threads
    await cup.close(thread, (await cup.ready(thread))[0])
    await club.restart(down_for=600)
    assert [len(cup.notices(words)) for words in ("Check in to keep", "begins", "wins **Cupa**")] == [1, 1, 1]
    assert len(cup.hall.threads) == 1 and club.env.backend.get_channel(thread.id).thread_metadata.archived


async def test_a_finished_table_leads_back_to_the_tournament(club, cup):
    await cup.begin(6, format="knockout", name="Cupa de Crăciun a Clubului")
    first, second = cup.threads
    assert first.name == "Round 1 · Table 1 · Cupa de Crăc…"
    winner, *_ = await cup.ready(first)
    await cup.close(first, winner)
    result = first.history()[-1]
    assert "Rematch" not in labels(result)
    with cup.at(first):
        answer = await winner.press("What next?", result)
    assert "through to the next round" in answer.content and f"{second.mention} Waiting for" in answer.content
