"""A round: its seating, its tables, their results, and what follows from them."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import replace
from itertools import islice

from bot.game.rules import MIN_SEATS
from bot.league.seating.sizes import Seating, table_sizes
from bot.league.tournament.changes import tell_lots
from bot.league.tournament.formats import is_final_next, is_last_round, next_field, open_ties, still_in
from bot.league.tournament.ranking import podium
from bot.league.tournament.state import Call, Cause, News, Pairing, Result, Stage, Status, Tournament

OPENING_SECONDS = 5 * 60  # for the tables to be opened


def call_round(tournament: Tournament) -> Tournament:
    """Ask for the next round's seating, or end if there is nobody to seat."""
    if len(next_field(tournament)) < MIN_SEATS:
        return _finish(tournament)
    return replace(tournament, stage=Stage.SEATING, due=None)


def seat(tournament: Tournament, plan: Sequence[Seating], now: int) -> Tournament:
    """Start the next round as the plan's first, and keep the rest."""
    number = tournament.round + 1
    tournament = replace(
        tournament,
        final_round=number if is_final_next(tournament) else None,
        plan=tuple(plan[1:]),
        entrants=tuple(replace(entrant, confirmed=False) for entrant in tournament.entrants),
    )
    return _add_tables(tournament, number, plan[0], False, now).telling(News.ROUND, number=number)


def open_table(tournament: Tournament, pairing: Pairing, table_id: int, thread_id: int, now: int) -> Tournament:
    """The round's time runs from the opening of its last table. A play-off gives the other tables no more."""
    tournament = tournament.with_pairing(replace(pairing, table_id=table_id, thread_id=thread_id))
    tournament = _call_crowd(tournament, pairing)
    if tournament.is_over or any(waiting.table_id is None for waiting in tournament.unfinished):
        return tournament
    if pairing.play_off and _has_match_in_play(tournament):
        return tournament
    ends = tournament.terms.system.round_ends(tournament.terms, now)
    if tournament.pause:
        return replace(tournament, pause=replace(tournament.pause, left=ends - now))
    return replace(tournament, due=ends)


def wait_for_threads(tournament: Tournament, seconds: int, waiting: Iterable[int]) -> Tournament:
    """Discord has put off the next thread. That time is not the round's, and whoever is waiting is told."""
    if tournament.stage is not Stage.PLAYING or tournament.pause or tournament.due is None:
        return tournament
    tournament = replace(tournament, due=tournament.due + seconds)
    told = {
        m for n in tournament.notices if (n.news, n.number) == (News.SLOW_THREADS, tournament.round) for m in n.members
    }
    untold = [player for player in waiting if player not in told]
    return tournament.telling(News.SLOW_THREADS, untold, tournament.round) if untold else tournament


def move_table(tournament: Tournament, table_id: int, thread_id: int) -> Tournament:
    pairing = _playing_at(tournament, table_id)
    if pairing is None:
        return tournament
    return tournament.with_pairing(replace(pairing, thread_id=thread_id)).telling(
        News.MOVED, pairing.players, thread_id
    )


def record(
    tournament: Tournament, table_id: int, results: Iterable[Result], present: Container[int] = ()
) -> Tournament:
    """Take a table's results, once. Whoever forfeits is dropped, unless they have come back since."""
    pairing = _playing_at(tournament, table_id)
    if pairing is None or tournament.is_over:
        return tournament
    pairing = replace(pairing, results=tuple(sorted(results, key=lambda result: result.place)))
    forfeited = {result.player for result in pairing.results if result.forfeit}
    if not tournament.terms.system.eliminates:
        forfeited -= {entrant.id for entrant in tournament.entrants if entrant.confirmed or entrant.id in present}
    dropped = [player for player in tournament.active if player in forfeited]
    return tournament.with_pairing(pairing).moving(dropped, Status.ABSENT, News.DROPPED)


def call_time(tournament: Tournament, now: int) -> Tournament:
    """First each table finishes its hand. One that still hasn't is stopped as it stands."""
    playing = [player for pairing in tournament.unfinished if pairing.call is Call.PLAY for player in pairing.players]
    for pairing in tournament.unfinished:
        call = Call.LAST_HAND if pairing.call is Call.PLAY else Call.STOP
        tournament = tournament.with_pairing(replace(pairing, call=call))
    due = now + tournament.terms.overtime_seconds
    tournament = replace(tournament, due=due)
    return tournament.telling(News.TIME_UP, playing, due) if playing else tournament


def settle_round(tournament: Tournament, now: int) -> Tournament:
    """Play off the ties. When every table is done, take a break or finish."""
    for tied in list(open_ties(tournament)):
        queue = iter(tied)
        tables = tuple(tuple(islice(queue, size)) for size in table_sizes(len(tied)))
        tournament = _add_tables(tournament, tournament.round, tables, True, now).telling(News.PLAY_OFF, tied)
    tournament = tell_lots(tournament)
    if tournament.unfinished or tournament.stage is Stage.BREAK:
        return tournament
    if is_last_round(tournament):
        return _finish(tournament)
    due = tournament.terms.system.break_ends(tournament, now)
    finalists = next_field(tournament) if is_final_next(tournament) else ()
    return replace(tournament, stage=Stage.BREAK, due=due).telling(News.BREAK, finalists, due)


def cancel(tournament: Tournament, cause: Cause) -> Tournament:
    tournament.check_open()
    told = (*still_in(tournament), *tournament.having(Status.WAITING))
    tournament = replace(tournament, stage=Stage.CANCELLED, cancelled=cause, due=None, pause=None)
    return tournament.telling(News.CANCELLED, told, cause=cause)


def _call_crowd(tournament: Tournament, pairing: Pairing) -> Tournament:
    """Once, even if the final has to be played again at a new table."""
    terms, is_final = tournament.terms, pairing.round == tournament.final_round and not pairing.play_off
    if not (is_final and terms.role_id and terms.calls_crowd) or tournament.is_over:
        return tournament
    is_told = any(notice.news is News.CROWD for notice in tournament.notices)
    return tournament if is_told else tournament.telling(News.CROWD, pairing.players)


def _playing_at(tournament: Tournament, table_id: int) -> Pairing | None:
    return next((pairing for pairing in tournament.unfinished if pairing.table_id == table_id), None)


def _has_match_in_play(tournament: Tournament) -> bool:
    return any(not pairing.play_off for pairing in tournament.unfinished)


def _add_tables(tournament: Tournament, number: int, tables: Seating, play_off: bool, now: int) -> Tournament:
    first = 1 + sum(pairing.round == number for pairing in tournament.pairings)
    added = (Pairing(number, table, players, play_off) for table, players in enumerate(tables, first))
    due = max(now + OPENING_SECONDS, (tournament.due or 0) if _has_match_in_play(tournament) else 0)
    return replace(tournament, stage=Stage.PLAYING, due=due, pairings=(*tournament.pairings, *added))


def _finish(tournament: Tournament) -> Tournament:
    """There is no title unless somebody has played a hand through."""
    results = (result for pairing in tournament.pairings for result in pairing.results)
    if not any(result.hands and not result.forfeit for result in results):
        return cancel(tournament, Cause.TOO_FEW)
    tournament = tell_lots(replace(tournament, stage=Stage.FINISHED, due=None))
    return tournament.telling(News.PODIUM, (line.entrant.id for line in podium(tournament)))
