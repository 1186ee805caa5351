from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.league.tournament import course, entries
from bot.league.tournament.contests import MAX_PLAY_OFFS
from bot.league.tournament.forgetting import forget
from bot.league.tournament.ranking import ranking
from bot.league.tournament.state import Entrant, News, Pairing, Stage
from bot.league.tournament.tallies import tallies
from bot.league.tournament.terms import Format, Terms
from tests.league.test_seating import FIELDS
from tests.league.tournament.hall import Hall, results


def standings(*tables):
    """The order after these tables, each given as its players' totals."""
    pairings = tuple(Pairing(1, 1, tuple(table), results=tuple(results(table))) for table in tables)
    entrants = tuple(Entrant(player, "") for player in {player for table in tables for player in table})
    return ranking(replace(Hall().tournament, entrants=entrants, pairings=pairings))


def test_points_are_the_seasons_and_a_forfeit_earns_none():
    hall = Hall.begun(4)
    hall.finish({1: 0, 2: 0, 3: 50, 4: 50}, forfeits=[3, 4])
    assert [tallies(hall.tournament)[player].points for player in (1, 2, 3, 4)] == [2.5, 2.5, 0, 0]


def test_equal_points_go_to_the_score_per_hand():
    assert [line.entrant.id for line in standings({1: 10, 2: 0}, {3: 20, 4: -5})] == [3, 1, 2, 4]


def test_equal_scores_go_to_the_opponents_points():
    lines = standings({1: 10, 2: 0}, {3: 10, 4: 0}, {4: 2, 5: 0})
    assert [(line.entrant.id, line.place) for line in lines[:2]] == [(3, 1), (1, 2)]


def test_swiss_seats_the_winners_together():
    hall = Hall.begun(16, format=Format.SWISS)
    winners = {min(pairing.players) for pairing in hall.tournament.pairings}
    hall.play()
    hall.wait()
    assert set(hall.tournament.unfinished[0].players) == winners


def test_the_final_table_is_the_top_four_who_are_still_there_and_it_decides_the_podium():
    hall = Hall.begun(8, rounds=2, final=True)
    hall.play()
    hall.wait()
    hall.play()
    leader, *others = hall.order
    hall.do(entries.leave, leader)
    hall.wait()
    finalists = hall.seated
    assert finalists == sorted(others[:4])
    hall.play(lambda player: player)
    assert (hall.tournament.stage, hall.order[:5]) == (Stage.FINISHED, [*reversed(finalists), leader])


@pytest.mark.parametrize("terms", [{"format": Format.KNOCKOUT}, {"rounds": 1}])
@pytest.mark.parametrize("breaks", [{"won": {2: 1}, "best": {1: 500}}, {"best": {2: 90, 1: 80}}])
def test_a_tie_for_the_title_goes_to_hands_won_and_then_to_the_best_hand(terms, breaks):
    hall = Hall.begun(3, **terms)
    hall.finish({1: 100, 2: 100, 3: 0}, **breaks)
    assert hall.told(News.PODIUM) == [(2, 1, 3)]


@pytest.mark.parametrize("terms", [{"format": Format.KNOCKOUT}, {"rounds": 1}])
def test_a_tie_for_the_title_that_remains_is_played_off(terms):
    hall = Hall.begun(3, **terms)
    hall.finish({1: 100, 2: 100, 3: 0})
    assert [pairing.play_off for pairing in hall.tournament.unfinished] == [True]
    hall.finish({1: -100, 2: -50})
    assert hall.told(News.PODIUM) == [(2, 1, 3)]


def test_a_tie_for_going_on_is_played_off_at_once_and_other_ties_are_not():
    hall = Hall.begun(8, format=Format.KNOCKOUT)
    (a, b, c, d), (e, f, g, h) = (pairing.players for pairing in hall.tournament.pairings)
    hall.finish({a: 200, b: -100, c: -100, d: -100})
    hall.finish({b: 0, c: 50, d: 0})
    hall.finish({e: 100, f: 100, g: 0, h: 0})
    hall.wait()
    assert hall.seated == sorted([a, c, e, f])


def test_ties_that_never_break_end_in_lots():
    hall = Hall.begun(12, rounds=1, final=True)
    hall.play_out(lambda player: 0)
    assert len(hall.told(News.PLAY_OFF)) == 2 * MAX_PLAY_OFFS
    assert [line.place for line in ranking(hall.tournament)[:4]] == [1, 2, 2, 2]


@pytest.mark.parametrize("member", [1, 5, 12])
def test_forgetting_a_member_moves_nobody_even_where_lots_decided(member):
    hall = Hall.begun(12, rounds=1, final=True)
    hall.play_out(lambda player: 0)
    before = [(line.place, line.tally) for line in ranking(hall.tournament)], hall.order
    hall.tournament = forget(hall.tournament, member, -1)
    assert [(line.place, line.tally) for line in ranking(hall.tournament)] == before[0]
    assert hall.order == [-1 if player == member else player for player in before[1]]


def test_a_no_show_never_goes_on_and_a_drop_out_leaves_their_place_to_the_next():
    hall = Hall.begun(8, format=Format.KNOCKOUT)
    (a, b, c, d), (e, f, g, h) = (pairing.players for pairing in hall.tournament.pairings)
    hall.finish({a: 0, b: 0, c: 0, d: 0}, forfeits=[b, c, d])
    hall.finish({e: 3, f: 2, g: 1, h: 0})
    hall.do(entries.leave, e)
    hall.wait()
    assert hall.seated == sorted([a, f, g])


@settings(max_examples=1, deadline=None, database=None)
@given(st.randoms(use_true_random=True))
def test_in_every_field_the_top_half_of_each_table_goes_on_to_one_final(chance):
    for size in FIELDS:
        hall = Hall(format=Format.KNOCKOUT)
        entrants = tuple(Entrant(player, "", confirmed=True) for player in range(size))
        hall.do(lambda tournament, entrants=entrants: replace(tournament, entrants=entrants, stage=Stage.CHECK_IN))
        while not hall.tournament.is_over:
            tables, scores = [p.players for p in hall.tournament.unfinished], chance.sample(range(999), size)
            hall.play(scores.__getitem__)
            best = [sorted(table, key=scores.__getitem__)[len(table) // 2 :] for table in tables]
            if len(tables) > 1:
                hall.wait()
                assert hall.seated == sorted(player for half in best for player in half)
        assert (len(best), hall.order[0]) == (1, best[0][-1])
        assert hall.tournament.round == hall.tournament.terms.rounds_for(size)


@settings(max_examples=40, deadline=None)
@given(st.integers(3, 20), st.sampled_from(Format), st.booleans(), st.randoms(use_true_random=True))
def test_whatever_players_do_it_ends_with_one_champion_or_a_notice(size, format, final, chance):
    hall = Hall.begun(size, format=format, final=final)
    for _ in range(200):
        tournament = hall.tournament
        if tournament.is_over:
            break
        assert tournament.due is not None
        assert len(hall.seated) == len(set(hall.seated))
        if tournament.active and chance.random() < 0.1:
            hall.do(chance.choice([entries.leave, entries.remove]), chance.choice(tournament.active))
        elif tournament.unfinished:
            players = chance.choice(tournament.unfinished).players
            forfeits = [player for player in players if player not in tournament.active or chance.random() < 0.1]
            hall.finish({player: chance.randrange(2) for player in players}, forfeits=forfeits)
        else:
            hall.do(course.start, hall.now)
    assert hall.tournament.notices[-1].news in (News.PODIUM, News.CANCELLED)
    if hall.tournament.stage is Stage.FINISHED:
        assert [line.place for line in ranking(hall.tournament)[:2]] == [1, 2]


def test_the_estimate_counts_each_round_the_final_and_the_breaks():
    terms = Terms("Cupa", rounds=3, final=True, clock=30)
    assert (terms.match_seconds, terms.seconds_for(12)) == (22 * 60, (4 * 22 + 3 * 2) * 60)
    assert replace(terms, format=Format.KNOCKOUT).seconds_for(16) == (3 * 22 + 2 * 2) * 60
    assert terms.round_limit_seconds == 35 * 60
