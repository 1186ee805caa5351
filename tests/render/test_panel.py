from itertools import combinations, pairwise

import pytest

from render.palette import GOLD, GOOD, index_of
from render.panel import draw_panel
from render.scenes import Meter, RackGroup
from render.table import draw_table
from render.tiers import arrange, tier_width
from render.tiles import TileSize
from tests.render.samples import TYPICAL, opened, panel, pieces, shuffled

SIZE, ROOM = TileSize(96, 132, 8), 1040


def groups(*sizes: int, kind: str = "plain") -> list[RackGroup]:
    return [RackGroup(shuffled(size), kind=kind) for size in sizes]


def shape(rack: list[RackGroup]) -> list[list[int]]:
    return [[len(group.pieces) for group in tier] for tier in arrange(rack, SIZE, ROOM)]


def bar(meter: Meter, colour: tuple[int, int, int]) -> float:
    """The share of the meter's bar that has this colour."""
    y = opened(draw_table(TYPICAL)).height + 78
    return opened(draw_panel(panel(meter=meter))).crop((24, y, 1076, y + 1)).histogram()[index_of(colour)] / 1052


def test_the_panel_starts_with_the_whole_table():
    table = opened(draw_table(TYPICAL))
    assert opened(draw_panel(panel(*groups(15)))).crop((0, 0, *table.size)).tobytes() == table.tobytes()


def test_fifteen_tiles_in_up_to_five_plain_groups_fit_two_tiers():
    for cuts in (cuts for count in range(5) for cuts in combinations(range(1, 15), count)):
        rack = [RackGroup(pieces("r1") * (end - start)) for start, end in pairwise((0, *cuts, 15))]
        assert len(shape(rack)) == 2


def test_a_ready_meld_is_never_broken_to_save_a_tier():
    assert shape(groups(4, 7, 4, kind="ready")) == [[4], [7], [4]]


def test_a_group_longer_than_a_tier_wraps_evenly():
    assert shape(groups(14, kind="ready")) == [[7], [7]]


@pytest.mark.parametrize("sizes", [(), (0,), (1,), (9, 14, 10, 7), (60,), (1,) * 60])
def test_tiers_hold_every_tile_in_order_and_within_the_rack(sizes):
    rack = groups(*sizes)
    tiers = arrange(rack, SIZE, ROOM)
    assert [p for tier in tiers for group in tier for p in group.pieces] == [p for group in rack for p in group.pieces]
    assert all(tier_width(tier, SIZE) <= ROOM for tier in tiers)


def test_the_rack_grows_downwards():
    sizes = [opened(draw_panel(panel(*groups(count)))).size for count in (0, 1, 15, 40, 60)]
    heights = [height for _, height in sizes]
    assert {width for width, _ in sizes} == {1100}
    assert heights[0] == heights[1] < heights[2] < heights[3] < heights[4]


def test_the_last_of_sixty_tiles_shows():
    assert len({draw_panel(panel(RackGroup(shuffled(59) + pieces(last)))) for last in ("r1", "J", "X")}) == 3


def test_each_kind_of_strip_has_its_own_colour():
    kinds = ("ready", "almost", "loose")
    assert len({draw_panel(panel(RackGroup(pieces("r1 r2"), "label", kind))) for kind in kinds}) == 3


def test_a_long_badge_leaves_its_neighbour_whole():
    def left_half(second: str) -> bytes:
        image = opened(draw_panel(panel(RackGroup(pieces("r1", badge="geamănă") + pieces("r2", badge=second)))))
        return image.crop((0, 0, 550, image.height)).tobytes()

    assert left_half("nouă") == left_half("foarte foarte nouă")


def test_the_meter_fills_with_the_points_and_turns_green_when_met():
    assert bar(Meter("Opening", 0, 45), GOLD) == 0
    assert bar(Meter("Opening", 30, 45), GOLD) == pytest.approx(2 / 3, abs=0.01)
    assert bar(Meter("Opening", 90, 45, met=True), GOOD) == pytest.approx(1, abs=0.01)


def test_a_meter_that_needs_no_points_is_full_only_when_met():
    assert bar(Meter("Opening", 15, 0), GOLD) == 0
    assert bar(Meter("Opening", 15, 0, met=True), GOOD) == pytest.approx(1, abs=0.01)
