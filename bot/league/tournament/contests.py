"""Who goes on, and who takes the title: the order of merit, its tie-breaks, and the ties that need one more hand."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from hashlib import blake2b
from typing import Any

from bot.league.seating.sizes import FULL_TABLE
from bot.league.tournament.state import Pairing, Tournament
from bot.league.tournament.tallies import Tally, tallies
from bot.league.tournament.terms import going_on

MAX_PLAY_OFFS = 3  # then lots are drawn

Merit = tuple[Any, ...]  # the greater, the better


@dataclass(frozen=True, slots=True)
class Contest:
    """Players in order, of whom the first `cut` get something."""

    merits: Mapping[int, Merit]
    order: tuple[int, ...]
    cut: int

    @property
    def winners(self) -> tuple[int, ...]:
        return self.order[: self.cut]

    @property
    def tied(self) -> tuple[int, ...]:
        """Those who are level across the cut."""
        if len(self.order) <= self.cut or self.merits[self.order[self.cut]] != self.merits[self.winners[-1]]:
            return ()
        return tuple(player for player in self.order if self.merits[player] == self.merits[self.winners[-1]])


def by_lot(tournament: Tournament, players: Iterable[int]) -> list[int]:
    """An order that nobody can foresee, and that never changes."""
    kept = {player: place for place, player in enumerate(tournament.lots)}
    return sorted(players, key=lambda p: (kept.get(p, len(kept)), blake2b(f"{tournament.seed} {p}".encode()).digest()))


def at_table(tournament: Tournament, pairing: Pairing) -> Contest:
    """A finished knockout table, or a final."""
    merits = {result.player: (not result.forfeit, -result.place, result.won, result.best) for result in pairing.results}
    cut = 1 if pairing.round == tournament.final_round else going_on(len(pairing.players))
    return _contest(tournament, merits, pairing.round, cut)


def on_points(tournament: Tournament, players: Iterable[int]) -> Contest:
    """The standings of rounds or Swiss."""
    sums, terms = tallies(tournament), tournament.terms
    merits = {player: _merit(sums[player]) for player in players}
    return _contest(tournament, merits, terms.rounds, FULL_TABLE if terms.final else 1)


def play_offs_of(tournament: Tournament, player: int, number: int) -> list[Pairing]:
    return [p for p in tournament.pairings if p.play_off and p.round == number and player in p.players]


def _merit(tally: Tally) -> Merit:
    return tally.points, tally.hands > 0, tally.per_hand, tally.opponents, tally.won, tally.best


def _contest(tournament: Tournament, merits: Mapping[int, Merit], number: int, cut: int) -> Contest:
    active = set(tournament.active)
    whole = {
        player: (*merit, _play_offs(tournament, player, number), player in active) for player, merit in merits.items()
    }
    return Contest(whole, tuple(sorted(by_lot(tournament, whole), key=whole.__getitem__, reverse=True)), cut)


def _play_offs(tournament: Tournament, player: int, number: int) -> Merit:
    # More than four who are level play at several tables, so the score counts too.
    results = (pairing.result_of(player) for pairing in play_offs_of(tournament, player, number) if pairing.results)
    return tuple((not result.forfeit, -result.place, result.score) for result in results)
