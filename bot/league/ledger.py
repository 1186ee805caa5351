"""The totals that results add up to. A match that ends and a recompute both go through `Ledger.enter`."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.league.points import place_points
from bot.league.ratings import Rating, rated

DAILY_LIMIT = 3  # matches that count between the same players


class Entry(NamedTuple):
    """A match that counts. Players and places are by seat."""

    season: int | None
    at: int
    players: Sequence[int]
    places: Sequence[int]
    forfeits: Collection[int] = ()  # seats


class Tally(NamedTuple):
    points: float = 0
    matches: int = 0
    wins: int = 0


@dataclass
class Ledger:
    ratings: dict[int, Rating] = field(default_factory=dict)
    tallies: dict[tuple[int, int], Tally] = field(default_factory=dict)  # by season and player

    def enter(self, entry: Entry) -> None:
        season, at, players, places, forfeits = entry
        before = [self.ratings.get(player, Rating()) for player in players]
        self.ratings.update(zip(players, rated(before, places, at, forfeits), strict=True))
        if season is None:
            return
        for seat, (player, earned) in enumerate(zip(players, place_points(places, forfeits), strict=True)):
            points, matches, wins = self.tallies.get((season, player), Tally())
            has_won = places[seat] == 1 and seat not in forfeits
            self.tallies[season, player] = Tally(points + earned, matches + 1, wins + has_won)
