from dataclasses import replace

import pytest

from render.chances import ChancesScene, draw_chances
from tests.render.samples import opened

NAMES = (("Ana", "Seat 1"), ("Dan", "Seat 2"))
SCENE = ChancesScene("Chances", NAMES, ((0.5, 0.5), (0.8, 0.2), (0.3, 0.7)), ("Turn 1", "Turn 3"))


@pytest.mark.parametrize(
    "change",
    [
        {"title": "Șanse"},
        {"names": NAMES[::-1]},
        {"chances": ((0.5, 0.5), (0.75, 0.25), (0.3, 0.7))},
        {"chances": ((0.5, 0.5),)},
        {"ends": ("Turn 1", "Turn 4")},
        {"marks": ((1, "1"),)},
        {"breaks": (1,)},
        {"lit": 1},
    ],
)
def test_every_fact_of_a_chart_shows_without_colour(change):
    changed, plain = (opened(draw_chances(scene)).convert("L") for scene in (replace(SCENE, **change), SCENE))
    assert changed.tobytes() != plain.tobytes()


@pytest.mark.parametrize("moment", [0, 999])
def test_marks_at_one_moment_all_show(moment):
    def picture(labels):
        return draw_chances(
            replace(SCENE, chances=((0.5, 0.5),) * 1000, marks=tuple((moment, each) for each in labels))
        )

    assert len({picture(labels) for labels in ("246", "146", "256", "247")}) == 4
