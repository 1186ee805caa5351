"""The legal moves open to the seat that is to move."""

from collections.abc import Hashable
from contextlib import suppress
from dataclasses import replace

from bot.game.effects import apply
from bot.game.hand import Hand
from bot.game.melds import Meld, Slot, arrangements
from bot.game.moves import Add, Buy, Close, End, Lay, Moves, Take, Throw
from bot.game.referee import check, check_held, check_moment, is_legal, play
from bot.game.refusals import Cause, Refused
from bot.game.scoring import score_sheet
from bot.game.tiles import Tile, Tiles, by_colour, without

MAX_WAYS = 25
MAX_TRIES = 600
_MAX_LOOKS = 8000  # at whether a tile fits a meld; a whole rack may be picked


def legal_takes(hand: Hand) -> list[Take]:
    """From the top down. Whether the tile can then be used is for the throw to say."""
    return [take for depth in range(1, len(hand.row) + 1) if is_legal(hand, hand.mover, take := Take(depth))]


def legal_throws(hand: Hand) -> list[Throw]:
    faces = sorted(set(hand.racks[hand.mover]), key=by_colour)
    return [throw for tile in faces if is_legal(hand, hand.mover, throw := Throw(tile))]


def legal_closes(hand: Hand) -> list[Close]:
    """The best-paying first."""
    faces = sorted(set(hand.racks[hand.mover]), key=by_colour)
    closes = [close for tile in faces if is_legal(hand, hand.mover, close := Close(tile))]
    return sorted(closes, key=lambda close: -score_sheet(apply(hand, hand.mover, close))[hand.mover].points)


def legal_lays(hand: Hand, tiles: Tiles) -> list[Lay]:
    """Every new meld of exactly these tiles, given in any order. Refuses if there is none."""
    check_moment(hand, Lay)
    check_held(hand.racks[hand.mover], tiles)
    lays = [Lay(meld) for meld in arrangements(tiles, hand.rules)]
    check(hand, hand.mover, lays[0])
    return lays


def legal_adds(hand: Hand, meld: int, tiles: Tiles, end: End | None = None) -> list[Moves]:
    """Every way to add all these tiles, given in any order, to one meld: one order of moves for each result."""
    ways: dict[tuple[int, Tiles], tuple[Hand, Moves, Tiles]] = {(0, ()): (hand, (), tiles)}
    for _ in tiles:
        longer = {}
        for before, moves, rest in ways.values():
            for add in (add for tile in dict.fromkeys(rest) for add in _adds(before, meld, tile, end)):
                after = apply(before, hand.mover, add)
                grown = after.melds[meld - 1]
                result = grown.tiles if grown.is_run else tuple(sorted(grown.tiles))
                longer[grown.low, result] = after, (*moves, add), without(rest, (add.tile,))
        ways = longer
    return [moves for _, moves, _ in ways.values() if moves]


def check_adds(hand: Hand, meld: int, tiles: Tiles, end: End | None = None) -> None:
    """Add the tiles to one meld as far as they go, and refuse for whatever stops them."""
    while tiles:
        adds = [add for tile in tiles for add in _fitting(hand, meld, tile)]
        add = next((add for add in adds if end in (None, add.end)), adds[0] if adds else Add(meld, tiles[0]))
        hand = play(hand, hand.mover, replace(add, end=end or add.end))
        tiles = without(tiles, (add.tile,))


def placements(hand: Hand, tiles: Tiles) -> list[Moves]:
    """Everywhere that these tiles can go: a new meld, onto a meld, on a joker, or else onto several melds.

    Refuses if nowhere.
    """
    check_moment(hand, Lay)
    check_held(hand.racks[hand.mover], tiles)
    numbers = range(1, len(hand.melds) + 1)
    found: list[Moves] = []
    with suppress(Refused):
        found += [(lay,) for lay in legal_lays(hand, tiles)]
    if len(tiles) == 1:
        found += [(buy,) for meld in numbers if is_legal(hand, hand.mover, buy := Buy(meld, tiles[0]))]
    akin = [n for n in numbers if all(_is_akin(tile, hand.melds[n - 1]) for tile in tiles)]
    found += [moves for meld in akin for moves in legal_adds(hand, meld, tiles)]
    if not found and len(tiles) > 1:
        found = _scattered(hand, tiles)
    if not found:
        _refuse_placement(hand, tiles)
    return found


def adding_order(hand: Hand, tiles: Tiles) -> Tiles:
    """The tiles so ordered that each comes after any that it needs on the table. Those that fit nowhere come last."""
    reached, rest = _reach(hand, tiles)
    return reached + rest


def _reach(hand: Hand, tiles: Tiles) -> tuple[Tiles, Tiles]:
    """The tiles that could join a meld if every meld grew by all that fit it, nearest first; and the others."""
    melds = list(hand.melds)
    reached: Tiles = ()
    while fitting := [tile for tile in tiles if any(meld.ends_for(tile) for meld in melds)]:
        # A joker fits anywhere, so it waits until it is needed.
        tile = min(fitting, key=lambda tile: tile.is_joker)
        for index, meld in enumerate(melds):
            for end in meld.ends_for(tile):
                melds[index] = melds[index].extended(Slot(tile, hand.mover, hand.turn), end)
        reached, tiles = (*reached, tile), without(tiles, (tile,))
    return reached, tiles


def _scattered(hand: Hand, tiles: Tiles) -> list[Moves]:
    """The ways to share all the tiles among the melds, one for each result, and at most MAX_WAYS."""
    found: list[Moves] = []
    seen: set[Hashable] = set()
    waiting: list[tuple[Hand, Moves, Tiles]] = [(hand, (), adding_order(hand, tiles))]
    homes = {tile: [n for n, meld in enumerate(hand.melds, 1) if _is_akin(tile, meld)] for tile in tiles}
    if not all(homes.values()):
        return []
    looks = 0
    while waiting and len(found) < MAX_WAYS and len(seen) < MAX_TRIES and looks < _MAX_LOOKS:
        before, moves, rest = waiting.pop()
        looks += sum(len(homes[tile]) for tile in set(rest))
        if not rest:
            found.append(moves)
        adds = [add for tile in dict.fromkeys(rest) for meld in homes[tile] for add in _adds(before, meld, tile, None)]
        for add in reversed(adds):
            after = apply(before, hand.mover, add)
            result = tuple((meld.low, meld.tiles if meld.is_run else frozenset(meld.tiles)) for meld in after.melds)
            if result not in seen:
                seen.add(result)
                waiting.append((after, (*moves, add), without(rest, (add.tile,))))
    return found


def _is_akin(tile: Tile, meld: Meld) -> bool:
    """Whether the tile could ever join the meld, however that grew."""
    return tile.is_joker or (tile.colour == meld.colour if meld.is_run else tile in meld.stands_for(0))


def _refuse_placement(hand: Hand, tiles: Tiles) -> None:
    """Name the rule that stands in the way of what the player most likely meant."""
    reached, strays = _reach(hand, tiles)
    for number, meld in enumerate(hand.melds, 1):
        if len(tiles) == 1 and meld.jokers_for(tiles[0]):
            check(hand, hand.mover, Buy(number, tiles[0]))
    if len(tiles) >= 3 and (len(strays) > 1 or _looks_like_a_meld(tiles)):
        legal_lays(hand, tiles)
    if strays:
        raise Refused(Cause.FITS_NOWHERE, tiles=strays)
    for tile in reached:
        adds = [add for number in range(1, len(hand.melds) + 1) for add in _fitting(hand, number, tile)]
        if not adds:
            raise Refused(Cause.NO_MELD_FOR_TILE, tile=tile)  # another of the tiles has its place
        hand = play(hand, hand.mover, next((add for add in adds if is_legal(hand, hand.mover, add)), adds[0]))
    raise Refused(Cause.FITS_NOWHERE, tiles=tiles)


def _looks_like_a_meld(tiles: Tiles) -> bool:
    real = [tile for tile in tiles if not tile.is_joker]
    return len({tile.colour for tile in real}) == 1 or len({tile.number for tile in real}) == 1


def _fitting(hand: Hand, meld: int, tile: Tile) -> list[Add]:
    ends = hand.melds[meld - 1].ends_for(tile) if 1 <= meld <= len(hand.melds) else ()
    return [Add(meld, tile, end) for end in ends]


def _adds(hand: Hand, meld: int, tile: Tile, end: End | None) -> list[Add]:
    """The end is written only where both would do."""
    fitting = _fitting(hand, meld, tile)
    wanted = [add for add in fitting if end in (None, add.end) or not hand.melds[meld - 1].is_run]
    return [add if len(fitting) > 1 else Add(meld, tile) for add in wanted if is_legal(hand, hand.mover, add)]
