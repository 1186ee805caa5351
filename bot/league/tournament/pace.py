"""A league round's time: what a turn may take, what a player may use in all, and whether a match fits."""

from enum import Enum, auto
from math import ceil
from typing import NamedTuple

HOUR = 60 * 60
DAY = 24 * HOUR
DAYTIME_HOURS = 15  # when a slow table's clocks run
TURNS_A_HAND = (25, 45)

_TURNS_A_ROUND = 9  # a silent player holds a table for three, and so for a third of the round
_OVER_EVEN_SHARE = 1.25  # so that where all are equally slow, nobody is to blame
_EASY_PACE = 2 * HOUR  # a guess at how soon people answer a ping, on average
_BRISK_PACE = HOUR


class Fit(Enum):
    FITS = auto()
    TIGHT = auto()
    TOO_LONG = auto()


class Forecast(NamedTuple):
    fit: Fit
    fewest: int  # turns
    most: int
    pace: int  # the seconds that a turn may take on average, for a long match to end in time
    easy_days: int  # a round in which it would fit


def turn_seconds(days: int) -> int:
    return min(24, round(days * DAYTIME_HOURS / _TURNS_A_ROUND)) * HOUR


def allowance(days: int, seats: int) -> int:
    """The daytime for which one player may keep a table waiting, over the whole match."""
    return round(days * DAYTIME_HOURS * _OVER_EVEN_SHARE / seats) * HOUR


def forecast(days: int, hands: int) -> Forecast:
    fewest, most = (hands * turns for turns in TURNS_A_HAND)
    pace = days * DAYTIME_HOURS * HOUR // most
    fit = Fit.FITS if pace >= _EASY_PACE else Fit.TIGHT if pace >= _BRISK_PACE else Fit.TOO_LONG
    return Forecast(fit, fewest, most, pace, ceil(most * _EASY_PACE / (DAYTIME_HOURS * HOUR)))
