"""Coming and going: sign-up, the waiting list, check-in, late entry, dropping out."""

from dataclasses import replace

from bot.declines import Declined
from bot.league.tournament.declines import TournamentWhy
from bot.league.tournament.formats import admits_late
from bot.league.tournament.state import Entrant, News, Stage, Status, Tournament

_ENTERED = (Status.IN, Status.WAITING)


def join(tournament: Tournament, member_id: int, name: str) -> Tournament:
    """What saying "I'm in" means at each stage: sign up, check in, enter late, or come back."""
    tournament.check_open()
    known = tournament.find(member_id)
    if known and known.status is Status.REMOVED:
        raise Declined(TournamentWhy.REMOVED)
    if known and known.status in _ENTERED:
        return tournament.with_entrant(_confirmed(tournament, replace(known, name=name)))
    is_full = len(tournament.active) >= tournament.terms.limit
    if tournament.has_started:
        _check_late_entry(tournament, member_id, is_full)
    entrant = Entrant(member_id, name, Status.WAITING if is_full else Status.IN, tournament.stage is not Stage.SIGN_UP)
    return replace(tournament, entrants=(*(e for e in tournament.entrants if e.id != member_id), entrant))


def leave(tournament: Tournament, member_id: int) -> Tournament:
    tournament.check_open()
    entrant = tournament.find(member_id)
    if entrant is None or entrant.status not in _ENTERED:
        raise Declined(TournamentWhy.NOT_ENTERED)
    return promote(tournament.with_status([member_id], Status.WITHDRAWN))


def remove(tournament: Tournament, member_id: int) -> Tournament:
    """Unlike one who has left, a removed player can't come back."""
    tournament.check_open()
    entrant = tournament.find(member_id)
    if entrant is None or entrant.status is Status.REMOVED:
        raise Declined(TournamentWhy.NO_SUCH_PLAYER)
    return promote(tournament.moving([member_id], Status.REMOVED, News.REMOVED))


def close_check_in(tournament: Tournament) -> Tournament:
    """The places of those who haven't checked in go to those on the waiting list who have."""
    missing = [e.id for e in tournament.entrants if e.status is Status.IN and not e.confirmed]
    unheard = [e.id for e in tournament.entrants if e.status is Status.WAITING and not e.confirmed]
    tournament = promote(tournament.moving(missing, Status.ABSENT, News.MISSED).with_status(unheard, Status.ABSENT))
    return tournament.moving(tournament.having(Status.WAITING), Status.ABSENT, News.NO_ROOM)


def _confirmed(tournament: Tournament, entrant: Entrant) -> Entrant:
    if tournament.stage is Stage.SIGN_UP:
        raise Declined(TournamentWhy.WAITING if entrant.status is Status.WAITING else TournamentWhy.ENTERED)
    if tournament.stage is Stage.CHECK_IN and entrant.confirmed:
        raise Declined(TournamentWhy.CHECKED_IN)
    return replace(entrant, confirmed=True)


def _check_late_entry(tournament: Tournament, member_id: int, is_full: bool) -> None:
    has_played = any(member_id in pairing.players for pairing in tournament.pairings)
    may_make_final = has_played and tournament.terms.final and not tournament.final_round
    if not admits_late(tournament) and (tournament.terms.system.eliminates or not may_make_final):
        raise Declined(TournamentWhy.TOO_LATE)
    if is_full:
        raise Declined(TournamentWhy.FULL, count=tournament.terms.limit)


def promote(tournament: Tournament) -> Tournament:
    free = tournament.terms.limit - len(tournament.active)
    return tournament.moving(tournament.having(Status.WAITING)[:free], Status.IN, News.PROMOTED)
