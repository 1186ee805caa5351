"""The commentary on a mirror."""

import re
from collections import defaultdict
from dataclasses import replace
from itertools import islice

import pytest

from bot.advice.chances import turn_starts
from bot.game.deal import Deal
from bot.game.match import Length
from bot.game.rules import CLASSIC, CLOSED, RUMMY45
from bot.game.scoring import score_sheet
from bot.present.language import ENGLISH, language
from bot.present.watch.commentary import TURNS_READ, commentary
from bot.present.watch.story import Rivals, Story
from bot.present.words.icons import without_icons
from bot.table.outlook import latest_turns
from bot.table.setup import Setup
from bot.table.sight import sight
from bot.table.state import Dealt, Player, Table
from data.league.careers import Rivalry
from tests.game.positions import OPENED, after, position
from tests.present.broadcast import played

DEFAULTS = {"stock": "k13 y8 r2 b1 y1 r4 r6 k2 k6 b3 b4 b6 y3 y5 y7 r10", "rack Dan": "y2 k4 k8 b13 r13"}
SPARE = "b2 b5 y4 y6 k9"


def told(*parts, moves="", rules="classic", scores=(), hands=9, names=("Ana", "Dan"), **story):
    """Without each line's emoji and emphasis. `moves` are turns parted by a bar; `scores` are earlier hands'."""
    defaults = [f"{key} {tiles}" for key, tiles in DEFAULTS.items() if not any(part.startswith(key) for part in parts)]
    start = hand = position(*defaults, *parts, rules=rules)
    for turn in filter(None, moves.split("|")):
        hand = after(hand, turn)
    deal, blank = Deal(hand.racks, hand.atu, hand.stock, 0), score_sheet(position())[0]
    earlier = [Dealt(deal, tuple(replace(blank, points=points) for points in sheet)) for sheet in scores]
    dealt = (*earlier, Dealt(deal, score_sheet(hand) if hand.ended else None))
    players = tuple(Player(number, name) for number, name in enumerate(names, 1))
    table = Table(1, 1, 1, Setup(hand.rules, Length(hands)), players=players, hands=dealt, hand=hand)
    turns = tuple(each.seen_by(None) for each in turn_starts(start, hand))
    return plain(commentary(sight(table), Story(turns, **{"shows_chances": False} | story), ENGLISH))


def plain(lines):
    return [without_icons(line).partition(" ")[2].replace("**", "") for line in lines]


def test_a_plain_turn_gets_no_comment():
    assert told(f"rack Ana {SPARE}", moves="draw; throw k9") == []


def test_openings_are_told_once_and_the_first_is_marked():
    parts = f"rack Ana r10 r11 r12 y7 b7 k7 b2 b3 b4 {SPARE}", "rack Dan k10 k11 k12 r1 y1 k1 y2 k4 k8 b13"
    moves = (
        "draw; lay r10 r11 r12; lay y7 b7 k7; throw k9"
        "|draw; lay k10 k11 k12; lay r1 y1 k1; throw y8|draw; lay b2 b3 b4; throw r2"
    )
    first, second = (
        "Ana is the first to open, with 45 points.",
        "Dan opens with 105 points, so everybody is in the game.",
    )
    assert told(*parts, moves=moves) == [first, second]
    assert told(*parts, moves=f"{moves}|draw; throw k4") == [second]


def test_a_swing_is_told_unless_the_server_hides_the_chances():
    parts, moves = [f"rack Ana r10 r11 r12 y1 b1 k1 {SPARE}"], "draw; lay r10 r11 r12; lay y1 b1 k1; throw k9"
    opening, swing = told(*parts, moves=moves, hands=1, shows_chances=True)
    before, now = map(int, re.fullmatch(r"Ana [a-z ]+, from (\d+)% to (\d+)%.", swing).groups())
    assert now > before + 10 and told(*parts, moves=moves, hands=1) == [opening]


def test_a_deep_take_is_told_with_its_price_and_the_top_tile_is_not():
    parts = OPENED, f"rack Ana {SPARE}", "row y9 r3 k1 y13"
    assert told(*parts, moves="take 4; add 1 y9; throw k9") == ["Ana takes 4 tiles from the row to reach the 9 yellow."]
    assert told(*parts, moves="take; add 1 y13; throw k9") == []
    (line,) = told(*parts[:2], "row y9 r3 k1 r5 b7 k3", moves="take 6; add 1 y9; throw k9")
    assert line.endswith("The price: 9 tiles to get rid of.")


@pytest.mark.parametrize(("owner", "words"), [("Dan", "from Dan"), ("Ana", "back")])
def test_a_bought_joker_is_told(owner, words):
    parts = OPENED, f"table {owner} r7 J r9", f"rack Ana r8 {SPARE}"
    assert told(*parts, moves="draw; buy 2 r8; throw k9") == [
        f"Ana buys a joker {words} with the 8 red. Left in the rack, it would cost 50 points."
    ]


@pytest.mark.parametrize(
    ("around", "words"),
    [
        ("row k1", "lies there for whoever has the 8 red."),
        ("row r8 k1", "can be bought with the 8 red, which lies in the row."),
        ("table Dan r8 y8 b8\ntable Dan r8 y8 k8", "is safe: no tile is left that would buy it."),
    ],
)
def test_a_joker_is_told_with_what_would_buy_it(around, words):
    parts = OPENED, f"rack Ana r7 J r9 {SPARE}", "stock k13 r2 b1 y1 r4 r6 k2", around
    assert told(*parts, moves="draw; lay r7 J r9; throw k9")[0] == f"Ana's joker {words}"


def test_a_joker_that_was_bought_no_longer_lies_there():
    parts = OPENED, "table Dan k10 k11 k12", f"rack Ana r7 J r9 {SPARE}", "rack Dan r8 y2 k4 k8 b13"
    lines = told(*parts, moves="draw; lay r7 J r9; throw k9|draw; buy 3 r8; throw k4")
    assert not any("lies there" in line for line in lines) and "buys a joker from Ana" in lines[-1]


def test_a_long_row_is_told_once_somebody_may_break_it_and_until_they_do():
    parts = f"rack Ana {SPARE}", "row y9 r3 r4 r5 k1 b7 b12"
    row = "The row has reached 8 tiles, and melds worth 15 points lie in it. Only Ana may break it."
    assert told(*parts, moves="draw; throw k9") == []
    assert told(OPENED, *parts, moves="draw; throw k9") == [row]
    assert row not in told(OPENED, *parts, moves="draw; throw k9|draw; throw k4|take 9; add 1 y9; throw b2")


def test_a_gift_is_told_only_while_it_lies_on_top():
    parts = OPENED, "table Dan k10 k11 k12", f"rack Ana {SPARE}", "row r3"
    assert told(*parts, moves="draw; throw k9") == ["Ana throws the 9 black, which Dan could add to a meld."]
    assert told(*parts, moves="draw; throw k9|draw; throw k4") == ["Dan leaves the 9 black in the row, though it fits."]
    assert "Dan can go out with it" in told(*parts, "rack Dan y2", moves="draw; throw k9")[0]


def test_last_tiles_are_told_while_they_last_and_a_drawn_tile_does_not_count():
    parts = OPENED, "rack Ana y9 y13 k9 b5", "row y8 r3 k1 b3"
    assert told(*parts) == []
    down, words = "draw; add 1 y9; throw k13|draw; throw k8", "Ana is down to 3 tiles. Dan hasn't even opened."
    assert told(*parts, moves=down) == told(*parts, moves=f"{down}|draw") == [words]
    assert not any("down to" in line for line in told(*parts, moves=f"{down}|take 6; add 1 y8; throw k9"))


def test_a_player_who_has_not_opened_is_told_as_the_stock_runs_low():
    assert told(OPENED, f"rack Ana {SPARE}", "row r3", "stock k13 y8 r2 b1 y1 r4 r6 k2 k6", moves="draw; throw k9") == [
        "The stock is running low, and Dan has yet to open. Never opening costs 100 points."
    ]


@pytest.mark.parametrize(
    ("record", "words"),
    [
        ((3, 1, 1), "Ana leads Dan 3–1 in their ranked matches."),
        ((0, 0, 2), "Dan leads Ana 2–0 in their ranked matches."),
        ((2, 0, 2), "Ana and Dan are level in their ranked matches, 2–2."),
    ],
)
def test_two_rivals_record_is_told_early(record, words):
    table = list(islice(played(CLASSIC, 2), 3))[-1]
    story = Story(latest_turns(table, TURNS_READ), rivals=Rivals(0, 1, Rivalry(*record)))
    assert plain(commentary(sight(table), story, ENGLISH))[-1] == words


@pytest.mark.parametrize(("rules", "seats", "code"), [(CLASSIC, 4, "en"), (RUMMY45, 3, "ro"), (CLOSED, 2, "ro")])
def test_through_a_whole_hand_it_is_short_moves_on_and_never_comes_back(rules, seats, code):
    shown = defaultdict(list)
    for table in played(rules, seats):
        lines = commentary(sight(table), Story(latest_turns(table, TURNS_READ)), language(code))
        assert len(lines) <= 3 and all(len(without_icons(line)) < 130 for line in lines)
        for line in lines:
            shown[line].append(table.hand.turn)
    assert len(shown) >= 4 and all(turns[-1] - turns[0] == len(turns) - 1 < 3 for turns in shown.values())


@pytest.mark.parametrize(("atu", "words"), [("r1", "1 red"), ("J", "joker")])
def test_a_doubled_hand_is_told_as_it_begins(atu, words):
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
    assert told(*parts, moves="draw; throw k9") == ["Whoever draws the stock's last tile ends the hand."]
    assert told(*parts, moves="draw; throw k9|draw; throw y8", hands=1) == ["The stock has run out."]


def test_closed_remi_tells_what_each_has_taken_and_the_board_that_closes():
    parts = (
        "rack Ana r1 r2 r3 r4 r5 r6 r7 b2 b3 b4 b5 b6 y11 y12",
        "rack Dan y1 y3 y5 y7 y9 k2 k4 k6 k8 k10 r9 r11 b11 r8",
        "row b7",
    )
    moves = "take; throw y12|draw; throw r8"
    assert told(*parts, moves=moves, rules="closed") == ["Ana takes the 7 blue, a first clue to that board."]
    assert told(*parts, moves=f"{moves}|take; close y11", rules="closed", hands=1) == [
        "Ana closes: bicolor, for 500 points."
    ]


def test_a_name_stays_text():
    (line,) = told(
        OPENED, "rack Ana y9 k9", "row r3", moves="draw; add 1 y9; throw k13", names=("@everyone `x`", "Dan")
    )
    assert line == "\\@\u200beveryone \\`x\\` is down to 1 tile."
