"""What a computer does in the pairs phase [P1] to [P3]. It is told only the class of a tile that it is offered."""

from collections import Counter
from itertools import combinations_with_replacement

from bot.game.boards import FRAMES
from bot.game.hand import View
from bot.game.moves import Redeal
from bot.game.referee import is_legal
from bot.game.tiles import JOKER, NUMBERED, TILE_CLASSES, Tile, Tiles, by_colour, kinds, pairs_in, tile_class

# In closed remi this many pairs and jokers are a fair start on the board of seven pairs.
PAIRS_WORTH_KEEPING = 4
# A rack with no joker and fewer tiles than this in ready melds is poor.
POOR_RACK = 6

_PARTNERS = {
    tile: [Counter(frame) - Counter([tile]) for frame in FRAMES if len(frame) == 3 and tile in frame]
    for tile in NUMBERED
}


def spare_pairs(view: View) -> Tiles:
    """The pairs of which the seat would gladly swap one tile, the most willing first."""
    if not view.rules.has_swaps or _collects_pairs(view):
        return ()
    return tuple(tile for tile in _swappable(view) if not _both_meld(view, tile))


def answer(view: View, offered: str) -> Tile | None:
    """The tile to give for one of the class offered."""
    return next((tile for tile in _swappable(view) if accepts(view, tile, offered)), None)


def accepts(view: View, given: Tile, offered: str) -> bool:
    if given not in _swappable(view) or not view.rules.may_swap(tile_class(given), offered):
        return False
    if offered == "joker":
        return True
    # Where tiles score, a dearer one goes for a cheaper only if nothing on the rack goes with it.
    is_fair = TILE_CLASSES.index(offered) >= TILE_CLASSES.index(tile_class(given))
    return given in spare_pairs(view) and (view.rules.is_closed or is_fair or not _links(view, given))


def wants_redeal(view: View) -> bool:
    if view.seat is None or not is_legal(view, view.seat, Redeal()) or _collects_pairs(view):
        return False
    held = kinds(view.rack)
    melded = [tile for tile in held if tile != JOKER and any(two <= held for two in _PARTNERS[tile])]
    return JOKER not in held and len(melded) < POOR_RACK


def _swappable(view: View) -> list[Tile]:
    """Never a joker: whoever holds both can't be offered one."""
    pairs = (tile for tile in pairs_in(view.rack) if tile != JOKER)
    return sorted(pairs, key=lambda tile: (_both_meld(view, tile), _links(view, tile), tile.penalty, by_colour(tile)))


def _collects_pairs(view: View) -> bool:
    return view.rules.is_closed and len(_swappable(view)) + kinds(view.rack)[JOKER] >= PAIRS_WORTH_KEEPING


def _both_meld(view: View, tile: Tile) -> bool:
    held = kinds(view.rack)
    return any(first + second <= held for first, second in combinations_with_replacement(_PARTNERS[tile], 2))


def _links(view: View, tile: Tile) -> int:
    """How many held tiles could share a meld of three with this one."""
    return sum(any(other in two for two in _PARTNERS[tile]) for other in view.rack)
