"""Closed remi at the table."""

import pytest

from tests.cogs.club import labels, options
from tests.cogs.test_match import assert_record_agrees_with_sheet

pytestmark = pytest.mark.usefixtures("with_menus")

NEARLY = "r1 r2 r3 r4 r5 r6 r7 b2 b3 b4 b5 b6 b7 y11"
OTHER = "y1 y3 y5 y7 y9 k2 k4 k6 k8 k10 r9 r11 b11 b8"


async def test_one_press_closes_and_the_board_is_shown_with_its_name(club, tmp_path, capsys):
    await club.start_stacked(NEARLY, OTHER, stock="r8", rules="closed", assistance=True)
    await club.ana.press("Draw")
    assert "Pick tiles" not in labels(club.ana.panel)
    await club.ana.press("Close: bicolor, 500")
    assert "Ana closed: bicolor" in club.sheets[-1].content and "closed on **11 yellow**" in club.sheets[-1].content
    assert await assert_record_agrees_with_sheet(club, tmp_path, capsys) == {"Ana": 500, "Dan": 0}


async def test_the_top_discard_that_closes_is_pointed_out_and_missing_the_close_asks_first(club):
    await club.start_stacked(NEARLY, OTHER, stock="k12 k11", rules="closed", assistance=True)
    await club.ana.play("draw; throw k12")
    await club.dan.play("draw; throw b8")
    assert "**You can close** with the 8 blue" in club.ana.panel.content
    await club.ana.press("Take 8 blue")
    assert "8 blue" not in options(club.ana.panel, "Throw")
    await club.ana.choose("Throw", "11 yellow")
    assert labels(club.ana.panel) == ["Close: bicolor, 500", "Back", "Throw anyway"]


async def test_without_assistance_any_tile_may_be_tried_and_a_wrong_one_is_refused(club):
    await club.start_stacked(NEARLY, OTHER, stock="r8", rules="closed")
    await club.ana.press("Draw")
    assert "can close" not in club.ana.panel.content
    await club.ana.choose("Close", "4 red")
    assert "don't make a board" in club.ana.panel.content
    await club.ana.choose("Close", "11 yellow")
    assert "Ana closed" in club.sheets[-1].content


async def test_the_clock_finishes_a_turn_without_throwing_the_taken_tile_back(club):
    await club.start_stacked(NEARLY, OTHER, rules="closed")
    await club.ana.press("Take 13 red")
    await club.wait(150)
    assert "Ana took 13 red, threw **11 yellow**. (by the clock)" in club.board.content


async def test_hints_carry_a_player_through_a_hand_against_a_computer(club, tmp_path, capsys):
    await club.ana.type("practice", rules="closed", hands=1, level="hard")
    while (table := await club.table()).mover is not None:
        if table.mover:
            await club.wait(3)
        else:
            assert "💡" in (await club.ana.press("Hint")).content
            await club.ana.press("Play the hint")
    assert "match" in club.posts[-1].content


async def test_more_teaches_only_the_moves_that_closed_remi_has(club):
    await club.start(rules="closed")
    tip = (await club.ana.press("More")).content
    assert "close 13 blue" in tip and "add" not in tip
