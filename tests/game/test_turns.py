"""The order of a turn, opening and laying off."""

import pytest

from bot.game.refusals import Refusal
from tests.game.positions import OPENED, after, position, refusal, scores
from tests.game.test_melds import TWO_TO_KING


@pytest.mark.parametrize("move", ["draw", "take", "atu", "lay r1 r2 r3"])
def test_the_starter_only_throws(move):
    assert refusal(position("rack Ana r1 r2 r3 k9", midhand=False), move) == Refusal.FIRST_TURN


@pytest.mark.parametrize("moves", ["take", "atu", "draw; lay r1 r2 r3"])
def test_a_first_turn_is_a_draw_and_a_throw(moves):
    hand = position("rack Ana k9 k8", "rack Dan r1 r2 r3", "Ana: throw k9", midhand=False)
    assert refusal(hand, moves) == Refusal.FIRST_TURN


@pytest.mark.parametrize("moves", ["draw; draw", "draw; take", "take; draw", "atu; draw", "atu; take", "atu; atu"])
def test_a_turn_gets_one_tile(moves):
    assert refusal(position("row k6 k7"), moves) == Refusal.ALREADY_DREW


def test_moves_out_of_order():
    assert refusal(position(), "throw k9") == Refusal.DRAW_FIRST
    assert refusal(position(), "draw", seat=1) == Refusal.NOT_YOUR_TURN
    assert refusal(position(), "draw; close k9") == Refusal.NOT_IN_RULES
    assert refusal(position("stock k13"), "draw; throw k9; draw") == Refusal.HAND_OVER


def test_the_last_tile_is_neither_laid_nor_added():
    assert refusal(position("rack Ana k11 k12", OPENED), "draw; lay k11 k12 k13") == Refusal.KEEP_ONE
    assert refusal(position("rack Ana y9", "stock y13", OPENED), "draw; add 1 y9; add 1 y13") == Refusal.KEEP_ONE


def test_going_out_on_the_last_of_the_stock_is_going_out():
    assert after(position("rack Ana y9", "stock k13", OPENED), "draw; add 1 y9; throw k13").ended == "out"


def test_the_opening_bar_is_an_option():
    rack, moves = "rack Ana r10 r11 r12 y7 b7 k7", "draw; lay r10 r11 r12; lay y7 b7 k7; throw k13"
    assert after(position(rack), moves).opened == {0}
    assert refusal(position(rack, rules="classic opening_points=46"), moves) == Refusal.OPENING_POINTS


def test_with_no_bar_a_turn_without_melds_still_does_not_open():
    assert not after(position(rules="classic opening_points=0"), "draw; throw k9").opened


def test_a_joker_opens_as_the_tile_it_stands_for():
    assert refusal(position("rack Ana r10 r11 J"), "draw; lay r10 r11 J; throw k13") == Refusal.OPENING_POINTS


def test_aces_excuse_the_shape_but_not_the_points():
    rack, moves = "rack Ana r1 y1 J k9", "draw; lay r1 y1 J; throw k9"
    assert refusal(position(rack), moves) == Refusal.OPENING_SHAPE
    assert after(position(rack, rules="rummy45 aces_open=yes"), moves).opened == {0}
    assert refusal(position(rack, rules="classic aces_open=yes opening_points=80"), moves) == Refusal.OPENING_POINTS


def test_runs_alone_do_not_open_where_a_set_is_needed():
    hand = position("rack Ana r9 r10 r11 r12 r13", rules="classic opening_needs=run_and_set")
    assert refusal(hand, "draw; lay r9 r10 r11 r12 r13; throw k13") == Refusal.OPENING_SHAPE


def test_tiles_added_to_the_opening_count_towards_it():
    lines = "rack Ana r9 r10 r11 r12 r13 k5", "table Dan k6 k7 k8", "Ana: draw", "Ana: lay r9 r10 r11 r12"
    hand = position(*lines, rules="classic opening_layoff=own")
    assert 0 in after(hand, "add 2 r13; throw k13").opened
    assert refusal(hand, "add 1 k5") == Refusal.NOT_OPENED
    assert refusal(position(*lines), "add 2 r13") == Refusal.NOT_OPENED


def test_an_end_is_named_only_where_both_would_do():
    hand = position("rack Ana r1 y9 k7", f"table Ana {TWO_TO_KING}", OPENED, "table Dan r7 y7 b7", "Ana: draw")
    assert refusal(hand, "add 1 r1") == Refusal.AMBIGUOUS
    assert after(hand, "add 1 r1 high").laid[0] == after(hand, "add 1 r1 low").laid[0] + 5
    assert refusal(hand, "add 2 y9 high") == Refusal.BAD_MELD
    assert after(hand, "add 3 k7 low").melds[2].low == 7
    assert refusal(hand, "add 4 k7") == Refusal.NOT_HELD


def test_an_added_tile_scores_for_whoever_added_it():
    assert scores(after(position("stock k13", OPENED, "table Dan k6 k7 k8"), "draw; add 2 k9; throw k13")) == (135, 5)


@pytest.mark.parametrize(("option", "melds"), [("no", ()), ("own", (1,)), ("yes", (1, 2))])
def test_where_a_joker_may_be_added(option, melds):
    hand = position("rack Ana J k9", OPENED, "table Dan k6 k7 k8", "Ana: draw", rules=f"classic joker_layoff={option}")
    for meld in (1, 2):
        if meld in melds:
            assert after(hand, f"add {meld} J low").laid[0] == 80
        else:
            assert refusal(hand, f"add {meld} J low") == Refusal.JOKER_LAYOFF


def test_an_added_joker_needs_its_two_real_tiles():
    hand = position("rack Ana J r6", "table Ana r2 J r4 r5", "Ana: draw", rules="rummy45")
    assert refusal(hand, "add 1 J high") == Refusal.BAD_MELD
    assert after(hand, "add 1 r6; add 1 J high").melds[0].high == 7
