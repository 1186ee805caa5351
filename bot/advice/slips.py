"""Whether a throw looks like a slip of the finger."""

from bot.advice.closed.nearest import nearest_board
from bot.advice.offers import throw_warning
from bot.game.choices import legal_closes
from bot.game.hand import View
from bot.game.tiles import Tile, without


def slip(view: View, tile: Tile) -> str | None:
    """What a legal throw would give up."""
    if not view.rules.is_closed:
        return throw_warning(view, tile)
    if legal_closes(view):
        return "close"
    if tile.is_joker:
        return "wild"
    nearest = nearest_board(view.rack, view.rules)
    is_melded = sum(group.count(tile) for group in nearest.ready) == view.rack.count(tile)
    return (
        "meld"
        if is_melded and nearest_board(without(view.rack, (tile,)), view.rules).missing > nearest.missing
        else None
    )
