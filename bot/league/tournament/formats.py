"""What the formats differ in. A new format is a class here, and its words in `bot.present.tournaments.wording`."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from bot.declines import Declined
from bot.game.match import MAX_HANDS, Length
from bot.league.seating.sizes import FULL_TABLE, Seating, table_sizes
from bot.league.tournament import pace
from bot.league.tournament.contests import MAX_PLAY_OFFS, Contest, Merit, at_table, by_lot, on_points, play_offs_of
from bot.league.tournament.declines import TournamentWhy
from bot.league.tournament.state import Call, Pairing, Status, Tournament
from bot.league.tournament.tallies import tallies
from bot.league.tournament.terms import BREAK_SECONDS, CHECK_IN_SECONDS, Format, Terms, going_on

_LIMIT_OVER_ESTIMATE = 1.5
_QUARTER_HOUR = 15 * 60


class Rounds:
    """Everybody plays every round, for points. The other formats say only how they differ from this one."""

    by_standing = False  # whether neighbours in the standings sit together
    plans_ahead = True  # whether later rounds can be seated before the results are known
    gives_points = True  # or else a bracket shows who stands where
    eliminates = False  # whether a table decides who goes on, so that its result can't be made up for
    gathers = True  # whether its players are there together, so that they check in, and go home if kept waiting

    @property
    def check_in_seconds(self) -> int:
        return CHECK_IN_SECONDS * self.gathers

    def usual(self, terms: Terms) -> Terms:
        """With its own defaults."""
        return terms

    def check_options(self, given: Collection[str]) -> None:
        """`given` are the fields of `Terms` that the organiser has named."""
        if "days" in given:
            raise Declined(TournamentWhy.DAYS_OUTSIDE_LEAGUE)

    def turn_seconds(self, terms: Terms) -> int:
        """The clock with which its tables begin."""
        return terms.clock

    def allowance(self, terms: Terms, seats: int) -> int | None:
        """The time that one player may use in a match, where that is counted."""
        return None

    def round_seconds(self, terms: Terms) -> int:
        return 60 * (terms.round_minutes or 5 * ceil(terms.match_seconds * _LIMIT_OVER_ESTIMATE / (5 * 60)))

    def round_ends(self, terms: Terms, now: int) -> int:
        return now + self.round_seconds(terms)

    def overtime_seconds(self, terms: Terms) -> int:
        """From the round's end until a table that is still playing is stopped."""
        return terms.slowest_hand_seconds

    def break_ends(self, tournament: Tournament, now: int) -> int:
        """Asked as the round's last table ends."""
        return now + BREAK_SECONDS

    def seconds_for(self, terms: Terms, players: int) -> int:
        rounds = self.rounds_for(terms, players)
        return rounds * min(terms.match_seconds, self.round_seconds(terms)) + (rounds - 1) * BREAK_SECONDS

    def open_rounds(self, terms: Terms) -> int:
        """How many rounds anybody may enter."""
        return terms.rounds

    def rounds_for(self, terms: Terms, players: int) -> int:
        return terms.rounds + terms.final

    def is_final_next(self, tournament: Tournament) -> bool:
        return tournament.round >= tournament.terms.rounds

    def qualified(self, tournament: Tournament) -> tuple[int, ...]:
        """Who plays once the open rounds are over."""
        return on_points(tournament, _contenders(tournament)).winners

    def merits(self, tournament: Tournament, players: list[int]) -> dict[int, Merit]:
        """Finalists first, as the final placed them."""
        final = next((p for p in tournament.matches() if p.round == tournament.final_round), None)
        finalists = {**dict.fromkeys(final.players, ()), **at_table(tournament, final).merits} if final else {}
        points = on_points(tournament, players).merits
        return {player: (player in finalists, finalists.get(player, ()), points[player]) for player in players}


class Swiss(Rounds):
    by_standing, plans_ahead = True, False


class Knockout(Rounds):
    plans_ahead, gives_points, eliminates = False, False, True

    def open_rounds(self, terms: Terms) -> int:
        return 1

    def rounds_for(self, terms: Terms, players: int) -> int:
        return 1 if players <= FULL_TABLE else 1 + self.rounds_for(terms, sum(map(going_on, table_sizes(players))))

    def is_final_next(self, tournament: Tournament) -> bool:
        return len(next_field(tournament)) <= FULL_TABLE

    def qualified(self, tournament: Tournament) -> tuple[int, ...]:
        return tuple(player for table in tournament.matches(tournament.round) for player in through(tournament, table))

    def merits(self, tournament: Tournament, players: list[int]) -> dict[int, Merit]:
        """By the round reached, then the place at that table."""
        sums, merits = tallies(tournament), dict[int, Merit]()
        for pairing in tournament.matches():
            table = at_table(tournament, pairing).merits
            winners = through(tournament, pairing) if pairing.results else pairing.players
            for player in pairing.players:
                if pairing.round == tournament.final_round:
                    merits[player] = pairing.round, True, table.get(player, ())
                else:
                    ahead = sum(other > table[player] for other in table.values())
                    merits[player] = pairing.round, player in winners, (-ahead, sums[player].per_hand)
        return merits


class League(Rounds):
    """A round lasts for days, and each table plays when it can."""

    gathers = False

    def usual(self, terms: Terms) -> Terms:
        return replace(terms, rounds=4, length=Length(1))

    def check_options(self, given: Collection[str]) -> None:
        if "round_minutes" in given:
            raise Declined(TournamentWhy.MINUTES_IN_LEAGUE)

    def turn_seconds(self, terms: Terms) -> int:
        return pace.turn_seconds(terms.days)

    def allowance(self, terms: Terms, seats: int) -> int | None:
        return pace.allowance(terms.days, seats)

    def round_seconds(self, terms: Terms) -> int:
        return terms.days * pace.DAY

    def round_ends(self, terms: Terms, now: int) -> int:
        """On the quarter hour, so that the few minutes between rounds don't add up."""
        return super().round_ends(terms, now) // _QUARTER_HOUR * _QUARTER_HOUR

    def overtime_seconds(self, terms: Terms) -> int:
        """With ample time for the computers to play every later hand."""
        later = (MAX_HANDS if terms.length.target else terms.length.hands) - 1
        return super().overtime_seconds(terms) + later * _QUARTER_HOUR

    def break_ends(self, tournament: Tournament, now: int) -> int:
        """Tables that finish early don't bring the next round forward."""
        in_time = all(pairing.call is Call.PLAY for pairing in tournament.matches(tournament.round))
        keeps_day = in_time and not tournament.pairings[-1].play_off
        return max(super().break_ends(tournament, now), (tournament.due or 0) if keeps_day else 0)

    def seconds_for(self, terms: Terms, players: int) -> int:
        return self.rounds_for(terms, players) * self.round_seconds(terms)


SYSTEMS = {Format.ROUNDS: Rounds(), Format.SWISS: Swiss(), Format.KNOCKOUT: Knockout(), Format.LEAGUE: League()}


class Draw(NamedTuple):
    """What `plan` is asked."""

    players: tuple[int, ...]
    rounds: int
    past: Seating
    by_standing: bool


def admits_late(tournament: Tournament) -> bool:
    """Whether a round is still to be seated that is open to all."""
    return tournament.round < tournament.terms.system.open_rounds(tournament.terms)


def is_last_round(tournament: Tournament) -> bool:
    terms = tournament.terms
    return tournament.round == (tournament.final_round if terms.final or terms.system.eliminates else terms.rounds)


def is_final_next(tournament: Tournament) -> bool:
    return tournament.terms.system.is_final_next(tournament)


def next_field(tournament: Tournament) -> tuple[int, ...]:
    """Who plays the next round, once this one is over."""
    system, active = tournament.terms.system, tournament.active
    if not admits_late(tournament):
        return system.qualified(tournament)
    return on_points(tournament, active).order if system.by_standing else tuple(by_lot(tournament, active))


def through(tournament: Tournament, pairing: Pairing) -> tuple[int, ...]:
    """Who goes on from a knockout table. Whoever has dropped out leaves their place to the next."""
    if pairing.round < tournament.round:
        seated = {player for later in tournament.matches(pairing.round + 1) for player in later.players}
        return tuple(player for player in pairing.players if player in seated)
    return _among_present(tournament, pairing).winners if pairing.results else ()


def still_in(tournament: Tournament) -> tuple[int, ...]:
    """Who has more to play, or may have."""
    left, known = set(tournament.active), fates(tournament)
    if tournament.final_round:
        left = {player for pairing in tournament.unfinished for player in pairing.players}
    elif tournament.round and tournament.terms.system.eliminates:
        left = {player for pairing in tournament.matches(tournament.round) for player in pairing.players}
    return tuple(player for player in tournament.active if player in left and known.get(player, True))


def fates(tournament: Tournament) -> dict[int, bool]:
    """Where only some play the next round: whether each goes on, for those whose fate is no longer open."""
    known: dict[int, bool] = {}
    for contest in _qualifying(tournament):
        undecided = set(contest.tied if _can_play_off(tournament, contest) else ())
        if _is_in_play(tournament, contest):
            undecided = {player for player in contest.order if play_offs_of(tournament, player, tournament.round)}
        known |= {player: player in contest.winners for player in contest.merits if player not in undecided}
    return known


def settled_by_lot(tournament: Tournament) -> Iterator[Contest]:
    """Where a tie for going on can't be played off any more."""
    for contest in _qualifying(tournament):
        if contest.tied and not _is_in_play(tournament, contest) and not _can_play_off(tournament, contest):
            yield contest


def next_draw(tournament: Tournament) -> Draw:
    is_planned = tournament.terms.system.plans_ahead and admits_late(tournament)
    return Draw(
        players=next_field(tournament),
        rounds=tournament.terms.rounds - tournament.round if is_planned else 1,
        past=tuple(pairing.players for pairing in tournament.matches()),
        by_standing=tournament.terms.system.by_standing,
    )


def standing_plan(tournament: Tournament) -> tuple[Seating, ...]:
    """The plan made earlier, unless the field has changed."""
    planned = {player for table in tournament.plan[0] for player in table} if tournament.plan else set()
    return tournament.plan if planned == set(tournament.active) else ()


def open_ties(tournament: Tournament) -> Iterator[tuple[int, ...]]:
    """Each group that must play one more hand, and isn't playing it yet."""
    for contest in _decisive(tournament):
        if _can_play_off(tournament, contest) and not _is_in_play(tournament, contest):
            yield contest.tied


def _can_play_off(tournament: Tournament, contest: Contest) -> bool:
    first = next((player for player in contest.tied if player in tournament.active), None)
    return first is not None and len(play_offs_of(tournament, first, tournament.round)) < MAX_PLAY_OFFS


def _is_in_play(tournament: Tournament, contest: Contest) -> bool:
    return any(player in contest.order for pairing in tournament.unfinished for player in pairing.players)


def _qualifying(tournament: Tournament) -> Iterator[Contest]:
    return iter(()) if tournament.is_over or is_last_round(tournament) else _decisive(tournament)


def _decisive(tournament: Tournament) -> Iterator[Contest]:
    matches = list(tournament.matches(tournament.round))
    if tournament.terms.system.eliminates or tournament.final_round:
        yield from (_among_present(tournament, pairing) for pairing in matches if pairing.results)
    elif not admits_late(tournament) and all(pairing.results for pairing in matches):
        yield on_points(tournament, _contenders(tournament))


def _among_present(tournament: Tournament, pairing: Pairing) -> Contest:
    contest = at_table(tournament, pairing)
    barred = {result.player for result in pairing.results if result.forfeit} | set(tournament.having(Status.REMOVED))
    if pairing.round != tournament.final_round:
        barred |= set(pairing.players) - set(tournament.active)
    return Contest(contest.merits, tuple(player for player in contest.order if player not in barred), contest.cut)


def _contenders(tournament: Tournament) -> list[int]:
    """A final is for those who are still here. Without one, whoever left between rounds can still win."""
    seated = {player for pairing in tournament.pairings for player in pairing.players}
    out = tournament.forfeited.union(tournament.having(Status.REMOVED))
    return list(seated & set(tournament.active) if tournament.terms.final else seated - out)
