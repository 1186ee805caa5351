"""What a move does. Nothing is checked here, so a stored game survives a later correction of a rule."""

from dataclasses import replace
from typing import TypeVar, assert_never

from bot.game.hand import Hand, Progress, Step
from bot.game.melds import Meld, Slot
from bot.game.moves import Add, Buy, Close, Draw, Lay, Move, PullAtu, Redeal, Swap, Take, Throw
from bot.game.tiles import SPENT_JOKER, Tile, Tiles, kinds, without

H = TypeVar("H", bound=Hand)
T = TypeVar("T")


def apply(hand: H, seat: int, move: Move) -> H:
    taken = hand.row[-move.depth :] if isinstance(move, Take) else ()
    hand = replace(hand, history=(*hand.history, Step(seat, hand.turn, move, taken)))
    match move:
        case Draw():
            progress = Progress(got_tile=True, drawn=hand.stock[0])
            return _exchange(replace(hand, stock=hand.stock[1:], progress=progress), seat, gets=hand.stock[:1])
        case Take(depth):
            progress = Progress(got_tile=True, taken=taken, held_before=hand.racks[seat])
            return _exchange(replace(hand, row=hand.row[:-depth], progress=progress), seat, gets=taken)
        case PullAtu():
            progress = replace(hand.progress, got_tile=True, pulled=True)
            return _exchange(replace(hand, progress=progress), seat, gets=(hand.atu,))
        case Lay(tiles):
            meld = Meld.of(tiles, seat, hand.turn)
            points = sum(meld.points(index, hand.rules) for index in range(len(tiles)))
            return _place(replace(hand, melds=(*hand.melds, meld)), seat, tiles, points)
        case Add():
            return _add(hand, seat, move)
        case Buy():
            return _buy(hand, seat, move)
        case Throw(tile):
            return _throw(hand, seat, tile)
        case Close(tile):
            return replace(_exchange(hand, seat, gives=(tile,)), row=(*hand.row, tile), ended="out")
        case Swap(given, partner, received):
            hand = _exchange(hand, seat, gives=(given,), gets=(received,))
            return _exchange(hand, partner, gives=(received,), gets=(given,))
        case Redeal():
            return replace(hand, ended="redeal")
        case _:
            assert_never(move)


def _add(hand: H, seat: int, move: Add) -> H:
    meld = hand.melds[move.meld - 1]
    ends = meld.ends_for(move.tile)
    end = move.end if move.end is not None and len(ends) > 1 else ends[0]
    meld = meld.extended(Slot(move.tile, seat, hand.turn), end)
    points = meld.points(0 if end == "low" else len(meld.slots) - 1, hand.rules)
    return _place(replace(hand, melds=_put(hand.melds, move.meld - 1, meld)), seat, (move.tile,), points)


def _buy(hand: H, seat: int, move: Buy) -> H:
    meld = hand.melds[move.meld - 1]
    # Jokers at both ends of the longest run stand for the same ace; one of them may not be for sale.
    index = min(meld.jokers_for(move.tile), key=lambda i: (meld.slots[i].tile.spent, meld.slots[i].turn == hand.turn))
    meld = replace(meld, slots=_put(meld.slots, index, meld.slots[index]._replace(tile=move.tile, turn=hand.turn)))
    progress = replace(hand.progress, bought=hand.progress.bought + 1)
    hand = replace(hand, melds=_put(hand.melds, move.meld - 1, meld), progress=progress)
    return _exchange(_place(hand, seat, (move.tile,), points=0), seat, gets=(SPENT_JOKER,))


def _place(hand: H, seat: int, tiles: Tiles, points: int) -> H:
    earns_twin = hand.rules.atu_bonus == "laid" and hand.twin is None and hand.atu in kinds(tiles)
    return replace(
        _exchange(hand, seat, gives=tiles),
        laid=_put(hand.laid, seat, hand.laid[seat] + points),
        twin=seat if earns_twin else hand.twin,
        progress=replace(hand.progress, placed=hand.progress.placed + tiles),
    )


def _throw(hand: H, seat: int, tile: Tile) -> H:
    opened = hand.opened | {seat} if hand.new_melds else hand.opened
    hand = replace(_exchange(hand, seat, gives=(tile,)), row=(*hand.row, tile), opened=opened)
    if not hand.racks[seat] and not hand.rules.is_closed:
        return replace(hand, ended="out")
    if not hand.stock:
        return replace(hand, ended="stock")
    return replace(hand, turn=hand.turn + 1, progress=Progress())


def _exchange(hand: H, seat: int, gives: Tiles = (), gets: Tiles = ()) -> H:
    return replace(hand, racks=_put(hand.racks, seat, without(hand.racks[seat], gives) + gets))


def _put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
