"""From a plan's pieces to the moves that put them on the table."""

from collections.abc import Iterable

from bot.advice.pieces import Piece
from bot.game.moves import Add, Lay, Move, Moves
from bot.game.rules import Rules
from bot.game.tiles import JOKER, Tile, Tiles


def melds_of(pieces: Iterable[Piece], rack: Tiles, rules: Rules) -> tuple[Tiles, ...]:
    return tuple(move.tiles for move in moves_of(pieces, rack, rules) if isinstance(move, Lay))


def moves_of(pieces: Iterable[Piece], rack: Tiles, rules: Rules, first_new: int = 0) -> Moves:
    """Spent jokers go first, and first into this turn's melds (numbered from `first_new`), where [J3] wants them."""
    jokers = sorted(tile for tile in rack if tile.is_joker)

    def held(tile: Tile) -> Tile:
        return jokers.pop() if tile == JOKER else tile

    pieces = list(pieces)
    moves: list[Move] = [Lay(tuple(map(held, meld))) for meld in _joined(pieces, rules)]
    for piece in sorted((piece for piece in pieces if piece.meld), key=lambda p: (p.meld < first_new, p.meld)):
        moves += [Add(piece.meld, held(tile), end) for tile, end in zip(piece.tiles, piece.ends, strict=True)]
    return tuple(moves)


def _joined(pieces: list[Piece], rules: Rules) -> list[Tiles]:
    """The new melds, runs first, and those that meet end to end as one."""
    runs: list[tuple[str, int, Tiles]] = []
    for colour, low, tiles in sorted((max(p.tiles).colour, p.low, p.tiles) for p in pieces if p.low):
        for index, (other, start, before) in enumerate(runs):
            if (other, start + len(before)) == (colour, low) and (before + tiles).count(JOKER) <= rules.meld_jokers:
                runs[index] = colour, start, before + tiles
                break
        else:
            runs.append((colour, low, tiles))
    return [tiles for _, _, tiles in runs] + [piece.tiles for piece in pieces if not piece.low and not piece.meld]
