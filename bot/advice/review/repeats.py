"""A chance that lies there for turn after turn is told once."""

from collections.abc import Iterable, Sequence

from bot.advice.review.findings import WEIGHTY, Finding, Miss
from bot.game.moves import Buy, Lay

_FAR_DEARER = 1.5  # a way out that pays this many times as much is news


def folded(turns: Iterable[Sequence[Finding]]) -> list[Finding]:
    """The findings of a seat's turns, with those that repeat the turn before counted in the first's `again`.

    A chance is told once more when it begins to matter. The risks of its turns overlap, so it costs their greatest.
    """
    told: list[Finding] = []
    running: list[tuple[int, Finding]] = []  # the chances of the turn before, each with where it is told
    for chances in turns:
        # A way out hides the lesser chances of its turn, which are no news once it has passed.
        hides = any(found.miss is Miss.OUT for found in chances)
        previous, running = running, [(at, last) for at, last in running if hides and last.miss is not Miss.OUT]
        repeated = set()
        for found in chances:
            alike = [(at, last) for at, last in previous if last.miss is found.miss]
            places = _told_at(found, alike, told)
            if places and told[places[0]].cost < WEIGHTY <= found.cost:
                places = []
            if places:
                repeated.add(places[0])
                first = told[places[0]]
                told[places[0]] = first._replace(cost=max(first.cost, found.cost), risk=max(first.risk, found.cost))
            else:
                told.append(found)
            running.append((places[0] if places else len(told) - 1, found))
        for place in repeated:
            told[place] = told[place]._replace(again=told[place].again + 1)
    return told


def _told_at(found: Finding, previous: list[tuple[int, Finding]], told: list[Finding]) -> list[int]:
    """Where each part of a chance was told, or nothing if any part of it is new."""
    match found.miss:
        case Miss.OUT:
            parts = [[at for at, _ in previous if found.points < _FAR_DEARER * told[at].points]]
        case Miss.BUY:
            parts = [[at for at, last in previous if _bought_from(last) == _bought_from(found)]]
        case Miss.LAY_OFF:
            parts = [[at for at, last in previous if tile in last.tiles] for tile in found.tiles]
        case Miss.MELD:
            lays = (set(move.tiles) for move in found.moves if isinstance(move, Lay))
            parts = [[at for at, last in previous if len(tiles.intersection(last.tiles)) > 1] for tiles in lays]
        case Miss.TAKE:
            parts = [[at for at, last in previous if last.tiles == found.tiles]]
        case Miss.OPENING:
            parts = [[at for at, _ in previous]]
        case _:
            parts = []
    return [part[0] for part in parts] if all(parts) else []


def _bought_from(found: Finding) -> int:
    return next(move.meld for move in found.moves if isinstance(move, Buy))
