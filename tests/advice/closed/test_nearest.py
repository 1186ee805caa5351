from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from bot.advice.closed.covers import pile_of
from bot.advice.closed.goals import simple_goal
from bot.advice.closed.nearest import Nearest, nearest_board
from bot.game.boards import best_board
from bot.game.melds import check_meld
from bot.game.rules import CLOSED
from bot.game.tiles import NUMBERED, box, parse_tiles
from tests.game.naive_boards import near_board


def nearest(text):
    return nearest_board(parse_tiles(text), CLOSED)


def groups(text):
    return tuple(map(parse_tiles, text.split("|")))


def test_the_rack_is_laid_out_for_its_board():
    assert nearest("r3 r4 r5 y7 b7 k7 b10 b11 b12 b13 k1 k2 k4 y12") == Nearest(
        "simple", 1, 250, groups("r3 r4 r5 | y7 b7 k7 | b10 b11 b12 b13"), groups("k1 k2 k4"), parse_tiles("y12")
    )


@pytest.mark.parametrize(
    ("rack", "name", "missing"),
    [
        ("r1 r1 y3 y3 b5 b5 k7 k7 r9 r9 y11 b13 k2 y6", "pairs", 2),
        ("r1 y2 b3 k4 r5 y6 r7 y8 k9 b10 r11 b12 b12 y6", "mosaic", 2),
        ("r6 y6 b6 k6 r6 y6 b6 r10 r11 r12 y1 y2 y3 k13", "square", 1),
        ("r1 r2 r3 r4 r5 r6 r7 r8 r9 r10 r11 r12 J k3", "monocolor", 1),
        ("r1 r2 r3 y7 b7 k7 b2 b3 b4 b5 k3 k4 k5 y12", "minor", 1),
        ("r3 J J r6 r7 r8 r11 y11 b11 k11 r13 y13 b13 k13", "simple", 1),
        ("r3 r4 r5", "square", 11),
    ],
)
def test_the_dearest_of_the_nearest_boards_is_named(rack, name, missing):
    assert nearest(rack)[:2] == (name, missing)


def test_a_rack_that_can_close_leaves_loose_the_tile_to_close_on():
    found = nearest("r3 r4 r5 y7 b7 k7 b10 b11 b12 b13 k1 k2 k3 k4 J")
    assert (found.missing, found.almost, found.loose) == (0, (), parse_tiles("J"))


def test_any_rack_is_shown_whole_and_its_ready_groups_are_melds():
    chance = Random(1)
    racks = [tuple(chance.sample(box(2), size)) for size in (0, 1, 5, 30, 100, *[14, 15] * 20)]
    for rack in racks + [near_board(chance, chance.randrange(3), chance.randrange(3)) for _ in range(80)]:
        rules = replace(CLOSED, meld_jokers=chance.choice([1, 2]))
        found = nearest_board(rack, rules)
        assert Counter(sum(found.ready + found.almost, found.loose)) == Counter(rack)
        assert len(rack) != 14 or (found.missing == 0) == bool(best_board(rack, rules))
        for group in found.ready if found.name not in ("pairs", "mosaic") else ():
            check_meld(group, rules)


def test_a_board_with_tiles_changed_is_at_most_that_many_away():
    chance = Random(2)
    for strays in [0, 1, 2, 3] * 25:
        assert nearest_board(near_board(chance, 0, strays), CLOSED).missing <= strays


def test_outs_are_exactly_the_tiles_of_which_one_more_fits():
    chance = Random(3)
    for _ in range(12):
        rack = tuple(chance.sample(NUMBERED, 14))
        goal = simple_goal(rack)
        assert goal.outs() == pile_of(tile for tile in NUMBERED if simple_goal((*rack, tile)).most() > goal.most())
