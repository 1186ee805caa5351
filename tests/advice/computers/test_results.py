import pytest

from bot.advice.computers.levels import Level
from bot.advice.computers.results import result
from bot.advice.computers.simulation import Outcome, play_deal
from bot.game.rules import CLASSIC


def outcome(*scores, times=(1.0,)):
    return Outcome(scores, (times,) * len(scores))


def test_each_deal_is_played_from_every_seat():
    first, second, third = (hand.scores for hand in play_deal(CLASSIC, [Level.NORMAL] * 3, 5, float, 0))
    assert len(set(first)) > 1
    assert second == (*first[1:], first[0])
    assert third == (first[2], *first[:2])


def test_a_tie_is_a_shared_win_and_the_margin_is_over_the_others_mean():
    found = result([[outcome(90, 90, 30), outcome(0, 60, 0)]], player=0)
    assert (found.win_rate, found.margin, found.ties) == ((0.25, None), (0, None), 1)


def test_luck_that_both_players_had_in_turn_does_not_widen_the_interval():
    deals = [[outcome(luck + 10, 0), outcome(10, luck)] for luck in (50, 200, 900)]
    found = result(deals, player=0)
    assert (found.win_rate, found.margin) == ((0.5, 0), (10, 0))


def test_the_interval_is_that_of_the_mean_over_deals():
    deals = [[outcome(1, 0)] * 2, [outcome(0, 1)] * 2] * 50
    assert result(deals, player=0).win_rate == (0.5, pytest.approx(0.0985, abs=0.0001))


def test_think_times_are_percentiles_over_turns():
    found = result([[outcome(0, 1, times=tuple(range(200, 0, -1)))]], player=1)
    assert (found.median_turn, found.slow_turn, found.slowest_turn) == (100, 198, 200)
