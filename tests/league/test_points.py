import pytest

from bot.league.points import place_points


@pytest.mark.parametrize(
    ("places", "points"),
    [
        ((1, 2, 3, 4), (3, 2, 1, 0)),
        ((3, 1, 2), (0, 3, 1.5)),
        ((2, 1), (0, 3)),
        ((1, 1, 3, 4), (2.5, 2.5, 1, 0)),
        ((1, 2, 2), (3, 0.75, 0.75)),
        ((1, 1), (1.5, 1.5)),
    ],
)
def test_places_earn_their_points_and_ties_share(places, points):
    assert place_points(places) == points
