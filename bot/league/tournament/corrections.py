"""The organiser's changes to a result. Each is kept with its reason."""

from dataclasses import replace
from typing import NamedTuple

from bot.declines import Declined
from bot.league.tournament.declines import TournamentWhy
from bot.league.tournament.ranking import podium
from bot.league.tournament.state import Correction, News, Pairing, Result, Stage, Status, Tournament


class Amend(NamedTuple):
    player: int
    place: int
    reason: str
    score: int | None = None
    round: int | None = None  # the player's latest, unless it is given


def correct(tournament: Tournament, amend: Amend, by: int, now: int) -> Tournament:
    """Give a player another place at a table, and perhaps another score. The others close up."""
    player, place, reason, score, number = amend
    pairing, old_podium = _correctable(tournament, player, number), _steps(tournament)
    if not 1 <= place <= len(pairing.players):
        raise Declined(TournamentWhy.NO_SUCH_PLACE, count=len(pairing.players))
    if not reason:
        raise Declined(TournamentWhy.NO_REASON)
    before = pairing.result_of(player)
    after = replace(before, place=place, score=before.score if score is None else score, forfeit=False)
    others = [result for result in pairing.results if result.player != player]
    results = (*_closed_up(others[: place - 1], 1), after, *_closed_up(others[place - 1 :], place + 1))
    tournament = tournament.with_pairing(replace(pairing, results=results))
    is_excused = before.forfeit and pairing.round == tournament.round and player in tournament.having(Status.ABSENT)
    if is_excused and len(tournament.active) < tournament.terms.limit:
        tournament = tournament.with_status([player], Status.IN)
    corrections = (*tournament.corrections, Correction(pairing.round, before, after, reason, by, now))
    tournament = replace(tournament, corrections=corrections)
    tournament = tournament.telling(News.CORRECTED, pairing.players, len(corrections) - 1)
    new_podium = _steps(tournament)
    return tournament if new_podium == old_podium else tournament.telling(News.PODIUM, new_podium)


def _steps(tournament: Tournament) -> dict[int, int]:
    """Each player's place on the podium, once there is one."""
    return {line.entrant.id: line.place for line in podium(tournament)} if tournament.stage is Stage.FINISHED else {}


def _correctable(tournament: Tournament, player: int, number: int | None) -> Pairing:
    if tournament.stage is Stage.CANCELLED:
        raise Declined(TournamentWhy.OVER)
    played = [pairing for pairing in tournament.matches(number) if pairing.results and player in pairing.players]
    if not played:
        raise Declined(TournamentWhy.NO_RESULT)
    if tournament.terms.system.eliminates and played[-1].round < tournament.round:
        raise Declined(TournamentWhy.BUILT_UPON)
    return played[-1]


def _closed_up(results: list[Result], first: int) -> list[Result]:
    """Numbered from `first`, with shared places still shared."""
    return [replace(r, place=first + sum(other.place < r.place for other in results)) for r in results]
