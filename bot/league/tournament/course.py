"""From stage to stage: by the clock, by itself after any change, or at the organiser's word."""

from dataclasses import replace

from bot.declines import Declined
from bot.league.seating.sizes import FULL_TABLE, MIN_PLAYERS
from bot.league.series.state import SAME_DAY_SECONDS
from bot.league.tournament.declines import TournamentWhy
from bot.league.tournament.entries import close_check_in, promote
from bot.league.tournament.formats import still_in
from bot.league.tournament.rounds import OPENING_SECONDS, call_round, call_time, cancel, settle_round
from bot.league.tournament.state import Cause, News, Pause, Stage, Status, Tournament
from bot.league.tournament.terms import BREAK_SECONDS, SHORT_CHECK_IN_SECONDS, Terms

FORGOTTEN_SECONDS = 14 * 24 * 60 * 60  # how long it waits to be started by hand, or to be resumed
LATE_SECONDS = 30 * 60  # once the bot has kept players waiting this long, they have gone


def check_terms(terms: Terms) -> None:
    if not terms.name:
        raise Declined(TournamentWhy.NO_NAME)
    if terms.rules.max_seats < FULL_TABLE:
        raise Declined(TournamentWhy.SMALL_TABLES)


def announce(tournament: Tournament, now: int) -> Tournament:
    """Open a draft's sign-up."""
    return _schedule(tournament, now) if tournament.stage is Stage.DRAFT else tournament


def edit(tournament: Tournament, terms: Terms, now: int) -> Tournament:
    """Change the terms before the start. At a new time everybody has to check in afresh."""
    tournament.check_open()
    if tournament.has_started:
        raise Declined(TournamentWhy.STARTED)
    if terms == tournament.terms:
        raise Declined(TournamentWhy.NO_CHANGE)
    if terms.limit < len(tournament.active):
        raise Declined(TournamentWhy.LIMIT_TOO_LOW, count=len(tournament.active))
    check_terms(terms)
    edited = promote(replace(tournament, terms=terms))
    if terms.starts_at == tournament.terms.starts_at:
        # A league has no check-in before its start.
        moves = tournament.terms.system.check_in_seconds - terms.system.check_in_seconds
        return replace(edited, due=edited.due + moves) if edited.due and terms.starts_at else edited
    if tournament.pause:
        raise Declined(TournamentWhy.PAUSED)
    edited = reschedule(edited, terms.starts_at, now)
    edited = edited.telling(News.RESCHEDULED, edited.entered, terms.starts_at or 0)
    return _open_check_in(edited, now) if edited.stage is Stage.CHECK_IN else edited


def reschedule(tournament: Tournament, starts_at: int | None, now: int) -> Tournament:
    """The sign-ups stand, and the check-ins don't."""
    entrants = tuple(replace(entrant, confirmed=False) for entrant in tournament.entrants)
    return _schedule(replace(tournament, terms=replace(tournament.terms, starts_at=starts_at), entrants=entrants), now)


def start(tournament: Tournament, now: int) -> Tournament:
    """What Start means at each stage: open the check-in, close it, or cut the break short."""
    tournament.check_open()
    if tournament.pause:
        raise Declined(TournamentWhy.PAUSED)
    if tournament.stage is Stage.BREAK:
        return call_round(tournament)
    if tournament.has_started:
        raise Declined(TournamentWhy.ROUND_IN_PLAY)
    signing_up = tournament.stage is Stage.SIGN_UP
    count = len((tournament if signing_up else close_check_in(tournament)).active)
    if count < MIN_PLAYERS:
        raise Declined(TournamentWhy.TOO_FEW, count=count, least=MIN_PLAYERS)
    if signing_up:
        if edition := tournament.edition:
            used_until = max(edition.used_until, now + SAME_DAY_SECONDS)
            tournament = replace(tournament, edition=replace(edition, used_until=used_until))
        return _open_check_in(replace(tournament, terms=replace(tournament.terms, starts_at=None)), now)
    return _begin(tournament)


def pause(tournament: Tournament, cause: Cause, now: int) -> Tournament:
    tournament.check_open()
    if tournament.pause:
        raise Declined(TournamentWhy.PAUSED)
    left = None if tournament.due is None else max(0, tournament.due - now)
    paused = replace(tournament, pause=Pause(cause, left), due=now + FORGOTTEN_SECONDS + (left or 0))
    return paused.telling(News.PAUSED, () if cause is Cause.ORGANISER else (tournament.organiser,), cause=cause)


def halt(tournament: Tournament, cause: Cause, now: int) -> Tournament:
    """Stop for something that Discord refuses."""
    if cause is Cause.NO_CHANNEL and not tournament.is_over:
        return cancel(tournament, cause)
    return tournament if tournament.pause or tournament.is_over else pause(tournament, cause, now)


def resume(tournament: Tournament, now: int) -> Tournament:
    tournament.check_open()
    if tournament.pause is None:
        raise Declined(TournamentWhy.NOT_PAUSED)
    left, starts_at = tournament.pause.left, tournament.terms.starts_at
    if any(pairing.table_id is None for pairing in tournament.unfinished):
        left = max(left or 0, OPENING_SECONDS)
    elif starts_at and not tournament.has_started:
        # The announced time stands, if it still can.
        is_signing_up = tournament.stage is Stage.SIGN_UP
        left = (
            max(starts_at - now - tournament.terms.system.check_in_seconds, 0)
            if is_signing_up
            else max(starts_at - now, SHORT_CHECK_IN_SECONDS)
        )
    resumed = replace(tournament, pause=None, due=None if left is None else now + left)
    return resumed.telling(News.RESUMED, still_in(tournament) if tournament.has_started else ())


def meet_deadline(tournament: Tournament, now: int) -> Tournament:
    if tournament.due is None or tournament.due > now:
        return tournament
    if tournament.pause or (tournament.stage is Stage.SIGN_UP and tournament.terms.starts_at is None):
        return cancel(tournament, Cause.FORGOTTEN)
    system = tournament.terms.system
    expected = tournament.due + system.check_in_seconds * (tournament.stage is Stage.SIGN_UP)
    if system.gathers and now > expected + LATE_SECONDS and tournament.stage is not Stage.PLAYING:
        return _hand_back(tournament, now)
    if tournament.stage is Stage.SIGN_UP:
        return _open_check_in(tournament, now)
    if tournament.stage is Stage.CHECK_IN:
        return _begin(tournament)
    if tournament.stage is Stage.BREAK:
        return call_round(tournament)
    if any(pairing.table_id is None for pairing in tournament.unfinished):
        return pause(tournament, Cause.REFUSED, now)
    return call_time(tournament, now)


def settle(tournament: Tournament, now: int) -> Tournament:
    """Draw the consequences of a change, whatever it was."""
    if tournament.pause:
        return tournament
    if tournament.stage in (Stage.PLAYING, Stage.BREAK):
        return settle_round(tournament, now)
    if tournament.stage is Stage.SEATING:
        return call_round(tournament)
    if tournament.stage is Stage.CHECK_IN and tournament.terms.starts_at is None:
        entered = [entrant for entrant in tournament.entrants if entrant.status is Status.IN]
        if len(entered) >= MIN_PLAYERS and all(entrant.confirmed for entrant in entered):
            return _begin(tournament)
    return tournament


def _schedule(tournament: Tournament, now: int) -> Tournament:
    starts_at = tournament.terms.starts_at
    if starts_at is None:
        return replace(tournament, stage=Stage.SIGN_UP, due=now + FORGOTTEN_SECONDS)
    if starts_at <= now:
        raise Declined(TournamentWhy.TIME_PAST, at=starts_at)
    opens = starts_at - tournament.terms.system.check_in_seconds
    if opens <= now:
        return replace(tournament, stage=Stage.CHECK_IN, due=starts_at)
    return replace(tournament, stage=Stage.SIGN_UP, due=opens)


def _open_check_in(tournament: Tournament, now: int) -> Tournament:
    """If the bot was down at the time, there are still a few minutes. If players don't gather, all count as there."""
    if not tournament.terms.system.gathers:
        return _begin(replace(tournament, entrants=tuple(replace(e, confirmed=True) for e in tournament.entrants)))
    due = max(tournament.terms.starts_at or 0, now + SHORT_CHECK_IN_SECONDS)
    return replace(tournament, stage=Stage.CHECK_IN, due=due).telling(News.CHECK_IN, tournament.entered, due)


def _hand_back(tournament: Tournament, now: int) -> Tournament:
    """After a long downtime nobody is called, and the organiser says when to go on. A series has its next date."""
    if tournament.has_started:
        return pause(replace(tournament, due=now + BREAK_SECONDS), Cause.DOWNTIME, now)
    if tournament.edition and not tournament.edition.stopped:
        date = tournament.edition.next_date(tournament.terms.starts_at, now)
        told = dict.fromkeys((tournament.organiser, *tournament.entered))
        return reschedule(tournament, date, now).telling(News.OUTAGE, told, date)
    return reschedule(tournament, None, now).telling(News.POSTPONED, [tournament.organiser])


def _begin(tournament: Tournament) -> Tournament:
    closed = close_check_in(tournament)
    return call_round(closed) if len(closed.active) >= MIN_PLAYERS else cancel(tournament, Cause.TOO_FEW)
