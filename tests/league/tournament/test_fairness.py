"""Forfeits, ties, lots and downtime: who ends up where, and that they are told."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from bot.declines import Declined
from bot.league.tournament import course, entries, rounds
from bot.league.tournament.corrections import Amend, correct, note_void
from bot.league.tournament.declines import TournamentWhy
from bot.league.tournament.formats import fates
from bot.league.tournament.ranking import podium, ranking
from bot.league.tournament.state import Cause, News, Stage, Status
from bot.league.tournament.tallies import points_at
from bot.league.tournament.terms import Format
from bot.present.language import ENGLISH
from bot.present.tournaments.notices import notice_screen
from bot.present.tournaments.overview import overview_screen, page_screen
from tests.league.tournament.hall import ORGANISER, Hall

HOUR = 60 * 60


def medals(hall):
    return [line.entrant.id for line in podium(hall.tournament)]


def amend(hall, player, place, **more):
    hall.do(correct, Amend(player, place, "why", **more), ORGANISER, 5)
    return [hall.tournament.pairings[0].result_of(player).place for player in (1, 2, 3, 4)]


def test_a_table_that_nobody_came_to_ranks_below_the_player_who_lost_at_the_other():
    hall = Hall.begun(6, format=Format.KNOCKOUT)
    came, missing = (sorted(pairing.players) for pairing in hall.tournament.pairings)
    hall.play(forfeits=missing)
    hall.play_out()
    assert medals(hall) == hall.order[:3] == came


@pytest.mark.parametrize("terms", [{"format": Format.KNOCKOUT}, {"rounds": 1, "final": True}])
def test_finalists_who_stay_away_rank_below_all_who_played(terms):
    hall = Hall.begun(8, **terms)
    hall.play()
    hall.wait()
    champion, *missing = hall.seated
    hall.play(forfeits=missing)
    assert (medals(hall)[0], len(medals(hall)), sorted(hall.order[-3:])) == (champion, 3, missing)


def test_a_podium_has_fewer_steps_rather_than_a_forfeit_and_may_have_none():
    hall = Hall.begun(3, rounds=1)
    hall.play(forfeits=[2, 3])
    assert medals(hall) == [1]
    hall.do(correct, Amend(1, 3, "cheated"), ORGANISER, 5)
    assert "no champion" in notice_screen(hall.tournament, hall.tournament.notices[-1], ENGLISH).text


def test_whoever_comes_back_and_plays_is_ranked_on_their_points():
    hall = Hall.begun(4, rounds=4)
    hall.play(forfeits=[1])
    hall.join(1)
    hall.play_out()
    assert medals(hall) == [1, 2, 3]


def test_a_tournament_that_ended_under_the_old_ranking_keeps_its_podium_until_it_is_corrected():
    hall = Hall.begun(4, rounds=1)
    hall.play(forfeits=[3, 4])
    hall.tournament = replace(hall.tournament, old_ranking=True)
    assert medals(hall) == [1, 2, 3]
    amend(hall, 2, 1)
    assert hall.told(News.PODIUM)[-1] == (2, 1)


def step_at_random(hall, chance):
    tournament, roll = hall.tournament, chance.random()
    anybody = chance.choice(tournament.entrants).id
    if roll < 0.15:
        change = Amend(anybody, chance.randint(1, 4), "why", None, None, chance.choice([None, True, False]))
        hall.do(correct, change, ORGANISER, 5)
    elif roll < 0.22:
        hall.do(chance.choice([entries.leave, entries.leave, entries.remove]), anybody)
    elif roll < 0.3:
        hall.join(chance.choice([anybody, len(tournament.entrants) + 1]))
    elif tournament.unfinished:
        players = chance.choice(tournament.unfinished).players
        forfeits = [player for player in players if player not in tournament.active or chance.random() < 0.2]
        hall.finish({player: chance.randrange(3) for player in players}, forfeits=forfeits)
    else:
        hall.do(course.start, hall.now)


def check_forfeits(tournament):
    latest = {}
    for pairing in tournament.matches():
        places = [result.place for result in pairing.results]
        assert places == [1 + sum(other < place for other in places) for place in places]
        for result in pairing.results:
            latest[result.player] = result
            if result.forfeit:
                assert points_at(pairing)[result.player] == 0
                assert all(other.forfeit or other.place < result.place for other in pairing.results)
    if tournament.stage is Stage.FINISHED:
        lines = [line for line in ranking(tournament) if line.entrant.status is not Status.REMOVED]
        played = {player for player, result in latest.items() if not result.forfeit}
        worst = max((line.place for line in lines if line.entrant.id in played), default=0)
        assert all(line.place > worst for line in lines if line.entrant.id not in played)
        announced = [notice for notice in tournament.notices if notice.news is News.PODIUM][-1]
        assert played >= {line.entrant.id for line in podium(tournament)} == set(announced.members)


@pytest.mark.parametrize("final", [False, True])
@pytest.mark.parametrize("format", Format)
def test_in_random_tournaments_no_forfeit_ranks_above_one_who_played_or_wins_a_medal(format, final):
    finished_with_forfeits = 0
    for seed in range(25):
        chance = Random(seed)
        hall, afterwards = Hall.begun(chance.randint(3, 14), format=format, final=final, rounds=chance.randint(1, 3)), 0
        while afterwards < 15:
            afterwards += hall.tournament.is_over
            told = len(hall.tournament.notices)
            try:
                step_at_random(hall, chance)
            except Declined:
                continue
            check_forfeits(hall.tournament)
            assert all(notice_screen(hall.tournament, n, ENGLISH).text for n in hall.tournament.notices[told:])
            assert overview_screen(hall.tournament, False, ENGLISH).text
        assert page_screen(hall.tournament, 1, True, 1, ENGLISH).text
        finished_with_forfeits += hall.tournament.stage is Stage.FINISHED and bool(hall.tournament.forfeited)
    assert finished_with_forfeits >= 15


def test_a_correction_keeps_breaks_and_makes_ties():
    hall = Hall.begun(4)
    hall.finish({1: 300, 2: 0, 3: 0, 4: 0})
    assert amend(hall, 3, 2, score=5) == [1, 2, 2, 2]
    assert amend(hall, 3, 2, shared=False) == [1, 3, 2, 3]
    assert amend(hall, 3, 2, shared=True) == [1, 2, 2, 2]
    assert amend(hall, 4, 1, shared=True) == [1, 3, 3, 1]


def test_a_correction_never_splits_the_tie_of_others_and_shares_only_with_somebody():
    hall = Hall.begun(4)
    hall.finish({1: 300, 2: 0, 3: 0, 4: 0})
    assert hall.refusal(correct, Amend(1, 2, "why"), ORGANISER, 5) is TournamentWhy.INSIDE_A_TIE
    assert hall.refusal(correct, Amend(1, 4, "why", shared=True), ORGANISER, 5) is TournamentWhy.NOBODY_TO_SHARE


def test_a_place_below_a_no_show_is_a_forfeit_and_lifts_no_forfeit():
    hall = Hall.begun(4)
    hall.play(forfeits=[4])
    assert amend(hall, 1, 4) == [3, 1, 2, 3]
    assert points_at(hall.tournament.pairings[0]) == {2: 3, 3: 2, 1: 0, 4: 0}


def test_lots_are_announced_once_for_going_on_and_for_the_title():
    hall = Hall.begun(8, rounds=1, final=True)
    hall.play_out(lambda player: 0)
    for_final, for_title = (notice for notice in hall.tournament.notices if notice.news is News.LOTS)
    (final,) = hall.tournament.matches(2)
    assert (len(for_final.members), set(for_final.members[: for_final.number])) == (8, set(final.players))
    assert f"fell to **P{hall.order[0]}**" in notice_screen(hall.tournament, for_title, ENGLISH).text


def test_a_tie_for_the_title_that_a_correction_makes_afterwards_is_drawn_in_public():
    hall = Hall.begun(4, format=Format.KNOCKOUT)
    hall.play()
    amend(hall, 2, 1, shared=True)
    assert hall.told(News.LOTS) == [tuple(hall.order[:2])]
    assert "decided by lot" in overview_screen(hall.tournament, False, ENGLISH).text


@pytest.mark.parametrize("terms", [{"format": Format.KNOCKOUT}, {"rounds": 1, "final": True}])
def test_finalists_are_named_and_whoever_gains_or_loses_a_place_among_them_is_told(terms):
    hall = Hall.begun(8, **terms)
    hall.play()
    (finalists,) = hall.told(News.BREAK)
    hall.do(entries.remove, finalists[0])
    (promoted,) = {player for player, goes_on in fates(hall.tournament).items() if goes_on} - set(finalists)
    assert hall.told(News.THROUGH) == [(promoted,)]
    hall.do(entries.readmit, finalists[0], True)
    assert hall.told(News.DISPLACED) == [(promoted,)]
    hall.wait()
    assert hall.seated == sorted(finalists)


def test_a_void_is_told_with_how_to_change_the_result_only_where_that_works():
    hall = Hall.begun(8, format=Format.KNOCKOUT)
    hall.play_out()
    for pairing, words in ((0, "too late to change"), (-1, "`/tournament correct`")):
        hall.do(note_void, hall.tournament.pairings[pairing].table_id)
        assert words in notice_screen(hall.tournament, hall.tournament.notices[-1], ENGLISH).text


@pytest.mark.parametrize("format", [Format.ROUNDS, Format.SWISS])
@pytest.mark.parametrize("players", [6, 9])
def test_a_latecomer_gets_no_more_short_tables_than_the_others(format, players):
    hall = Hall.begun(players, format=format, rounds=8)
    for _ in range(4):
        hall.play()
        if hall.tournament.round == 4:
            hall.join(players + 1)
        hall.wait()
    hall.play_out()
    short = Counter(
        p for table in hall.tournament.matches() if table.round > 4 and len(table.players) < 4 for p in table.players
    )
    counts = [short[player] for player in hall.tournament.active]
    assert max(counts) - min(counts) <= 1


@pytest.mark.parametrize("in_check_in", [False, True])
def test_a_start_that_the_bot_slept_through_keeps_the_sign_ups_and_asks_the_organiser(in_check_in):
    hall = Hall(3, starts_at=9000)
    if in_check_in:
        hall.wait()
        hall.join(1)
    told, hall.now = len(hall.tournament.notices), 9000 + 8 * HOUR
    hall.do(course.meet_deadline, hall.now)
    assert [(n.news, n.members) for n in hall.tournament.notices[told:]] == [(News.POSTPONED, (ORGANISER,))]
    hall.do(course.edit, replace(hall.tournament.terms, starts_at=hall.now + 12 * HOUR), hall.now)
    hall.wait()
    hall.join(1, 2, 3)
    hall.wait()
    assert hall.seated == [1, 2, 3]


def test_a_break_that_the_bot_slept_through_waits_for_the_organiser():
    hall = Hall.begun(4)
    hall.play()
    hall.do(course.meet_deadline, hall.now + 8 * HOUR)
    assert (hall.tournament.pause.cause, hall.told(News.PAUSED)) == (Cause.DOWNTIME, [(ORGANISER,)])


def test_a_pause_over_the_announced_start_is_no_downtime():
    hall = Hall(3, starts_at=9000)
    hall.do(course.pause, Cause.ORGANISER, 2000)
    hall.do(course.resume, 9000 + 8 * HOUR)
    hall.do(course.meet_deadline, 9000 + 8 * HOUR)
    assert hall.tournament.stage is Stage.CHECK_IN


def test_waiting_for_a_thread_costs_no_time_and_is_told_once():
    hall = Hall.begun(4)
    due = hall.tournament.due
    for _ in range(2):
        hall.do(rounds.wait_for_threads, 250, [1, 2])
    assert (hall.tournament.due - due, hall.told(News.SLOW_THREADS)) == (500, [(1, 2)])
