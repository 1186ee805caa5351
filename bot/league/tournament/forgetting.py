"""Taking a member's id, name and words out of a tournament, so that every result and place stays as it is."""

from collections.abc import Iterable
from dataclasses import replace

from bot.league.tournament import entries
from bot.league.tournament.contests import by_lot
from bot.league.tournament.state import Correction, Result, Tournament


def withdraw(tournament: Tournament, member_id: int) -> Tournament:
    return entries.leave(tournament, member_id) if is_entered(tournament, member_id) else tournament


def is_entered(tournament: Tournament, member_id: int) -> bool:
    return not tournament.is_over and member_id in tournament.entered


def corrections_of(tournament: Tournament, member_id: int) -> list[Correction]:
    """Those that they made, and those at their tables, whose reason may speak of them."""
    met = {(p.round, player) for p in tournament.matches() if member_id in p.players for player in p.players}
    return [c for c in tournament.corrections if c.by == member_id or (c.round, c.after.player) in met]


def forget(tournament: Tournament, member_id: int, stand_in: int) -> Tournament:
    def one(player: int) -> int:
        return stand_in if player == member_id else player

    def each(players: Iterable[int]) -> tuple[int, ...]:
        return tuple(map(one, players))

    def result(old: Result) -> Result:
        return replace(old, player=one(old.player))

    def correction(old: Correction) -> Correction:
        reason = "" if old in theirs else old.reason
        return replace(old, before=result(old.before), after=result(old.after), by=one(old.by), reason=reason)

    theirs, entrants = corrections_of(tournament, member_id), tournament.entrants
    edition = tournament.edition
    if edition and tournament.organiser == member_id:
        edition = replace(edition, terms=replace(edition.terms, name=""))
    return replace(
        tournament,
        edition=edition,
        organiser=one(tournament.organiser),
        terms=replace(tournament.terms, name="") if tournament.organiser == member_id else tournament.terms,
        entrants=tuple(replace(e, id=stand_in, name="") if e.id == member_id else e for e in entrants),
        pairings=tuple(
            replace(p, players=each(p.players), results=tuple(map(result, p.results))) for p in tournament.pairings
        ),
        plan=tuple(tuple(map(each, seating)) for seating in tournament.plan),
        corrections=tuple(map(correction, tournament.corrections)),
        notices=tuple(replace(notice, members=each(notice.members)) for notice in tournament.notices),
        # A lot comes from the id, and drawing it again could move a title.
        lots=each(by_lot(tournament, (e.id for e in entrants))) if tournament.pairings else (),
    )
