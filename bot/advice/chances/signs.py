"""What a spectator can tell about each seat, as numbers near 1. A change here needs a refit."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from bot.advice.computers.knowledge import known_racks, openings, unseen
from bot.advice.computers.piles import BIT, Pile, partners, split
from bot.game.hand import View
from bot.game.moves import Add, Buy, Draw, Lay, Take, Throw
from bot.game.tiles import JOKER, Tiles

_UNSEEN_COST = 8  # of a held tile, on average
_FADING = 0.75  # what is left of a take in closed remi, a round later


class Signs(NamedTuple):
    standings: Sequence[float]  # each seat's likely points if the hand ended now, before any doubling
    seats: list[list[float]]
    table: list[float]


def signs(view: View) -> Signs:
    """The view is a spectator's."""
    return _closed(view) if view.rules.is_closed else _melded(view)


def _melded(view: View) -> Signs:
    rules, room, row = view.rules, openings(view), Pile.of(view.row)
    top = BIT[view.row[-1]] if view.row else 0
    pickings = split(row).value / 100 + row.among(room.adds) / 10 + row.among(room.buys) / 3
    jokers_out, standings, seats = unseen(view)[JOKER], [], []
    for seat, (known, twin) in enumerate(zip(known_racks(view), _twins(view), strict=True)):
        tiles, opened, wait = len(view.racks[seat]), seat in view.opened, _wait(view, seat)
        held = sum(map(rules.cost_of, known)) + _UNSEEN_COST * (tiles - len(known))
        points = view.laid[seat] - held if opened else -rules.unopened_cost
        moves = [step.move for step in view.history if step.seat == seat]
        thrown = [move.tile.penalty for move in moves if isinstance(move, Throw)]
        standings.append(rules.capped(round(points + twin * rules.twin_bonus)))
        seats.append(
            [
                opened,
                view.laid[seat] / 100,
                min(tiles, 20) / 10,
                3 / (tiles + 1),
                3 / (tiles + 1) * min(rules.out_bonus, 200) / 100,
                tiles == 1,
                tiles <= 2,
                wait,
                known.count(JOKER),
                jokers_out * min(tiles, 20) / 20,
                min(sum(isinstance(move, Take) for move in moves), 4) / 2,
                sum(thrown[:3]) / 30,
                sum(thrown[-3:]) / 30,
                split(Pile.of(known)).value / 50,
                opened * (1 - wait) * min(pickings, 1.5),
                opened * (1 - wait) * min(len(view.row), 20) / 10 * (tiles > 2 or rules.deep_take == "free"),
                opened * (wait == 0) * bool(top & (room.adds | room.buys)),
            ]
        )
    strict = rules.deep_take == "strict"
    return Signs(standings, seats, [min(len(view.stock), 30) / 30, min(view.turn / view.seats, 12) / 6, strict])


def _closed(view: View) -> Signs:
    """Only the takes and the throws tell anything."""
    takes, recent, regrets, jokers = ([0.0] * view.seats for _ in range(4))
    taken = [0] * view.seats
    for seat, turn, move, tiles in view.history:
        if isinstance(move, Take):
            takes[seat] += 1
            recent[seat] += _FADING ** ((view.turn - turn) / view.seats)
            taken[seat] |= BIT[tiles[0]]
            jokers[seat] += tiles[0].is_joker
        elif isinstance(move, Throw):
            regrets[seat] += bool(BIT[move.tile] & (taken[seat] | partners(taken[seat])))
            jokers[seat] -= move.tile.is_joker
    seats = [
        [min(takes[s], 6) / 3, takes[s] > 0, recent[s], min(regrets[s], 6) / 3, jokers[s], _wait(view, s)]
        for s in range(view.seats)
    ]
    standings = [twin * view.rules.twin_bonus for twin in _twins(view)]
    return Signs(standings, seats, [min(len(view.stock), 30) / 30, min(view.turn / view.seats, 20) / 10])


def _wait(view: View, seat: int) -> float:
    """For the seat's turn, in rounds."""
    return (seat - view.mover) % view.seats / view.seats


def _twins(view: View) -> list[float]:
    """How likely each seat is to have the twin's bonus. Whoever first shows the twin was dealt it, or drew it."""
    if view.rules.atu_bonus == "laid":
        return [seat == view.twin for seat in range(view.seats)]
    draws = Counter[int]()
    for step in view.history:
        shown: Tiles = ()
        match step.move:
            case Draw():
                draws[step.seat] += 1
            case Lay(tiles):
                shown = tiles
            case Add(_, tile) | Buy(_, tile) | Throw(tile):
                shown = (tile,)
        if view.atu in shown and not view.atu.is_joker:
            dealt = view.rules.rack_size / (view.rules.rack_size + draws[step.seat])
            return [dealt * (seat == step.seat) for seat in range(view.seats)]
    return [0] * view.seats
