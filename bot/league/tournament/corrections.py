"""The organiser's changes to a result. Each is kept with its reason."""

from dataclasses import replace
from enum import Enum, auto
from itertools import accumulate, groupby
from typing import NamedTuple

from bot.declines import Declined
from bot.league.tournament.changes import tell_changes
from bot.league.tournament.declines import TournamentWhy
from bot.league.tournament.state import Correction, News, Pairing, Result, Stage, Status, Tournament


class Amend(NamedTuple):
    player: int
    place: int
    reason: str
    score: int | None = None
    round: int | None = None  # the player's latest, unless it is given
    shared: bool | None = None  # whether the place is a tie; unless it is given, a place that stays keeps its tie


class InSeason(Enum):
    """What became of a correction in the season."""

    CORRECTED = auto()
    NOTHING_NEW = auto()  # in the tournament either
    CAUGHT_UP = auto()  # a manager has repeated the organiser's
    SAME_PLACES = auto()
    NEEDS_MANAGER = auto()
    VOID = auto()
    NOT_PLAYED_OUT = auto()


def correct(tournament: Tournament, amend: Amend, by: int, now: int) -> Tournament:
    """Give a player another place at a table, and perhaps another score. The others close up, and keep their ties."""
    player, pairing = amend.player, _correctable(tournament, amend.player, amend.round)
    if not 1 <= amend.place <= len(pairing.players):
        raise Declined(TournamentWhy.NO_SUCH_PLACE, count=len(pairing.players))
    if not amend.reason:
        raise Declined(TournamentWhy.NO_REASON)
    corrected = replace(pairing, results=_amended(pairing, amend))
    before, after = pairing.result_of(player), corrected.result_of(player)
    corrections = (*tournament.corrections, Correction(pairing.round, before, after, amend.reason, by, now))
    new = replace(tournament.with_pairing(corrected), corrections=corrections, old_ranking=False)
    is_excused = before.forfeit and not after.forfeit and pairing.round == new.round
    if is_excused and player in new.having(Status.ABSENT) and len(new.active) < new.terms.limit:
        new = new.with_status([player], Status.IN)
    return tell_changes(tournament, new.telling(News.CORRECTED, pairing.players, len(corrections) - 1))


def note_void(tournament: Tournament, table_id: int) -> Tournament:
    """The season has dropped a match. The tournament may have been built on it, so there it stands until corrected."""
    players = (player for pairing in tournament.pairings if pairing.table_id == table_id for player in pairing.players)
    return replace(tournament, voided=(*tournament.voided, table_id)).telling(News.VOIDED, players, table_id)


def is_built_upon(tournament: Tournament, pairing: Pairing) -> bool:
    return tournament.terms.system.eliminates and pairing.round < tournament.round


def _correctable(tournament: Tournament, player: int, number: int | None) -> Pairing:
    if tournament.stage is Stage.CANCELLED:
        raise Declined(TournamentWhy.OVER)
    played = [pairing for pairing in tournament.matches(number) if pairing.results and player in pairing.players]
    if not played:
        raise Declined(TournamentWhy.NO_RESULT, tournament=f"#{tournament.id}")
    if is_built_upon(tournament, played[-1]):
        raise Declined(TournamentWhy.BUILT_UPON)
    return played[-1]


def _amended(pairing: Pairing, amend: Amend) -> tuple[Result, ...]:
    """Forfeits always share the last place. So a place among them is a forfeit, and one above them excuses it."""
    old = pairing.result_of(amend.player)
    others = [result for result in pairing.results if result is not old]
    ties = [list(tie) for _place, tie in groupby((r for r in others if not r.forfeit), lambda r: r.place)]
    forfeits = [result for result in others if result.forfeit]
    places = list(accumulate(map(len, ties), initial=1))  # of each tie, and then of whoever comes after them all
    keeps_tie = amend.place == old.place and not old.forfeit and any(r.place == old.place for r in others)
    shared = keeps_tie if amend.shared is None else amend.shared
    is_forfeit = amend.place > places[-1] or bool(shared and forfeits and amend.place == places[-1])
    new = replace(old, score=old.score if amend.score is None else amend.score, forfeit=is_forfeit)
    if is_forfeit:
        forfeits.append(new)
    elif amend.place not in places:
        above = max(place for place in places if place < amend.place)
        raise Declined(TournamentWhy.INSIDE_A_TIE, above=above, below=places[places.index(above) + 1])
    elif not shared:
        ties.insert(places.index(amend.place), [new])
    elif amend.place < places[-1]:
        ties[places.index(amend.place)].append(new)
    else:
        raise Declined(TournamentWhy.NOBODY_TO_SHARE)
    ties.append(forfeits)
    firsts = accumulate(map(len, ties), initial=1)
    return tuple(replace(result, place=place) for tie, place in zip(ties, firsts, strict=False) for result in tie)
