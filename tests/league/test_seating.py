from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.seating import TARGETS, repeats
from bot.league.seating.plans import plan
from bot.league.seating.sizes import MAX_PLAYERS, MIN_PLAYERS, table_sizes

FIELDS = range(MIN_PLAYERS, MAX_PLAYERS + 1)


def tables_of(rounds):
    return [table for seating in rounds for table in seating]


def spread(players, counted):
    counts = Counter(counted)
    return max(counts[player] for player in players) - min(counts[player] for player in players)


def at_short_tables(rounds):
    return [
        player for seating in rounds for table in seating if len(table) < max(map(len, seating)) for player in table
    ]


def check_fair(players, rounds):
    for seating in rounds:
        assert sorted(player for table in seating for player in table) == sorted(players)
        assert sorted(map(len, seating), reverse=True) == list(table_sizes(len(players)))
    assert spread(players, at_short_tables(rounds)) <= 1


def test_tables_are_fours_and_the_fewest_threes_and_five_make_three_and_two():
    assert table_sizes(5) == (3, 2)
    for players in set(FIELDS) - {5}:
        sizes = table_sizes(players)
        assert (sum(sizes), sizes.count(3), set(sizes) - {3, 4}) == (players, -players % 4, set())


@pytest.mark.parametrize(("players", "rounds"), TARGETS)
def test_no_two_players_meet_twice(players, rounds):
    found = plan(range(players), rounds)
    check_fair(range(players), found)
    assert (len(found), repeats(found)) == (rounds, 0)


@settings(max_examples=2, deadline=None, database=None)
@given(st.randoms(use_true_random=True))
def test_every_field_has_no_byes_and_fair_shares_of_short_tables_and_starts(chance):
    for size in FIELDS:
        players = chance.sample(range(10**6), size)
        rounds = plan(players, chance.randint(1, 8 if size < 30 else 3), effort=1)
        check_fair(players, rounds)
        assert spread(players, [table[0] for table in tables_of(rounds)]) <= 1


def test_four_rounds_give_each_of_sixteen_players_each_seat_once():
    tables = tables_of(plan(range(16), 4))
    assert all(sorted(table[seat] for table in tables) == list(range(16)) for seat in range(4))


def test_meetings_that_must_repeat_are_spread():
    rounds = plan(range(8), 7)
    assert {sum(0 in table and other in table for table in tables_of(rounds)) for other in range(1, 8)} == {3}


@settings(max_examples=10, deadline=None)
@given(st.sets(st.integers(0, 31), max_size=4), st.integers(0, 3))
def test_the_rest_is_planned_again_around_the_rounds_that_were_played(leavers, comers):
    played = plan(range(32), 5)[:2]
    field = [player for player in range(32 + comers) if player not in leavers]
    rest = plan(field, 3, tables_of(played))
    check_fair(field, rest)
    assert repeats([*played, *rest]) == 0


def test_swiss_seats_neighbours_in_the_standings_together():
    (seating,) = plan([8, 7, 6, 5, 4, 3, 2, 1], 1, by_standing=True)
    assert [set(table) for table in seating] == [{8, 7, 6, 5}, {4, 3, 2, 1}]


def test_swiss_parts_those_who_have_met_and_moves_nobody_further_than_it_must():
    (seating,) = plan(range(12), 1, [(0, 3), (8, 20)], by_standing=True)
    assert [set(table) for table in seating] == [{0, 1, 2, 4}, {3, 5, 6, 7}, {8, 9, 10, 11}]


@pytest.mark.parametrize("size", [5, 7, 13, 30])
def test_swiss_does_not_leave_the_short_tables_to_the_last(size):
    rounds = []
    for _ in range(4):
        rounds += plan(range(size), 1, tables_of(rounds), by_standing=True, effort=30)
        check_fair(range(size), rounds)
