from dataclasses import replace
from typing import Any

import pytest

from render.scenes import SheetScene
from render.sheet import draw_sheet
from tests.render.samples import face, opened, sheet


def with_line(scene: SheetScene, **changes: Any) -> SheetScene:
    return replace(scene, lines=(replace(scene.lines[0], **changes),))


@pytest.mark.parametrize(
    "change", [{"name": "Ion"}, {"seat": 2}, {"score": -680}, {"total": 926}, {"note": "left"}, {"winner": False}]
)
def test_every_fact_of_a_line_shows(change):
    assert draw_sheet(with_line(sheet(0), **change)) != draw_sheet(sheet(0))


@pytest.mark.parametrize("field", ["title", "subtitle", "score_label", "total_label"])
def test_every_heading_shows(field):
    assert draw_sheet(replace(sheet(0), **{field: "altceva"})) != draw_sheet(sheet(0))


def test_seven_long_terms_wrap_and_the_last_still_shows():
    terms = (("închidere cu joker", "×2"),) * 6
    first, second = (draw_sheet(with_line(sheet(0), terms=(*terms, ("atu", last)))) for last in ("×2", "×4"))
    assert first != second
    assert opened(first).height > opened(draw_sheet(sheet(0))).height


def test_the_last_of_sixty_tiles_left_on_a_rack_shows():
    scene = sheet(59)
    racks = [(*scene.lines[0].rack, face(last)) for last in ("r1", "J", "X")]
    assert len({draw_sheet(with_line(scene, rack=rack)) for rack in racks}) == 3


def test_a_sheet_for_four_is_1100_wide_and_under_80_kb():
    png = draw_sheet(sheet(0, 3, 14, 40))
    assert opened(png).width == 1100
    assert len(png) < 80_000
