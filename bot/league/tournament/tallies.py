"""Each player's sums over the rounds that give points."""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction

from bot.league.points import place_points
from bot.league.tournament.state import Pairing, Result, Tournament


@dataclass(frozen=True, slots=True)
class Tally:
    matches: int = 0
    points: float = 0  # in quarters, which a float holds exactly
    score: int = 0
    hands: int = 0
    opponents: float = 0  # the points of everybody met, once for each meeting
    won: int = 0
    best: int = 0

    @property
    def per_hand(self) -> Fraction:
        return Fraction(self.score, self.hands or 1)


def points_at(pairing: Pairing) -> dict[int, float]:
    """The season's place points. A forfeit earns none, even where it shares the last place."""
    points = place_points([result.place for result in pairing.results])
    return {result.player: 0 if result.forfeit else p for result, p in zip(pairing.results, points, strict=True)}


def tallies(tournament: Tournament) -> dict[int, Tally]:
    """For every entrant. A final after the rounds decides the podium, and adds nothing here."""
    uncounted = tournament.final_round if tournament.terms.system.gives_points else None
    points: dict[int, float] = defaultdict(float)
    results: dict[int, list[Result]] = defaultdict(list)
    met: dict[int, list[int]] = defaultdict(list)
    for pairing in tournament.matches():
        if pairing.results and pairing.round != uncounted:
            for player, earned in points_at(pairing).items():
                points[player] += earned
                results[player].append(pairing.result_of(player))
                met[player] += [other for other in pairing.players if other != player]
    return {
        entrant.id: _tally(results[entrant.id], points[entrant.id], sum(points[other] for other in met[entrant.id]))
        for entrant in tournament.entrants
    }


def _tally(results: list[Result], points: float, opponents: float) -> Tally:
    return Tally(
        matches=len(results),
        points=points,
        score=sum(result.score for result in results),
        hands=sum(result.hands for result in results),
        opponents=opponents,
        won=sum(result.won for result in results),
        best=max((result.best for result in results if result.hands), default=0),
    )
