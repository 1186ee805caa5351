"""What a place at a table is worth."""

from collections.abc import Container, Sequence

FIRST_PLACE_POINTS = 3


def place_points(places: Sequence[int], forfeits: Container[int] = ()) -> tuple[float, ...]:
    """From 3 for the first down to 0 for the last, in even steps. Those who share a place share its points.

    The seats in `forfeits` earn none, whatever their place.
    """
    last = len(places)
    middles = (place + (places.count(place) - 1) / 2 for place in places)
    return tuple(
        0 if seat in forfeits else FIRST_PLACE_POINTS * (last - middle) / (last - 1)
        for seat, middle in enumerate(middles)
    )
