"""A simple, greedy player that works from a view alone. The same view always gives the same moves."""

from collections.abc import Iterator
from itertools import combinations

from bot.game.choices import legal_adds, legal_takes, legal_throws
from bot.game.hand import View
from bot.game.melds import HIGH_ACE, Meld
from bot.game.moves import Buy, Draw, Lay, Moves, PullAtu, Throw
from bot.game.referee import is_legal, play_all
from bot.game.tiles import COLOURS, Tile, Tiles

DEEPEST_TAKE = 4
FIRST_MELDS_TRIED = 4


def plan_turn(view: View) -> Moves:
    """The next moves, up to and including a draw or a throw. Empty if the turn so far can't be finished."""
    starts: list[Moves] = [()] if view.progress.got_tile else [(take,) for take in legal_takes(view)[:DEEPEST_TAKE]]
    if view.rules.is_closed and not view.progress.got_tile and view.turn % 3:
        starts = []  # a take needs no use here, and always taking would drag the hand out
    if is_legal(view, view.mover, PullAtu()) and len(view.rack) <= 6:
        starts.insert(0, (PullAtu(),))
    for start in starts:
        if rest := _finish(play_all(view, view.mover, start)):
            return start + rest
    return () if view.progress.got_tile else (Draw(),)


def _finish(view: View) -> Moves:
    for moves in _builds(view):
        after = play_all(view, view.mover, moves)
        if throws := legal_throws(after):
            return (*moves, min(throws, key=lambda throw: _promise(throw, after.rack)))
    return ()


def _builds(view: View) -> Iterator[Moves]:
    """What to do before the throw, the boldest first."""
    if not view.is_first_turn:
        for buy in _buys(view)[:1]:
            yield (buy, *_unload(play_all(view, view.mover, [buy])))
        yield _unload(view)
        for lay in _lays(view)[1:FIRST_MELDS_TRIED]:
            yield (lay, *_unload(play_all(view, view.mover, [lay])))
    yield ()


def _unload(view: View) -> Moves:
    moves: Moves = ()
    while step := tuple(_lays(view)[:1]) or _add(view):
        view = play_all(view, view.mover, step)
        moves += step
    return moves


def _buys(view: View) -> list[Buy]:
    buys = (Buy(n, tile) for n, meld in enumerate(view.melds, 1) for tile in view.rack if meld.jokers_for(tile))
    return [buy for buy in buys if is_legal(view, view.mover, buy)]


def _add(view: View) -> Moves:
    for number, meld in enumerate(view.melds, 1):
        for tile in view.rack:
            if meld.ends_for(tile) and (ways := legal_adds(view, number, (tile,))):
                return ways[0]
    return ()


def _lays(view: View) -> list[Lay]:
    """Those with the tile just taken first, then the most valuable."""
    wanted = set(view.progress.taken[:1])
    lays = [lay for tiles in _melds(view.rack) if is_legal(view, view.mover, lay := Lay(tiles))]
    return sorted(lays, key=lambda lay: (wanted.isdisjoint(lay.tiles), -Meld.of(lay.tiles).value))


def _melds(rack: Tiles) -> Iterator[Tiles]:
    """Sets and runs with at most one joker."""
    joker = tuple(sorted(tile for tile in rack if tile.is_joker))[-1:]
    held = set(rack)
    for number in range(1, HIGH_ACE):
        alike = [tile for colour in COLOURS if (tile := Tile(colour, number)) in held]
        for size in (3, 4):
            yield from combinations((*alike, *joker), size)
    for colour in COLOURS:
        line = [Tile(colour, number) for number in (*range(1, HIGH_ACE), 1)]
        for low in range(len(line) - 2):
            run: Tiles = ()
            for tile in line[low:]:
                if tile not in held and (not joker or joker[0] in run):
                    break
                run += (tile,) if tile in held else joker
                if len(run) >= 3:
                    yield run


def _promise(throw: Throw, rack: Tiles) -> int:
    """How many other tiles could share a meld with this one."""
    tile = throw.tile
    if tile.is_joker:
        return len(rack)
    return sum(
        other.number == tile.number or (other.colour == tile.colour and abs(other.number - tile.number) <= 2)
        for other in set(rack) - {tile}
    )
