"""What a seat can work out about the tiles that it doesn't see."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from bot.advice.computers.piles import BIT, Pile
from bot.game.hand import View
from bot.game.melds import HIGH_ACE, Meld
from bot.game.moves import Add, Buy, Lay, Swap, Take, Throw
from bot.game.tiles import ACE, COLOURS, FACE_DOWN, JOKER, Tile, Tiles, box, kinds


class Openings(NamedTuple):
    """The tiles that the melds on the table have room for."""

    adds: int
    buys: int


def unseen(view: View) -> Counter[Tile]:
    """The tiles that are in the stock or on another rack."""
    atu = () if view.progress.pulled else (view.atu,)
    table = (slot.tile for meld in view.melds for slot in meld.slots)
    return Counter(box(view.rules.decks)) - kinds((*view.rack, *view.row, *table, *atu))


def known_racks(view: View) -> tuple[Tiles, ...]:
    """For each other seat, the tiles that it was seen to get and has not been seen to part with."""
    racks: list[list[Tile]] = [[] for _ in view.racks]
    for step in view.history:
        rack = racks[step.seat]
        match step.move:
            case Take():
                rack += (tile.kind for tile in step.taken)
            case Lay(tiles):
                _forget(rack, tiles)
            case Add(_, tile) | Throw(tile):
                _forget(rack, (tile,))
            case Buy(_, tile):
                _forget(rack, (tile,))
                rack.append(JOKER)
            case Swap(given, partner, received) if given != FACE_DOWN:
                # Each gave one tile of a pair, so each now holds one of both.
                for holder in (rack, racks[partner]):
                    _forget(holder, (given, received))
                    holder += (given.kind, received.kind)
    return tuple(() if seat == view.seat else tuple(rack) for seat, rack in enumerate(racks))


def thrown_by(view: View, seat: int) -> int:
    return Pile.of(step.move.tile for step in view.history if step.seat == seat and isinstance(step.move, Throw)).once


def openings(view: View) -> Openings:
    adds = buys = 0
    for meld in view.melds:
        adds |= _room(meld)
        if meld.is_run or view.rules.set_joker == "any" or len(meld.slots) == len(COLOURS):
            for index, slot in enumerate(meld.slots):
                if slot.tile == JOKER:
                    buys |= Pile.of(meld.stands_for(index)).once
    return Openings(adds, buys)


def _room(meld: Meld) -> int:
    if meld.colour is None:
        return Pile.of(meld.stands_for(0)).once if len(meld.slots) < len(COLOURS) else 0
    bits = 0
    for place in (meld.low - 1, meld.high + 1):
        bits |= BIT.get(Tile(meld.colour, ACE if place == HIGH_ACE else place), 0)
    return bits


def _forget(rack: list[Tile], tiles: Iterable[Tile]) -> None:
    for tile in tiles:
        if tile.kind in rack:
            rack.remove(tile.kind)
