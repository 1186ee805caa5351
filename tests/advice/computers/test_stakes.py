import subprocess
import sys
from dataclasses import replace

import pytest

from bot.advice.computers.decide import decide
from bot.advice.computers.decisions import Motive
from bot.advice.computers.levels import Level
from bot.advice.computers.stakes import FULL_TABLE, LAST_HAND, last_hand_totals
from bot.game.match import MAX_HANDS, Length, Match
from bot.game.scoring import Score
from tests.advice.computers.test_levels import LONG_STOCK
from tests.game.positions import OPENED, position
from tests.test_translations import ROOT

NOTHING = Score(0, 0, 0, 0, 0, False, False, False, False, 0)
CAN_GO_OUT = (OPENED, "table Dan r5 r6 r7", "rack Ana k5 k6 k7", "rack Dan y2 k4 r4 y4 b4 r8 y6 b6 k8 r13", LONG_STOCK)


def match(length, *hands):
    return Match(length, 2, 0, tuple(tuple(replace(NOTHING, points=points) for points in hand) for hand in hands))


def motive(level, played, *parts):
    return decide(position(*parts, "Ana: draw").seen_by(0), level, match=played).reason.motive


@pytest.mark.parametrize(
    ("played", "totals"),
    [
        (match(Length(1)), (0, 0)),
        (match(Length(3), (10, 20)), None),
        (match(Length(3), (10, 20), (5, -100)), (15, -80)),
        (match(Length(1, target=1000), (845, 0)), None),
        (match(Length(1, target=1000), (0, 850)), (0, 850)),
        (match(Length(target=1000), *[(1, 0)] * (MAX_HANDS - 1)), (MAX_HANDS - 1, 0)),
    ],
)
def test_totals_count_only_in_a_hand_that_may_end_the_match(played, totals):
    assert last_hand_totals(played) == totals


def test_a_big_second_place_beats_a_narrow_win_except_in_the_last_hand():
    narrow_win, big_second = (10, [1, 1, 1]), (350, [-1, 1, 1])
    assert FULL_TABLE.worth(*big_second) > FULL_TABLE.worth(*narrow_win)
    assert LAST_HAND.worth(*big_second) < LAST_HAND.worth(*narrow_win)


def test_hard_wins_a_hand_unless_that_would_end_the_match_in_a_loss():
    assert motive(Level.HARD, match(Length(3), (0, 300)), *CAN_GO_OUT) is Motive.GO_OUT
    assert motive(Level.HARD, match(Length(2), (0, 300)), *CAN_GO_OUT) is Motive.PLAY_ON_FOR_THE_MATCH
    assert motive(Level.NORMAL, match(Length(2), (0, 300)), *CAN_GO_OUT) is Motive.GO_OUT


def test_the_atu_doubles_the_hand_and_not_the_totals():
    assert motive(Level.HARD, match(Length(2), (0, 300)), *CAN_GO_OUT, "atu r1") is Motive.GO_OUT


def test_hard_goes_out_into_a_lost_hand_that_wins_the_match():
    parts = ("table Ana y5 y6 y7", "table Dan r1 y1 b1 k1", "table Dan r10 J r12", "table Dan b10 J b12")
    parts += ("rack Ana k5 k6 k7", "rack Dan y2 k4 r4 y4 b4 r6", LONG_STOCK.replace("k13", "r8"))
    assert motive(Level.HARD, match(Length(2), (0, 0)), *parts) is Motive.PLAY_ON_FOR_THE_MATCH
    assert motive(Level.HARD, match(Length(2), (300, 0)), *parts) is Motive.GO_OUT


def test_the_bot_starts_without_numpy():
    code = "import sys, bot.app; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=False).returncode == 0
