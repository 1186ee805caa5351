"""A round in play, read as if every match ended now."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.league.tournament.formats import fates
from bot.league.tournament.state import Pairing, Result, Tournament


def as_it_stands(tournament: Tournament, so_far: Mapping[int, Sequence[Result]]) -> Tournament:
    """Only for reading. `so_far` is by table id; at a table that it lacks, everybody is level."""

    def ended(pairing: Pairing) -> Pairing:
        if pairing.results or pairing.play_off:
            return pairing
        return replace(pairing, results=results_now(pairing, so_far))

    return replace(tournament, pairings=tuple(map(ended, tournament.pairings)))


def results_now(pairing: Pairing, so_far: Mapping[int, Sequence[Result]]) -> tuple[Result, ...]:
    """The best first."""
    results = pairing.results or so_far.get(pairing.table_id or 0) or [Result(player, 1) for player in pairing.players]
    return tuple(sorted(results, key=lambda result: result.place))


def going_on_now(tournament: Tournament, so_far: Mapping[int, Sequence[Result]]) -> set[int]:
    """Where only some play the next round: who would, without a play-off."""
    return {player for player, goes_on in fates(as_it_stands(tournament, so_far)).items() if goes_on}
