"""The standings of any format, live or final."""

from enum import IntEnum
from operator import itemgetter
from typing import NamedTuple

from bot.league.tournament.contests import Merit, by_lot
from bot.league.tournament.formats import fates
from bot.league.tournament.state import Entrant, Pairing, Stage, Status, Tournament
from bot.league.tournament.tallies import Tally, tallies

PODIUM = 3


class Line(NamedTuple):
    place: int
    entrant: Entrant
    tally: Tally


class _Showing(IntEnum):
    """How far a player saw the tournament through. It counts for more than any points."""

    REMOVED = 0
    NEVER_CAME = 1
    DID_NOT_FINISH = 2
    PLAYED = 3


def ranking(tournament: Tournament) -> list[Line]:
    """Everybody who has been seated or is about to be. Only the title is never shared."""
    merits, entrants = _merits(tournament), {entrant.id: entrant for entrant in tournament.entrants}
    order, sums, lines = list(merits), tallies(tournament), list[Line]()
    for place, player in enumerate(order, 1):
        may_share = place > (2 if tournament.stage is Stage.FINISHED else 1)
        is_level = may_share and merits[player] == merits[order[place - 2]]
        lines.append(Line(lines[-1].place if is_level else place, entrants[player], sums[player]))
    return lines


def podium(tournament: Tournament) -> list[Line]:
    """It is empty if nobody saw the tournament through."""
    return [line for line in finishers(tournament) if line.place <= PODIUM]


def finishers(tournament: Tournament) -> list[Line]:
    """Those who saw it through."""
    showings = _showings(tournament)
    return [line for line in ranking(tournament) if showings[line.entrant.id] is _Showing.PLAYED]


def level_for_title(tournament: Tournament) -> tuple[int, ...]:
    """Those whom only the lot parts, the champion first."""
    merits = _merits(tournament)
    best = max(merits.values())
    level = tuple(player for player, merit in merits.items() if merit == best)
    return level if len(level) > 1 and best[0] is _Showing.PLAYED else ()


def top_pairing(tournament: Tournament) -> Pairing | None:
    """Of the tables in play, the one with the best-placed player."""
    playing = {player: pairing for pairing in tournament.unfinished if pairing.table_id for player in pairing.players}
    return next((playing[line.entrant.id] for line in ranking(tournament) if line.entrant.id in playing), None)


def _merits(tournament: Tournament) -> dict[int, Merit]:
    """The best first."""
    showings = _showings(tournament)
    merits = tournament.terms.system.merits(tournament, list(showings))
    whole = {player: (showings[player], merits.get(player, ())) for player in by_lot(tournament, showings)}
    return dict(sorted(whole.items(), key=itemgetter(1), reverse=True))


def _showings(tournament: Tournament) -> dict[int, _Showing]:
    seated = {player for pairing in tournament.pairings for player in pairing.players}
    came = {result.player for pairing in tournament.matches() for result in pairing.results if not result.forfeit}
    # One who has come back in time for the final is as good as seated at it.
    forfeited = tournament.forfeited - {player for player, goes_on in fates(tournament).items() if goes_on}

    def showing(entrant: Entrant) -> _Showing:
        if entrant.status is Status.REMOVED:
            return _Showing.REMOVED
        if tournament.old_ranking:
            return _Showing.PLAYED
        if entrant.id in forfeited:
            return _Showing.DID_NOT_FINISH if entrant.id in came else _Showing.NEVER_CAME
        return _Showing.DID_NOT_FINISH if tournament.is_over and entrant.id not in came else _Showing.PLAYED

    return {e.id: showing(e) for e in tournament.entrants if e.id in seated or e.status is Status.IN}
