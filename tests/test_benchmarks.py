"""The benchmarks' own reckoning. Nothing here is timed."""

import io

import pytest
from PIL import Image

from benchmarks.figures import Figure
from benchmarks.render import draw_plainly
from render.table import draw_table
from tests.render.samples import TYPICAL


@pytest.mark.parametrize(
    ("value", "target", "is_missed"), [(15, "<= 15", False), (80, "< 80", True), (2.9, ">= 3", True), (9, "", False)]
)
def test_a_figure_knows_whether_it_misses_its_target(value, target, is_missed):
    figure = Figure("name", value, target)
    assert figure.is_missed == ("MISSED" in str(figure)) == is_missed


def test_the_baseline_draws_the_same_picture():
    ours, plain = (Image.open(io.BytesIO(draw(TYPICAL))) for draw in (draw_table, draw_plainly))
    assert plain.convert("RGB").tobytes() == ours.convert("RGB").tobytes()
