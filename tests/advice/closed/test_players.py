from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.advice.closed.players import closed_throw
from bot.advice.computers.decide import decide
from bot.advice.computers.decisions import Motive, Reason
from bot.advice.computers.levels import Level
from bot.advice.solver import finish, going_out, opening, usable_takes
from bot.game.deal import shuffle
from bot.game.hand import Hand
from bot.game.moves import Take
from bot.game.record import write_record
from bot.game.referee import is_legal, play_all
from bot.game.replay import replay
from bot.game.rules import CLOSED, CLOSED_OPTIONS, OPTIONS
from bot.game.scoring import score_sheet
from bot.game.tiles import box, kinds
from bot.present.language import ENGLISH
from bot.present.panel.hints import hint_words, reason_words
from tests.game.naive_boards import POINTS, boards_of
from tests.game.positions import after, position
from tests.game.test_whole_hands import every_tile, with_hidden_tiles_moved

ONE_SHORT = "rack Ana r3 r4 r5 y7 b7 k7 b10 b11 b12 b13 k1 k2 k4 y12"
TWO_SHORT = "rack Ana r3 r4 r9 y7 b7 k7 b10 b11 b12 b13 k1 k2 k4 y12"

closed_rules = st.builds(replace, st.just(CLOSED), **{name: st.sampled_from(OPTIONS[name]) for name in CLOSED_OPTIONS})


def closed(*parts, options=""):
    return position(*parts, rules=f"closed {options}")


def written(moves):
    return "; ".join(map(str, moves))


def advice(hand, level):
    decision = decide(hand.seen_by(0), level)
    return written(decision.moves), hint_words(decision.reason, ENGLISH)


@settings(max_examples=8, deadline=None)
@given(closed_rules, st.lists(st.sampled_from(Level), min_size=2, max_size=4), st.integers(0, 2**32))
def test_computers_finish_a_hand_legally_and_never_mind_what_is_hidden(rules, levels, seed):
    chance = Random(seed)
    deal = shuffle(rules, len(levels), 0, chance)
    hand = Hand.begin(rules, deal)
    while not hand.ended:
        seat, view = hand.mover, hand.seen_by(hand.mover)
        decision = decide(view, levels[seat])
        assert decide(with_hidden_tiles_moved(hand, seat, chance).seen_by(seat), levels[seat]) == decision
        assert hint_words(decision.reason, ENGLISH).endswith(".")
        assert not view.progress.got_tile or is_legal(hand, seat, closed_throw(view))
        hand = play_all(hand, seat, decision.moves)
        assert every_tile(hand) == kinds(box(2))
    if hand.ended == "out":
        assert score_sheet(hand)[seat].laid == max(map(POINTS.get, boards_of(hand.racks[seat], rules.meld_jokers)))
    moves = [(step.seat, step.move) for step in hand.history]
    assert replay(write_record(rules, "ABCD"[: len(levels)], deal, moves)).hand == hand


@pytest.mark.parametrize("level", Level)
def test_every_level_takes_to_close_and_closes_on_a_joker_it_can_spare(level):
    assert advice(closed(ONE_SHORT, "row k3"), level) == (
        "take; close y12",
        "Your other 14 tiles make a board worth 250 points (simple board).",
    )
    moves, words = advice(closed(ONE_SHORT.replace("y12", "J"), "stock k3", "Ana: draw"), level)
    assert (moves, words) == ("close J", "Closing on the joker doubles a board worth 250 points (simple board).")


def test_only_easy_passes_over_a_tile_that_brings_the_board_nearer():
    hand = closed(TWO_SHORT, "row r5")
    assert advice(hand, Level.EASY)[0] == "draw"
    for level in (Level.NORMAL, Level.HARD):
        moves, words = advice(hand, level)
        assert moves in ("take; throw r9", "take; throw y12")
        assert words == "Taking the 5 red improves your rack and leaves you 1 tile short of closing (simple board)."
        assert advice(closed(TWO_SHORT, "row y3"), level)[0] == "draw"


def test_hard_gives_up_a_wait_whose_tiles_are_gone():
    rack = "rack Ana r3 r4 r5 r6 y7 b7 k7 r7 b10 b11 b12 k1 k2 y12"
    for gone, thrown in (("k3 k3", ("k1", "k2")), ("y11 y11", ("y12", "y13"))):
        hand = closed(rack, "stock y13 y8", f"row {gone} y1 y1", "Ana: draw")
        assert advice(hand, Level.HARD)[0].removeprefix("throw ") in thrown


@pytest.mark.parametrize("level", Level)
def test_a_rack_that_can_never_close_still_gets_legal_advice(level):
    big = "rack Ana " + " ".join(f"{colour}{number}" for colour in "rk" for number in range(1, 13))
    for rack in ("rack Ana r3", big):
        assert advice(closed(rack, "row y5"), level)[0] == "draw"
        hand = closed(rack, "row y5", "Ana: take")
        assert after(hand, advice(hand, level)[0]).mover == 1
    stuck = closed("rack Ana J", "row y5", options="joker_throw=closing")
    assert usable_takes(stuck.seen_by(0)) == []
    assert decide(after(stuck, "take").seen_by(0), level) is finish(after(stuck, "take").seen_by(0)) is None


def test_the_solver_closes_for_the_most_and_never_opens():
    view = closed("rack Ana r1 r2 r3 y7 b7 k7 b2 b3 b4 b5 k5 k6 k7 k8", "stock k4", "Ana: draw").seen_by(0)
    assert (opening(view), written(going_out(view))) == (None, "close k8")
    waiting = closed(ONE_SHORT, "row k3").seen_by(0)
    assert (written(going_out(waiting)), usable_takes(waiting)) == ("take; close y12", [Take()])
    assert written(finish(closed(ONE_SHORT, "row y5", "Ana: take").seen_by(0))) == "throw y12"


def test_melded_reasons_keep_their_own_words():
    assert hint_words(Reason(Motive.GO_OUT), ENGLISH) == reason_words(Reason(Motive.GO_OUT), ENGLISH)
