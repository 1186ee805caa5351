"""What the formats differ in: who plays next, how they are seated, and which ties must be played off."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.league.seating.sizes import FULL_TABLE, Seating
from bot.league.tournament.contests import MAX_PLAY_OFFS, Contest, at_table, by_lot, on_points, play_offs_of
from bot.league.tournament.state import Pairing, Status, Tournament
from bot.league.tournament.terms import Format


class Draw(NamedTuple):
    """What `plan` is asked."""

    players: tuple[int, ...]
    rounds: int
    past: Seating
    by_standing: bool


def admits_late(tournament: Tournament) -> bool:
    """Whether a round is still to be seated that is open to all."""
    return tournament.round < (1 if tournament.terms.is_knockout else tournament.terms.rounds)


def is_last_round(tournament: Tournament) -> bool:
    terms = tournament.terms
    if terms.is_knockout or terms.final:
        return tournament.round == tournament.final_round
    return tournament.round == terms.rounds


def is_final_next(tournament: Tournament) -> bool:
    if tournament.terms.is_knockout:
        return len(next_field(tournament)) <= FULL_TABLE
    return not admits_late(tournament)


def next_field(tournament: Tournament) -> tuple[int, ...]:
    """Who plays the next round, once this one is over."""
    if tournament.terms.is_knockout and tournament.round:
        return tuple(
            player for pairing in tournament.matches(tournament.round) for player in through(tournament, pairing)
        )
    if not admits_late(tournament):
        return on_points(tournament, _contenders(tournament)).winners
    if tournament.terms.format is Format.SWISS:
        return on_points(tournament, tournament.active).order
    return tuple(by_lot(tournament, tournament.active))


def through(tournament: Tournament, pairing: Pairing) -> tuple[int, ...]:
    """Who goes on from a knockout table. Whoever has dropped out leaves their place to the next."""
    if pairing.round < tournament.round:
        seated = {player for later in tournament.matches(pairing.round + 1) for player in later.players}
        return tuple(player for player in pairing.players if player in seated)
    return _among_present(tournament, pairing).winners if pairing.results else ()


def still_in(tournament: Tournament) -> tuple[int, ...]:
    """Who has more to play, or may have."""
    if not tournament.round or not (tournament.terms.is_knockout or tournament.final_round):
        return tournament.active
    left = {player for pairing in tournament.unfinished for player in pairing.players}
    if not tournament.final_round:
        left.update(next_field(tournament))
    return tuple(player for player in tournament.active if player in left)


def next_draw(tournament: Tournament) -> Draw:
    is_planned = tournament.terms.format is Format.ROUNDS and admits_late(tournament)
    return Draw(
        players=next_field(tournament),
        rounds=tournament.terms.rounds - tournament.round if is_planned else 1,
        past=tuple(pairing.players for pairing in tournament.matches()),
        by_standing=tournament.terms.format is Format.SWISS,
    )


def standing_plan(tournament: Tournament) -> tuple[Seating, ...]:
    """The plan made earlier, unless the field has changed."""
    planned = {player for table in tournament.plan[0] for player in table} if tournament.plan else set()
    return tournament.plan if planned == set(tournament.active) else ()


def open_ties(tournament: Tournament) -> Iterator[tuple[int, ...]]:
    """Each group that must play one more hand, and isn't playing it yet."""
    busy = {player for pairing in tournament.unfinished for player in pairing.players}
    for contest in _decisive(tournament):
        tied = contest.tied
        can_play = tied and busy.isdisjoint(contest.order) and tied[0] in tournament.active
        if can_play and len(play_offs_of(tournament, tied[0], tournament.round)) < MAX_PLAY_OFFS:
            yield tied


def _decisive(tournament: Tournament) -> Iterator[Contest]:
    if tournament.terms.is_knockout or tournament.final_round:
        yield from (_among_present(tournament, p) for p in tournament.matches(tournament.round) if p.results)
    elif not admits_late(tournament) and not tournament.unfinished:
        yield on_points(tournament, _contenders(tournament))


def _among_present(tournament: Tournament, pairing: Pairing) -> Contest:
    contest = at_table(tournament, pairing)
    barred = {result.player for result in pairing.results if result.forfeit} | set(tournament.having(Status.REMOVED))
    if pairing.round != tournament.final_round:
        barred |= set(pairing.players) - set(tournament.active)
    return Contest(contest.merits, tuple(player for player in contest.order if player not in barred), contest.cut)


def _contenders(tournament: Tournament) -> list[int]:
    """A final is for those who are still here. Without one, points that have been earned stand."""
    seated = {player for pairing in tournament.pairings for player in pairing.players}
    out = set(tournament.having(Status.REMOVED))
    return list(seated & set(tournament.active) if tournament.terms.final else seated - out)
