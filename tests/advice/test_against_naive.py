"""`SOLVER_SWEEP=100` multiplies the number of positions."""

import os
from random import Random

import pytest

from tests.advice.checks import check_start, check_turn
from tests.advice.samples import small_position, under_way

BATCHES = range(3 * int(os.environ.get("SOLVER_SWEEP", "1")))


@pytest.mark.parametrize("batch", BATCHES)
def test_a_turn_under_way_is_solved_as_the_naive_search_solves_it(batch):
    chance = Random(f"turn {batch}")
    truths = [check_turn(under_way(chance, small_position(chance, most=5)).seen_by(0)) for _ in range(100)]
    assert {truth.finishes for truth in truths} == {truth.best_out is None for truth in truths} == {True, False}


@pytest.mark.parametrize("batch", BATCHES)
def test_the_takes_that_work_are_those_of_the_naive_search(batch):
    chance = Random(f"start {batch}")
    usable = [check_start(small_position(chance, most=4).seen_by(0)) for _ in range(25)]
    assert any(usable)
