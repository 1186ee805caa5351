"""What each player at a table of the last round needs, on points alone and if everybody plays their match out."""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from functools import cache
from itertools import combinations, product
from typing import NamedTuple

from bot.league.points import place_points
from bot.league.seating.sizes import FULL_TABLE
from bot.league.tournament.state import Pairing, Status, Tournament
from bot.league.tournament.tallies import tallies

Places = tuple[int, ...]  # by seat


class Need(Enum):
    NOTHING = auto()
    ENOUGH_ABOVE = auto()  # finishing above these rivals makes sure of it
    ENOUGH_TOP = auto()  # and so does a place among the first so many
    MUST_ABOVE = auto()  # without this there is no chance; with it, other tables or a tie-break decide
    LUCK = auto()


class Stake(NamedTuple):
    seat: int
    need: Need
    rivals: tuple[int, ...] = ()  # seats
    top: int = 0


def stakes(tournament: Tournament, pairing: Pairing) -> list[Stake]:
    """For the title or, if there is a final, for a place in it. The leader first; none for who has no chance."""
    cut = FULL_TABLE if tournament.terms.final else 1
    points = {player: tally.points for player, tally in tallies(tournament).items()}
    # Somebody who has dropped out may be back for a final, so they count as a threat but never as out of reach.
    threats = points.keys() - tournament.having(Status.REMOVED)
    threats -= set() if tournament.terms.final else tournament.forfeited
    present = threats & set(tournament.active) if tournament.terms.final else threats
    elsewhere = [other.players for other in tournament.unfinished if other != pairing]
    settled = points.keys() - {player for other in tournament.unfinished for player in other.players}

    def totals(players: Sequence[int], places: Places) -> Iterator[tuple[int, float]]:
        return (
            (player, points[player] + won) for player, won in zip(players, _endings(len(places))[places], strict=True)
        )

    @cache
    def beyond(mark: float, at_worst: bool) -> int:
        """How many at other tables end ahead: at worst, when every tie is lost too, or at best."""
        field, extreme = (threats, max) if at_worst else (present, min)

        def is_ahead(player: int, total: float) -> bool:
            return player in field and (total > mark or (at_worst and total == mark))

        count = sum(is_ahead(player, points[player]) for player in settled)
        for players in elsewhere:
            if count < cut:
                count += extreme(sum(is_ahead(*each) for each in totals(players, p)) for p in _endings(len(players)))
        return count

    def makes_it(seat: int, places: Places, at_worst: bool) -> bool:
        ends = dict(totals(pairing.players, places))
        mark, field = ends.pop(pairing.players[seat]), threats if at_worst else present
        here = sum(total > mark or (at_worst and total == mark) for player, total in ends.items() if player in field)
        return here + beyond(mark, at_worst) < cut

    seats = [seat for seat, player in enumerate(pairing.players) if player in tournament.active]
    seats.sort(key=lambda seat: -points[pairing.players[seat]])
    return list(filter(None, (_stake(seat, len(pairing.players), makes_it) for seat in seats)))


def _stake(seat: int, seats: int, makes_it: Callable[[int, Places, bool], bool]) -> Stake | None:
    possible = [places for places in _endings(seats) if makes_it(seat, places, False)]
    doubtful = [places for places in _endings(seats) if not makes_it(seat, places, True)]
    if not possible:
        return None
    if not doubtful:
        return Stake(seat, Need.NOTHING)
    others = [other for other in range(seats) if other != seat]
    for size in range(1, seats):
        for rivals in combinations(others, size):
            if not any(all(places[seat] < places[rival] for rival in rivals) for places in doubtful):
                top = seats - size
                is_any = top > 1 and all(sum(place <= places[seat] for place in places) > top for places in doubtful)
                return Stake(seat, Need.ENOUGH_TOP, top=top) if is_any else Stake(seat, Need.ENOUGH_ABOVE, rivals)
    rivals = tuple(other for other in others if all(places[seat] < places[other] for places in possible))
    return Stake(seat, Need.MUST_ABOVE if rivals else Need.LUCK, rivals)


@cache
def _endings(seats: int) -> dict[Places, tuple[float, ...]]:
    """Every way for a table to finish, shared places too, with the points that it gives."""
    ranks = product(range(seats), repeat=seats)
    every = {tuple(1 + sum(other < rank for other in order) for rank in order) for order in ranks}
    return {places: place_points(places) for places in every}
