"""Coming and going: sign-up, the waiting list, check-in, late entry, dropping out."""

from dataclasses import replace

from bot.declines import Declined
from bot.league.tournament.changes import tell_changes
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
    if tournament.has_started:
        _check_late_entry(tournament, member_id)
    status = Status.WAITING if is_full(tournament) else Status.IN
    entrant = Entrant(member_id, name, status, tournament.stage is not Stage.SIGN_UP)
    entrants = (*(e for e in tournament.entrants if e.id != member_id), entrant)
    return tell_changes(tournament, replace(tournament, entrants=entrants))


def leave(tournament: Tournament, member_id: int) -> Tournament:
    tournament.check_open()
    entrant = tournament.find(member_id)
    if entrant is None or entrant.status not in _ENTERED:
        raise Declined(TournamentWhy.NOT_ENTERED)
    return tell_changes(tournament, promote(tournament.with_status([member_id], Status.WITHDRAWN)))


def remove(tournament: Tournament, member_id: int) -> Tournament:
    """Unlike one who has left, a removed player can't come back."""
    tournament.check_open()
    entrant = tournament.find(member_id)
    if entrant is None or entrant.status is Status.REMOVED:
        raise Declined(TournamentWhy.NO_SUCH_PLAYER)
    return tell_changes(tournament, promote(tournament.moving([member_id], Status.REMOVED, News.REMOVED)))


def readmit(tournament: Tournament, member_id: int, was_entered: bool) -> Tournament:
    """Undo a removal. If their place has been taken meanwhile, they wait for another."""
    tournament.check_open()
    if member_id not in tournament.having(Status.REMOVED):
        raise Declined(TournamentWhy.NOT_REMOVED)
    without_room = Status.ABSENT if tournament.has_started else Status.WAITING
    status = Status.ABSENT if not was_entered else without_room if is_full(tournament) else Status.IN
    return tell_changes(tournament, tournament.moving([member_id], status, News.READMITTED))


def is_full(tournament: Tournament) -> bool:
    return len(tournament.active) >= tournament.terms.limit


def is_in_time(tournament: Tournament, member_id: int) -> bool:
    """Whether there is still a round that they could enter."""
    has_played = any(member_id in pairing.players for pairing in tournament.pairings)
    may_make_final = has_played and tournament.terms.final and not tournament.final_round
    return admits_late(tournament) or (may_make_final and not tournament.terms.system.eliminates)


def not_checked_in(tournament: Tournament) -> list[int]:
    return [e.id for e in tournament.entrants if e.status is Status.IN and not e.confirmed]


def close_check_in(tournament: Tournament) -> Tournament:
    """The places of those who haven't checked in go to those on the waiting list who have."""
    missing = not_checked_in(tournament)
    unheard = [e.id for e in tournament.entrants if e.status is Status.WAITING and not e.confirmed]
    tournament = promote(tournament.moving(missing, Status.ABSENT, News.MISSED).with_status(unheard, Status.ABSENT))
    return tournament.moving(tournament.having(Status.WAITING), Status.ABSENT, News.NO_ROOM)


def _confirmed(tournament: Tournament, entrant: Entrant) -> Entrant:
    if tournament.stage is Stage.SIGN_UP:
        raise Declined(TournamentWhy.WAITING if entrant.status is Status.WAITING else TournamentWhy.ENTERED)
    if tournament.stage is Stage.CHECK_IN and entrant.confirmed:
        raise Declined(TournamentWhy.CHECKED_IN)
    return replace(entrant, confirmed=True)


def _check_late_entry(tournament: Tournament, member_id: int) -> None:
    if not is_in_time(tournament, member_id):
        raise Declined(TournamentWhy.TOO_LATE)
    if is_full(tournament):
        raise Declined(TournamentWhy.FULL, count=tournament.terms.limit)


def promote(tournament: Tournament) -> Tournament:
    free = tournament.terms.limit - len(tournament.active)
    return tournament.moving(tournament.having(Status.WAITING)[:free], Status.IN, News.PROMOTED)
