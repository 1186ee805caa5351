"""What a place at a table is worth."""

from collections.abc import Sequence

FIRST_PLACE_POINTS = 3


def place_points(places: Sequence[int]) -> tuple[float, ...]:
    """From 3 for the first down to 0 for the last, in even steps. Those who share a place share its points."""
    last = len(places)
    middles = (place + (places.count(place) - 1) / 2 for place in places)
    return tuple(FIRST_PLACE_POINTS * (last - middle) / (last - 1) for middle in middles)
