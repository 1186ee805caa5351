"""The throw that a player would miss least."""

from bot.game.choices import legal_throws
from bot.game.hand import View
from bot.game.moves import Throw
from bot.game.tiles import ACE, Tile


def spare_throw(view: View) -> Throw:
    """The tile with the fewest partners on the rack, the dearest to hold first; a joker only if nothing else."""

    def worth(throw: Throw) -> tuple[bool, int, int]:
        return throw.tile.is_joker, sum(_bond(throw.tile, other) for other in set(view.rack)), -throw.tile.penalty

    return min(legal_throws(view), key=worth)


def _bond(tile: Tile, other: Tile) -> int:
    if tile == other or other.is_joker:
        return 0
    if tile.colour != other.colour:
        return 2 * (tile.number == other.number)
    low, high = sorted((tile.number, other.number))
    gap = min(high - low, 14 - high) if low == ACE else high - low
    return max(0, 3 - gap)
