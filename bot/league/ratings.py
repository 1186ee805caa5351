"""A player's rating, on a scale like Elo's, and how it got there."""

from collections.abc import Collection, Sequence
from struct import Struct
from typing import NamedTuple

from openskill.models import BradleyTerryFull, BradleyTerryFullRating

START = 1500
PROVISIONAL_MATCHES = 5
INACTIVE_DAYS = 90

# Not the library's default, Plackett-Luce, which pays two joint winners no more than the player in third.
_MODEL = BradleyTerryFull(mu=START, sigma=150, beta=120, tau=5)
_STEP = Struct("<Ih")


class Step(NamedTuple):
    """The rating after a match."""

    at: int
    rating: int


class Rating(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    matches: int = 0
    played_at: int = 0
    curve: bytes = b""

    @property
    def steps(self) -> list[Step]:
        return list(map(Step._make, _STEP.iter_unpack(self.curve)))

    @property
    def last_change(self) -> int:
        before = START if self.matches < 2 else _STEP.unpack_from(self.curve, -2 * _STEP.size)[1]
        return round(self.mu) - before


def is_provisional(matches: int) -> bool:
    return matches < PROVISIONAL_MATCHES


def active_since(now: int) -> int:
    """Whoever last played before this is off the rating board."""
    return now - INACTIVE_DAYS * 24 * 60 * 60


def rated(ratings: Sequence[Rating], places: Sequence[int], at: int, forfeits: Collection[int] = ()) -> list[Rating]:
    """Each seat's rating after a match. A forfeit loses to all who played, and gains nothing from another forfeit."""
    last = len(places) + 1

    def rate(seats: Sequence[int]) -> list[BradleyTerryFullRating]:
        teams = [[_MODEL.rating(ratings[seat].mu, ratings[seat].sigma)] for seat in seats]
        ranks: list[float] = [last if seat in forfeits else places[seat] for seat in seats]
        return [new for (new,) in (_MODEL.rate(teams, ranks=ranks) if len(teams) > 1 else teams)]

    after = rate(range(len(places)))
    for seat in forfeits:
        after[seat] = rate([seat, *(other for other in range(len(places)) if other not in forfeits)])[0]
    return [
        Rating(new.mu, new.sigma, old.matches + 1, at, old.curve + _STEP.pack(at, round(new.mu)))
        for old, new in zip(ratings, after, strict=True)
    ]
