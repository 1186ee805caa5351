"""The best way out, by finding each tile a place through the referee. It shares no code with the solver."""

from itertools import combinations

from bot.game.effects import apply
from bot.game.moves import Add, Buy, Lay, PullAtu, Take, Throw
from bot.game.referee import is_legal
from bot.game.scoring import score_sheet
from bot.game.tiles import COLOURS, Tile

LINES = [tuple(Tile(colour, number) for number in (*range(1, 14), 1)) for colour in COLOURS]
RUNS = [line[low:end] for line in LINES for low in range(12) for end in range(low + 3, 15)]
SETS = [tiles for column in zip(*LINES, strict=True) for size in (3, 4) for tiles in combinations(column, size)]
SHAPES = {shape: set(shape) for shape in (*RUNS, *SETS)}


def best_out(hand, without=()):
    """Under the classic rules and with no draw; 0 if there is none. `without` names tricks that it may not use."""
    depths = range(1, 2 if "deep_take" in without else len(hand.row) + 1)
    starts = [hand, *_tried(hand, [[Take(depth)] for depth in depths])]
    starts += [pulled for start in starts for pulled in _tried(start, [[PullAtu()]]) if "atu" not in without]
    got = [start for start in starts if start.progress.got_tile]
    bought = got if "buy" in without else [end for start in got for end in _purchases(start)]
    return max((_finish(start, None, "joker_close" not in without) for start in bought), default=0)


def _tried(hand, plays):
    for moves in plays:
        now = hand
        for move in moves:
            if not is_legal(now, now.mover, move):
                break
            now = apply(now, now.mover, move)
        else:
            yield now


def _purchases(hand):
    yield hand
    rack = set(hand.racks[hand.mover])
    buys = [[Buy(n, tile)] for n, meld in enumerate(hand.melds, 1) for tile in rack if meld.jokers_for(tile)]
    for bought in _tried(hand, buys):
        yield from _purchases(bought)


def _finish(hand, last, may_throw_joker):
    """The tile with the fewest places comes first. `last` has been set aside for the throw."""
    rack = list(hand.racks[hand.mover])
    if last:
        rack.remove(last)
    if not rack:
        return max((score_sheet(end)[hand.mover].points for end in _tried(hand, [[Throw(last)]])), default=0)
    plays = [*_lays(rack), *_adds(hand, rack)]
    holding = {tile: [moves for tiles, moves in plays if tile in tiles] for tile in rack}
    # A tile may get its place only once another has gone down, but then one play has them both.
    tile = min(rack, key=lambda tile: len(holding[tile]))
    scores = [_finish(after, last, may_throw_joker) for after in _tried(hand, holding[tile])]
    if not last and (may_throw_joker or not tile.is_joker):
        scores.append(_finish(hand, tile, may_throw_joker))
    return max(scores, default=0)


def _lays(rack):
    jokers, held = {tile for tile in rack if tile.is_joker}, set(rack)
    for shape in [shape for shape, tiles in SHAPES.items() if len(tiles - held) <= bool(jokers)]:
        missing = [place for place, tile in enumerate(shape) if tile not in held]
        melds = [] if missing else [shape]
        for place in (missing or range(len(shape))) if len(missing) < 2 else ():
            melds += [(*shape[:place], joker, *shape[place + 1 :]) for joker in jokers]
        yield from ((meld, [Lay(meld)]) for meld in melds if all(meld.count(t) <= rack.count(t) for t in meld))


def _adds(hand, rack):
    for number, meld in enumerate(hand.melds, 1):
        if not meld.is_run:
            yield from (((tile,), [Add(number, tile)]) for tile in set(rack) if tile.number == meld.low)
            continue
        for end, places in (("low", range(meld.low - 1, 0, -1)), ("high", range(meld.high + 1, 15))):
            chain = []
            for tile in (Tile(meld.colour, 1 if place == 14 else place) for place in places):
                if tile not in rack:
                    break
                chain.append(tile)
                yield tuple(chain), [Add(number, tile, end) for tile in chain]
