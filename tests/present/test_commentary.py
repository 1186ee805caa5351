"""The commentary on a mirror."""

from dataclasses import replace

import pytest

from bot.game.deal import Deal
from bot.game.match import Length
from bot.game.scoring import score_sheet
from bot.present.language import ENGLISH
from bot.present.watch.commentary import commentary
from bot.present.words.icons import without_icons
from bot.table.setup import Setup
from bot.table.sight import sight
from bot.table.state import Dealt, Player, Table
from tests.game.positions import OPENED, after, position

DEFAULTS = {"stock": "k13 y8 r2 b1 y1 r4 r6 k2 k6", "rack Dan": "y2 k4 k8 b13 r13"}
SPARE = "b2 b5 y4 y6 k9"


def told(*parts, moves="", rules="classic", scores=(), hands=9, names=("Ana", "Dan")):
    """Without each line's emoji and emphasis. `moves` are turns parted by a bar; `scores` are earlier hands'."""
    defaults = [f"{key} {tiles}" for key, tiles in DEFAULTS.items() if not any(part.startswith(key) for part in parts)]
    hand = position(*defaults, *parts, rules=rules)
    for turn in filter(None, moves.split("|")):
        hand = after(hand, turn)
    deal, blank = Deal(hand.racks, hand.atu, hand.stock, 0), score_sheet(position())[0]
    played = [Dealt(deal, tuple(replace(blank, points=points) for points in sheet)) for sheet in scores]
    dealt = (*played, Dealt(deal, score_sheet(hand) if hand.ended else None))
    players = tuple(Player(number, name) for number, name in enumerate(names, 1))
    table = Table(1, 1, 1, Setup(hand.rules, Length(hands)), players=players, hands=dealt, hand=hand)
    return [without_icons(line).partition(" ")[2].replace("**", "") for line in commentary(sight(table), ENGLISH)]


def test_a_plain_turn_gets_no_comment():
    assert told(f"rack Ana {SPARE}", moves="draw; throw k9") == []


def test_openings_are_told_once_and_the_first_is_marked():
    assert told(
        f"rack Ana r10 r11 r12 y7 b7 k7 b2 b3 b4 {SPARE}",
        "rack Dan k10 k11 k12 r1 y1 k1 y2 k4 k8 b13",
        moves="draw; lay r10 r11 r12; lay y7 b7 k7; throw k9"
        "|draw; lay k10 k11 k12; lay r1 y1 k1; throw y8|draw; lay b2 b3 b4; throw r2",
    ) == ["Ana is the first to open: 10-11-12 red + three 7s.", "Dan opens with 10-11-12 black + three 1s."]


def test_a_deep_take_is_told_and_the_top_tile_is_not():
    parts = OPENED, f"rack Ana {SPARE}", "row y9 r3 k1 y13"
    assert told(*parts, moves="take 4; add 1 y9; throw k9") == ["Ana takes 4 tiles from the row to reach the 9 yellow."]
    assert told(*parts, moves="take; add 1 y13; throw k9") == []


@pytest.mark.parametrize(("owner", "words"), [("Dan", "from Dan"), ("Ana", "back")])
def test_a_bought_joker_is_told(owner, words):
    parts = OPENED, f"table {owner} r7 J r9", f"rack Ana r8 {SPARE}"
    assert told(*parts, moves="draw; buy 2 r8; throw k9") == [f"Ana buys a joker {words} with the 8 red."]


def test_last_tiles_are_told_while_they_last_and_a_drawn_tile_does_not_count():
    parts = OPENED, "rack Ana y9 y13 k9 b5", "row y8 r3 k1 b3"
    assert told(*parts) == []
    down = "draw; add 1 y9; throw k13|draw; throw k8"
    assert told(*parts, moves=down) == told(*parts, moves=f"{down}|draw") == ["Ana is down to 3 tiles."]
    assert told(*parts, moves="draw; add 1 y9; add 1 y13; throw k9") == ["Ana is down to 2 tiles."]
    assert not any("down to" in line for line in told(*parts, moves=f"{down}|take 6; add 1 y8; throw k9"))


@pytest.mark.parametrize(("atu", "words"), [("r1", "1 red"), ("J", "joker")])
def test_a_doubled_hand_is_told_throughout(atu, words):
    assert told(f"atu {atu}", f"rack Ana {SPARE}", moves="draw; throw k9") == [
        f"Atu: {words}. Every score in this hand is doubled."
    ]


@pytest.mark.parametrize(
    ("scores", "lead"),
    [
        ([(100, -20)], "Ana takes the lead, by 120 points."),
        ([(100, -20), (0, 119)], "Ana stays ahead, by 1 point."),
        ([(100, -20), (0, 120)], "Level at the top: Ana, Dan."),
        ([(100, -20), (-100, 50)], "Dan takes the lead from Ana, by 30 points."),
    ],
)
def test_the_lead_is_told_as_the_next_hand_begins(scores, lead):
    last_hand, line = told(f"rack Ana {SPARE}", scores=scores)
    assert last_hand.startswith(f"Hand {len(scores)}: Ana ") and line == lead


def test_only_the_latest_moments_are_kept():
    lines = told(
        OPENED,
        "table Dan r7 J r9",
        f"rack Ana r8 {SPARE}",
        "row y9 r3",
        moves="take 2; add 1 y9; buy 2 r8; throw k9",
        scores=[(100, -20)],
    )
    assert [line[:13] for line in lines] == ["Ana takes the", "Ana takes 2 t", "Ana buys a jo"]


def test_going_out_is_told_with_what_made_it_special_and_the_lead_unless_the_match_is_over():
    parts, moves = (OPENED, "rack Ana b7 b8 J", "stock y13 r2"), "draw; add 1 y13; atu; lay b7 b8 b9; throw J"
    ending = (
        "Ana goes out, for 310 points. It took the atu to do it. The last tile was a joker, which doubled the score."
    )
    assert told(*parts, moves=moves, scores=[(0, 50)]) == [ending, "Ana takes the lead from Dan, by 360 points."]
    assert told(*parts, moves=moves, hands=1) == [ending]


def test_the_end_of_the_stock_is_seen_coming():
    parts = f"rack Ana {SPARE}", "stock k13 y8"
    assert told(*parts, moves="draw; throw k9") == ["The stock is down to 1 tile."]
    assert told(*parts, moves="draw; throw k9|draw; throw y8", hands=1) == ["The stock has run out."]


def test_closed_remi_tells_what_each_has_taken_and_the_board_that_closes():
    parts = (
        "rack Ana r1 r2 r3 r4 r5 r6 r7 b2 b3 b4 b5 b6 y11 y12",
        "rack Dan y1 y3 y5 y7 y9 k2 k4 k6 k8 k10 r9 r11 b11 r8",
        "row b7",
    )
    moves = "take; throw y12|draw; throw r8"
    assert told(*parts, moves=moves, rules="closed") == ["Ana has taken: 7 blue."]
    assert told(*parts, moves=f"{moves}|take; close y11", rules="closed", hands=1) == [
        "Ana closes: bicolor, for 500 points."
    ]


def test_a_name_stays_text():
    (line,) = told(OPENED, "rack Ana k9", names=("@everyone `x`", "Dan"))
    assert line == "\\@\u200beveryone \\`x\\` is down to 1 tile."
