"""A player's rating, on a scale like Elo's, and how it got there."""

from collections.abc import Sequence
from struct import Struct
from typing import NamedTuple

from openskill.models import BradleyTerryFull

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


def rated(ratings: Sequence[Rating], places: Sequence[int], at: int) -> list[Rating]:
    """Each seat's rating after a match."""
    teams = _MODEL.rate([[_MODEL.rating(rating.mu, rating.sigma)] for rating in ratings], ranks=list(places))
    return [
        Rating(new.mu, new.sigma, old.matches + 1, at, old.curve + _STEP.pack(at, round(new.mu)))
        for old, (new,) in zip(ratings, teams, strict=True)
    ]
