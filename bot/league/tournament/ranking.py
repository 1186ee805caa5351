"""The standings of any format, live or final."""

from typing import NamedTuple

from bot.league.tournament.contests import by_lot
from bot.league.tournament.state import Entrant, Pairing, Stage, Status, Tournament
from bot.league.tournament.tallies import Tally, tallies

PODIUM = 3


class Line(NamedTuple):
    place: int
    entrant: Entrant
    tally: Tally


def ranking(tournament: Tournament) -> list[Line]:
    """Everybody who has been seated or is about to be. Only the title is never shared, and the removed come last."""
    seated = {player for pairing in tournament.pairings for player in pairing.players}
    listed = {e.id: e for e in tournament.entrants if e.id in seated or e.status is Status.IN}
    merits = tournament.terms.system.merits(tournament, list(listed))
    whole = {player: (e.status is not Status.REMOVED, merits.get(player, ())) for player, e in listed.items()}
    order = sorted(by_lot(tournament, listed), key=whole.__getitem__, reverse=True)
    sums, lines = tallies(tournament), list[Line]()
    for place, player in enumerate(order, 1):
        may_share = place > (2 if tournament.stage is Stage.FINISHED else 1)
        is_level = may_share and whole[player] == whole[order[place - 2]]
        lines.append(Line(lines[-1].place if is_level else place, listed[player], sums[player]))
    return lines


def podium(tournament: Tournament) -> list[Line]:
    return [line for line in ranking(tournament) if line.place <= PODIUM and line.entrant.status is not Status.REMOVED]


def top_pairing(tournament: Tournament) -> Pairing | None:
    """Of the tables in play, the one with the best-placed player."""
    playing = {player: pairing for pairing in tournament.unfinished if pairing.table_id for player in pairing.players}
    return next((playing[line.entrant.id] for line in ranking(tournament) if line.entrant.id in playing), None)
