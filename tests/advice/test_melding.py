import os
from random import Random

import pytest

from bot.advice.melding import best_melds
from bot.advice.pieces import Held, new_melds
from bot.advice.search import Goal, Work, search
from bot.game.melds import HIGH_ACE, Meld, check_meld
from bot.game.rules import CLASSIC, RUMMY45
from bot.game.tiles import ACE, NUMBERED, Tile, parse_tiles, without, write_tiles
from tests.advice.checks import best_build
from tests.advice.oracle import readings, solve_places
from tests.game.positions import OPENED, after, position


def melds(text, rules=CLASSIC):
    return [write_tiles(meld) for meld in best_melds(parse_tiles(text), rules)]


def most_tiles(rack):
    """Our search, with every tile worth the same, as it is to rummikub-solver."""
    pieces = [piece._replace(points=len(piece.tiles)) for piece in new_melds(Held.of(rack), CLASSIC)]
    return search(rack, pieces, Goal.MOST, Work(None), keep=False).value


def points(melds):
    return sum(Meld.of(meld).value for meld in melds)


@pytest.mark.parametrize("batch", range(int(os.environ.get("SOLVER_SWEEP", "1"))))
@pytest.mark.parametrize("size", [15, 22, 28])
def test_rummikub_solver_places_as_many_tiles_and_never_scores_more(size, batch):
    chance = Random(f"{size} {batch}")
    for _ in range(8):
        rack = tuple(chance.sample(NUMBERED * 2, size))
        theirs = [
            [tuple(Tile(colour, ACE if place == HIGH_ACE else place) for colour, place in meld) for meld in found]
            for found in map(solve_places, readings(rack))
        ]
        assert most_tiles(rack) == max(sum(map(len, found)) for found in theirs)
        ours = best_melds(rack, CLASSIC)
        assert points(ours) >= max(map(points, theirs))
        for meld in ours:
            check_meld(meld, CLASSIC)
            rack = without(rack, meld)


def test_runs_that_meet_are_laid_as_one():
    assert melds("r1 r2 r3 r4 r5 r6 r7 r8 r9 r10 r11 r12 r13 r1") == ["r1 r2 r3 r4 r5 r6 r7 r8 r9 r10 r11 r12 r13 r1"]


def test_aces_go_where_they_score_most():
    assert melds("r1 r2 r3 y1 b1") == ["r1 y1 b1"]
    assert melds("r1 r2 r3 r12 r13") == ["r12 r13 r1"]


def test_two_jokers_share_a_run_only_where_the_rules_allow():
    assert melds("r1 J J r4 r5 r6", RUMMY45) == ["r1 J J r4 r5 r6"]
    assert all(meld.count("J") == 1 for meld in melds("r1 J J r4 r5 r6"))


def test_the_best_build_keeps_a_tile_to_throw():
    hand = after(position(OPENED, "rack Ana k10 k11 k12 k9"), "draw")
    assert list(map(str, best_build(hand.seen_by(0)))) == ["lay k10 k11 k12 k13"]


def test_nothing_is_built_short_of_an_opening():
    assert best_build(after(position("rack Ana r2 r3 r4"), "draw").seen_by(0)) == ()
