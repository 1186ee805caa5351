from dataclasses import replace
from random import Random

import pytest

from bot.game.boards import BOARD_POINTS, best_board
from bot.game.choices import legal_closes, legal_takes, legal_throws
from bot.game.refusals import Refusal
from bot.game.rules import CLOSED
from bot.game.setup import RefusedLine
from bot.game.tiles import parse_tiles
from tests.game.naive_boards import POINTS, boards_of, near_board
from tests.game.positions import after, position, refusal, scores

SIMPLE = "r3 r4 r5 y7 b7 k7 b10 b11 b12 b13 k1 k2 k3 k4"


def closed(*parts, options="", midhand=True):
    return position(*parts, rules=f"closed {options}", midhand=midhand)


def test_boards_agree_with_a_naive_reading_of_the_rules():
    chance, seen = Random(1), set()
    for _ in range(250):
        tiles = near_board(chance, jokers=chance.randrange(3), strays=chance.choice([0, 0, 1]))
        rules = replace(CLOSED, meld_jokers=chance.choice([1, 2]))
        board, names = best_board(tiles, rules), boards_of(tiles, rules.meld_jokers)
        assert (board.points if board else 0) == max(map(POINTS.get, names), default=0), tiles
        if board:
            assert board.name in names
            assert sorted(sum(board.groups, ())) == sorted(tiles)
        seen.add(board and board.name)
    assert seen == {None, *BOARD_POINTS}


@pytest.mark.parametrize(
    ("tiles", "name"),
    [
        ("r6 r7 J y1 b1 k1 b2 b3 b4 b5 k3 k4 k5 k6", "minor"),
        ("r8 r9 J y1 b1 k1 b11 b12 b13 b1 k9 k10 k11 k12", "major"),
        ("r1 r2 r3 y8 b8 k8 b11 b12 b13 b1 k9 k10 k11 k12", "simple"),
        ("r1 r2 r3 r4 r5 r6 r7 r8 r9 r10 r11 r12 r13 r1", "monocolor"),
        ("r6 y6 b6 J r6 y6 b6 J* r10 r11 r12 y1 y2 y3", "square"),
        ("r1 r1 y3 y3 b5 b5 k7 k7 r9 r9 y11 y11 J J", "pairs"),
        ("r1 r1 y3 y3 b5 b5 k7 k7 r9 r9 y11 b13 J J", "pairs"),
        ("r1 r1 r2 r2 r3 r3 r4 r4 y7 y7 y8 y8 y9 y9", "pairs"),
        ("r1 y2 b3 k4 r5 J J y8 k9 b10 r11 b12 y13 r1", "mosaic"),
        ("r1 y2 b3 k4 r5 y6 r7 y8 k9 b10 r11 b12 r13 k1", "mosaic"),
        ("k1 y2 b3 k4 r5 y6 r7 y8 k9 b10 r11 b12 r13 r1", "mosaic"),
        ("r1 y2 b3 k4 r5 y6 r7 y8 k9 b10 r11 b12 r13 r1", None),
        ("r1 y2 b3 k4 k5 y6 r7 y8 k9 b10 r11 b12 y13 k1", None),
        ("r13 r1 r2 y7 b7 k7 b9 b10 b11 b12 k3 k4 k5 k6", None),
    ],
)
def test_the_best_board_is_named(tiles, name):
    board = best_board(parse_tiles(tiles), CLOSED)
    assert (board and board.name) == name


def test_two_jokers_share_a_run_only_where_the_table_allows_it():
    tiles = parse_tiles("r3 J J r6 r7 r8 r11 y11 b11 k11 r13 y13 b13 k13")
    assert best_board(tiles, CLOSED) is None
    assert best_board(tiles, replace(CLOSED, meld_jokers=2)).name == "simple"


def test_the_starter_may_close_at_once_and_the_next_seat_may_take():
    hand = closed(f"rack Ana {SIMPLE} y12", midhand=False)
    assert scores(after(hand, "close y12")) == (250, 0)
    assert refusal(hand, "draw") == refusal(hand, "take") == Refusal.FIRST_TURN
    assert after(after(hand, "throw y12"), "take; throw y2").racks[1] == parse_tiles("k4 y12")


def test_a_close_needs_a_tile_got_and_exactly_fourteen_left():
    assert refusal(closed(f"rack Ana {SIMPLE} y12"), "close y12") == Refusal.DRAW_FIRST
    assert refusal(closed(f"rack Ana {SIMPLE}"), "draw; close y12") == Refusal.NOT_HELD
    assert refusal(closed("rack Ana r3 r4 r5"), "draw; close k13") == Refusal.BAD_MELD
    assert refusal(closed(f"rack Ana {SIMPLE} r6"), "draw; close k13") == Refusal.BAD_MELD


def test_the_tile_taken_goes_back_only_to_close_or_if_its_twin_was_held():
    hand = closed(f"rack Ana {SIMPLE}", "row y12", "Ana: take")
    assert refusal(hand, "throw y12") == Refusal.THROW_BACK
    assert scores(after(hand, "close y12")) == (250, 0)
    assert len(legal_throws(closed("rack Ana y12 r3", "row y12", "Ana: take"))) == 2
    assert len(legal_throws(closed("rack Ana J* r3", "row J", "Ana: take"))) == 3


def test_a_draw_starts_the_count_of_takes_again():
    hand = closed("rack Ana r3", "rack Dan y2", "row k6")
    for _ in range(2):
        for _ in range(20):
            hand = after(hand, f"take; throw {hand.racks[hand.mover][0]}")
        assert legal_takes(hand) == []
        assert refusal(hand, "take") == Refusal.MUST_DRAW
        hand = after(hand, f"draw; throw {hand.stock[0]}")


@pytest.mark.parametrize("move", ["lay r3 r4 r5", "add 1 r3", "buy 1 r3", "atu"])
def test_nothing_reaches_the_table(move):
    assert refusal(closed(f"rack Ana {SIMPLE}", "Ana: draw"), move) == Refusal.NOT_IN_RULES


def test_a_set_up_has_no_table():
    with pytest.raises(RefusedLine) as caught:
        closed("table Ana r3 r4 r5")
    assert caught.value.refused.code == Refusal.MALFORMED


def test_a_joker_kept_for_closing_closes_and_is_offered_first():
    hand = closed(f"rack Ana {SIMPLE}", "stock J", "Ana: draw", options="joker_throw=closing")
    assert refusal(hand, "throw J") == Refusal.JOKER_THROW
    first, *others = legal_closes(hand)
    assert scores(after(hand, str(first))) == (500, 0)
    assert {scores(after(hand, str(close))) for close in others} == {(250, 0)}


def test_the_twin_is_paid_however_the_hand_ends_and_doubled_with_the_rest():
    racks = f"rack Ana {SIMPLE}", "atu y1", "stock J"
    assert scores(after(closed(*racks, "twin Ana"), "draw; close J")) == (1200, 0)
    assert scores(after(closed(*racks, "twin Dan"), "draw; close J")) == (1000, 100)
    assert scores(after(closed(*racks, "twin Dan"), "draw; throw J")) == (0, 100)
