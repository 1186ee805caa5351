"""Taking from the row, buying jokers and pulling the atu, and what each obliges a turn to do."""

import pytest

from bot.game.refusals import Refusal
from bot.game.tiles import SPENT_JOKER
from tests.game.positions import OPENED, after, position, refusal
from tests.game.test_melds import TWO_TO_KING

STRICT = "classic deep_take=strict"


def test_before_opening_only_the_top_is_taken_and_only_to_open():
    hand = position("row k6 k7")
    assert refusal(hand, "take 2") == Refusal.NOT_OPENED
    assert refusal(hand, "take; throw k9") == Refusal.TAKEN_UNUSED


def test_a_taken_tile_may_be_dropped_on_a_joker():
    hand = position("row r6", OPENED, "table Dan r5 J r7")
    assert after(hand, "take; buy 2 r6; throw k9").racks[0] == (SPENT_JOKER,)


def test_either_joker_does_for_a_taken_one():
    assert after(position("rack Ana r5 r6 J* k9", "row J", OPENED), "take; lay r5 r6 J*; throw k9").mover == 1


def test_only_the_deepest_tile_must_be_used():
    hand = position("row y9 y13 k2", OPENED)
    assert refusal(hand, "take 3; add 1 y13; throw k9") == Refusal.TAKEN_UNUSED
    assert len(after(hand, "take 3; add 1 y9; throw k9").racks[0]) == 2
    assert refusal(hand, "take 4") == Refusal.NOT_HELD


def test_a_strict_deep_take_needs_three_tiles_in_the_rack():
    hand = position("rack Ana r5 r6", "row r7 y9", OPENED, rules=STRICT)
    assert refusal(hand, "take 2") == Refusal.DEEP_TAKE
    assert after(hand, "take; add 1 y9; throw r5").mover == 1


def test_a_strict_deep_take_needs_a_new_meld_with_two_held_tiles():
    hand = position("rack Ana r5 r6 b7 k9", "row r7 y7", OPENED, "table Dan r8 r9 r10", rules=STRICT)
    assert refusal(hand, "take 2; add 2 r7; throw k9") == Refusal.TAKEN_UNUSED
    assert refusal(hand, "take 2; lay r7 y7 b7; throw k9") == Refusal.TAKEN_UNUSED
    assert after(hand, "take 2; lay r5 r6 r7; throw k9").mover == 1


def test_a_held_copy_of_the_taken_tile_is_not_one_of_the_two():
    hand = position("rack Ana r7 b7 k9", "row r7 y7", OPENED, rules=STRICT)
    assert refusal(hand, "take 2; lay r7 y7 b7; throw k9") == Refusal.TAKEN_UNUSED


def test_a_strict_deep_take_may_be_added_to_a_meld_of_this_turn():
    hand = position("rack Ana r4 r5 r6", "row r7 k2", OPENED, rules=STRICT)
    assert after(hand, "take 2; lay r4 r5 r6; add 2 r7; throw k2").ended == "out"


def test_with_no_row_the_next_throw_is_the_dead_one():
    hand = after(position(rules="classic first_discard=dead"), "draw; throw k9")
    assert refusal(hand, "take") == Refusal.DEEP_TAKE


def test_buying_moves_no_points():
    hand = position("rack Ana r6", OPENED, "table Dan r5 J r7")
    assert after(hand, "draw; buy 2 r6").laid == hand.laid == (30, 60)


@pytest.mark.parametrize(
    ("table", "moves"),
    [("r5 J* r7", "buy 2 r6"), ("r4 J r6", "buy 2 r6"), ("r5 r6 r7", "lay b6 k6 J; buy 3 r6")],
    ids=["spent", "another tile", "laid in this turn"],
)
def test_jokers_that_are_not_for_sale(table, moves):
    hand = position("rack Ana r6 b6 k6 J", OPENED, f"table Dan {table}", "Ana: draw")
    assert refusal(hand, moves) == Refusal.CANNOT_BUY


def test_no_joker_is_bought_on_the_opening_turn():
    hand = position("rack Ana r6 b9 b10 b11 b12 b13", "table Dan r5 J r7")
    assert refusal(hand, "draw; lay b9 b10 b11 b12 b13; buy 1 r6") == Refusal.NOT_OPENED


def test_a_set_may_have_to_be_filled_first():
    lines = "rack Ana b6 k6", "table Ana r6 y6 J", "Ana: draw"
    assert SPENT_JOKER in after(position(*lines), "buy 1 k6").racks[0]
    full = position(*lines, rules="classic set_joker=full")
    assert refusal(full, "buy 1 k6") == Refusal.CANNOT_BUY
    assert SPENT_JOKER in after(full, "add 1 b6; buy 1 k6").racks[0]


def test_of_two_jokers_for_one_ace_the_unspent_is_bought():
    hand = position("rack Ana r1", "stock k13", f"table Ana J* {TWO_TO_KING} J", rules="rummy45")
    assert after(hand, "draw; buy 1 r1").melds[0].tiles[0] == SPENT_JOKER


def test_the_last_tile_may_buy_the_joker_to_throw():
    lines, moves = ("rack Ana r6", "stock y13", OPENED, "table Dan r5 J r7"), "draw; add 1 y13; buy 2 r6; throw J*"
    assert after(position(*lines), moves).ended == "out"
    assert refusal(position(*lines, rules="classic bought_joker=meld_now"), moves) == Refusal.JOKER_UNUSED


def test_meld_now_wants_the_bought_joker_itself_in_a_new_meld():
    hand = position(
        "rack Ana r6 b2 b3 b4 J", OPENED, "table Dan r5 J r7", "Ana: draw", "Ana: buy 2 r6", rules="rummy45"
    )
    assert refusal(hand, "add 1 J* low; throw k13") == Refusal.JOKER_UNUSED
    assert refusal(hand, "lay b2 b3 J; throw k13") == Refusal.JOKER_UNUSED
    assert after(hand, "lay b2 b3 b4; add 3 J* high; throw k13").mover == 1


def test_when_a_joker_may_be_thrown():
    assert refusal(position("rack Ana J"), "draw; throw J") == Refusal.JOKER_THROW
    assert after(position("rack Ana J", "stock J y8"), "draw; throw J").mover == 1
    assert after(position("rack Ana J", rules="classic joker_throw=free"), "draw; throw J").mover == 1


def test_the_atu_is_pulled_into_a_new_meld_to_go_out():
    hand = position("rack Ana b7 b8 k9", OPENED)
    assert after(hand, "atu; lay b7 b8 b9; throw k9").ended == "out"
    assert refusal(hand, "draw; atu; lay b7 b8 b9; throw k9") == Refusal.ATU_UNUSED
    assert refusal(position("table Ana b6 b7 b8"), "atu; add 1 b9; throw k9") == Refusal.ATU_UNUSED
    assert refusal(position(rules="classic atu_pull=no"), "atu") == Refusal.NOT_IN_RULES


def test_the_atu_may_open():
    assert after(position("rack Ana b10 b11 b12 b13 k9"), "atu; lay b9 b10 b11 b12 b13; throw k9").ended == "out"


def test_a_taken_twin_and_the_atu_both_reach_the_table():
    lines = "row b9", "table Ana r9 y9 k9"
    assert refusal(position("rack Ana b7 b8", *lines), "take; atu; lay b7 b8 b9; throw b9") == Refusal.TAKEN_UNUSED
    assert after(position("rack Ana b7 b8 k2", *lines), "take; atu; lay b7 b8 b9; add 1 b9; throw k2").ended == "out"
