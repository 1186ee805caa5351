"""Positions too large or too rare for the random ones. Ana would draw k13."""

from random import Random

import pytest

from bot.advice.building import build, way_out
from bot.advice.search import Goal, Work
from bot.advice.solver import finish, going_out, opening, usable_takes
from bot.game.moves import Draw, PullAtu, Take
from bot.game.referee import play
from tests.advice.checks import check_turn, opens, score_of
from tests.advice.samples import MELDED, big_position
from tests.game.positions import OPENED, after, position


def drawn(*parts, **options):
    return after(position(*parts, **options), "draw").seen_by(0)


def words(moves):
    return "; ".join(map(str, moves))


def test_a_joker_is_bought_to_close_on():
    view = drawn("table Ana r4 J r6", "rack Ana r5 k11 k12", "atu y5")
    assert words(going_out(view)) == "buy 1 r5; lay k11 k12 k13; throw J*"


def test_a_set_is_filled_so_that_its_joker_can_be_bought_and_laid_again():
    view = drawn("table Ana r7 y7 J", "rack Ana b7 k7 r2 r4", rules="rummy45")
    assert words(going_out(view)) == "add 1 b7; buy 1 k7; lay r2 J* r4; throw k13"


def test_a_second_joker_waits_for_the_tiles_at_the_other_end():
    view = drawn("table Ana r5 J r7", "rack Ana r3 r4 J r9", rules="rummy45")
    assert words(going_out(view)) == "add 1 r4; add 1 r3; add 1 J high; add 1 r9; throw k13"


def test_the_atu_may_make_up_an_opening():
    view = drawn("rack Ana r10 r11 r12 b7 b8")
    assert PullAtu() in opening(view)
    assert opens(view, opening(view))


def test_a_strict_take_may_need_a_long_run():
    hand = position(OPENED, "rack Ana r2 r9 k5", "row y1 r5 r3 r4 r6 r7 r8", rules="rummy45")
    assert Take(6) in usable_takes(hand.seen_by(0))
    assert words(going_out(hand.seen_by(0))) == "take 6; lay r2 r3 r4 r5 r6 r7 r8 r9; throw k5"


def test_a_strict_take_may_be_mended_by_adding_to_the_new_meld():
    hand = position(OPENED, "rack Ana r2 r9 k5", "row y1 r5 r3 r4 r6 r7 r8", rules="rummy45")
    assert check_turn(after(hand, "take 6; lay r4 r5 r6").seen_by(0)).best_out is not None


def test_the_twin_is_laid_rather_than_thrown_for_its_bonus():
    view = drawn(OPENED, "rack Ana k9 k10 k11 k12", "stock k8 r2", "atu k8", rules="rummy45")
    assert words(going_out(view)) == "lay k8 k9 k10 k11; throw k12"


def test_a_first_turn_is_only_a_throw():
    view = position("rack Ana r10 r11 r12 r13 r1 k2", midhand=False).seen_by(0)
    assert (opening(view), going_out(view), words(finish(view))) == (None, None, "throw k2")


def test_a_starter_with_one_tile_goes_out_with_it():
    assert words(going_out(position(midhand=False).seen_by(0))) == "throw k9"


def test_a_turn_with_nothing_better_starts_with_a_draw():
    assert finish(position().seen_by(0)) == (Draw(),)


@pytest.mark.parametrize("seat", [1, None])
def test_a_seat_that_is_not_to_move_gets_no_answer(seat):
    view = position(OPENED, "rack Ana y13 k2", "row y9").seen_by(seat)
    assert (opening(view), going_out(view), finish(view), usable_takes(view)) == (None, None, None, [])


@pytest.mark.parametrize("preset", MELDED)
def test_sixty_tiles_are_solved_exactly_and_a_limit_only_costs_points(preset):
    for seed in (1, 3, 5):
        view = play(big_position(Random(seed), MELDED[preset], size=59), 0, Draw()).seen_by(0)
        work = Work(200_000)
        best = way_out(view, work)
        assert work.exact
        assert score_of(view, best.moves) == best.points
        assert (score_of(view, going_out(view, limit=500)) or 0) <= best.points


@pytest.mark.parametrize(("joker_score", "least", "most"), [(0, 20, 50), (50, 30, 100), (100, 30, 150)])
def test_a_joker_opens_at_its_face_value_whatever_it_scores(joker_score, least, most):
    view = drawn("rack Ana r10 r11 r12 y12 y13 J", rules=f"classic opening_points=30 joker_score={joker_score}")
    assert [build(view, goal, Work(None)).points for goal in (Goal.LEAST, Goal.MOST)] == [least, most]
