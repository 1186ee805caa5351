from dataclasses import replace
from random import Random

import pytest

from bot.advice.grouping import grouping
from bot.game.moves import Draw
from bot.game.referee import play
from bot.game.refusals import Cause
from bot.game.tiles import write_tiles
from tests.advice.checks import check_grouping
from tests.advice.naive import outcomes
from tests.advice.samples import small_position
from tests.game.positions import OPENED, after, position


def shown(view):
    ready, almost, loose, points, lack = check_grouping(view)
    return list(map(write_tiles, ready)), list(map(write_tiles, almost)), write_tiles(loose), points, lack


def test_a_rack_splits_into_ready_almost_and_loose():
    view = position("rack Ana r10 r11 r12 y7 b7 k1 k12 b2").seen_by(0)
    assert shown(view) == (["r10 r11 r12"], ["y7 b7", "k12 k1"], "b2", 30, None)


def test_a_waiting_seat_sees_its_own_rack_and_not_the_movers_draft():
    hand = after(position("rack Ana r10 r11 r12", "rack Dan y5 b5 k5"), "draw; lay r10 r11 r12")
    assert shown(hand.seen_by(1)) == (["y5 b5 k5"], [], "", 15, Cause.OPENING_NEEDS_RUN)


def test_drafted_melds_count_towards_the_opening():
    hand = after(position("rack Ana r10 r11 r12 y5 b5 k5"), "draw; lay r10 r11 r12")
    assert shown(hand.seen_by(0)) == (["y5 b5 k5"], [], "k13", 45, None)


def test_the_run_that_an_opening_needs_beats_a_dearer_set():
    rack = "rack Ana r1 r2 r3 y1 b1"
    assert shown(position(rack).seen_by(0))[0] == ["r1 r2 r3"]
    assert shown(position(rack, OPENED).seen_by(0))[0] == ["r1 y1 b1"]


def test_a_spectator_has_nothing_to_group():
    assert grouping(position().seen_by(None))[:3] == ((), (), ())


def test_the_meter_is_met_exactly_when_the_seat_can_open():
    chance, met = Random(0), []
    while len(met) < 150:
        hand = small_position(chance, most=7)
        if 0 not in hand.opened:
            view = play(replace(hand, rules=replace(hand.rules, atu_pull=False)), 0, Draw()).seen_by(0)
            groups = check_grouping(view)
            met.append(groups.lack is None and groups.points >= view.rules.opening_points)
            assert met[-1] == outcomes(view).opens
    assert set(met) == {True, False}


@pytest.mark.parametrize(
    ("rack", "almost", "loose"),
    [
        ("r8 r10 r11 r13 k3", ["r8 r10 r11 r13"], "k3"),
        ("b11 b12 b1 y5", ["b11 b12 b1"], "y5"),
        ("y1 y3 y5 y12 k9", ["y1 y3 y5"], "y12 k9"),
        ("r2 r4 r6 r9 r10 b4", ["r2 r4 r6", "r9 r10"], "b4"),
    ],
)
def test_a_longer_shape_with_gaps_is_one_group(rack, almost, loose):
    assert shown(position(f"rack Ana {rack}").seen_by(0))[1:3] == (almost, loose)
