from dataclasses import replace

import pytest

from render.card import CardScene, draw_card
from render.palette import GOLD
from render.podium import PodiumScene, PodiumStep, draw_podium
from render.standings import StandingsRow, StandingsScene, draw_standings
from tests.render.samples import opened

ROW = StandingsRow(4, "Ana", "Player", ("4.5", "2"))
STANDINGS = StandingsScene("May", "Season 1", "Player", ("Points", "Played"), (ROW,), "1 / 2", "note")
CARD = CardScene("Ana", "Player", "May", "1540", "rating", (1500, 1540), ("a", "b", "c"), (1, 0, 0, 0), (("x", "1"),))
STEP = PodiumStep(1, "Ana", "Player", "9 points")


@pytest.mark.parametrize(
    "change", [{"place": None}, {"name": "Ion"}, {"cells": ("4.5", "3")}, {"highlighted": True}, {"apart": True}]
)
def test_every_fact_of_a_row_shows(change):
    assert draw_standings(replace(STANDINGS, rows=(replace(ROW, **change),))) != draw_standings(STANDINGS)


@pytest.mark.parametrize("field", ["title", "subtitle", "name_head", "page", "note"])
def test_every_heading_of_a_ranking_shows_even_with_no_rows(field):
    empty = replace(STANDINGS, rows=())
    assert draw_standings(replace(empty, **{field: "altceva"})) != draw_standings(empty)


def test_five_long_heads_leave_room_to_tell_names_apart():
    scene = replace(STANDINGS, heads=("Puncte de clasament",) * 5)
    rows = [replace(ROW, name=name, cells=("12345",) * 5) for name in ("Mădălina Pop", "Mădălina Popa")]
    assert len({draw_standings(replace(scene, rows=(row,))) for row in rows}) == 2


@pytest.mark.parametrize(
    "change",
    [{"rating": "1541"}, {"curve": (1500, 1500)}, {"places": (1, 0, 0, 1)}, {"facts": (("x", "2"),)}, {"rivalry": "1"}],
)
def test_every_fact_of_a_card_shows(change):
    assert draw_card(replace(CARD, **change)) != draw_card(CARD)


@pytest.mark.parametrize(("curve", "rises"), [((1500, 1540), True), (tuple(range(2500, -2500, -1)), False)])
def test_the_chart_goes_the_way_of_the_rating(curve, rises):
    image = opened(draw_card(replace(CARD, curve=curve))).convert("RGB")
    left, right = (next(y for y in range(160, 500) if image.getpixel((x, y)) == GOLD) for x in (200, 1000))
    assert (right < left) == rises


def test_a_podium_shows_one_to_three_players_and_shared_places():
    podiums = [(STEP,), (STEP, STEP), (STEP, replace(STEP, place=2)), (STEP, STEP, replace(STEP, place=3))]
    assert len({draw_podium(PodiumScene("May", "", steps)) for steps in podiums}) == 4
