"""Choosing a throw by the live outs that it gives up."""

from bot.advice.computers import piles
from bot.advice.computers.decisions import Motive, Reason
from bot.advice.computers.knowledge import openings
from bot.advice.computers.piles import ACES, BIT, TENS, Pile, split
from bot.advice.computers.plans import Plan
from bot.game.tiles import Tile

# What each is worth, in outs.
_FITS_THE_TABLE = 8
_MELDS_WITH_THE_ATU = 8
_PARTNER = 0.15
_LONGER_MELD = 0.2
_OUT_TOWARDS_OPENING = 0.7  # on top, for a dear meld
_POINT = 0.03


def fewest_outs(plan: Plan, unseen: Pile) -> Tile:
    view, throws = plan.view, plan.throws
    if len(throws) == 1 or not view.stock:
        return max(throws, key=view.rules.cost_of)
    rack = Pile.of(view.rack)
    loose = split(rack).loose
    loose = loose if loose.once else rack
    adds, buys = openings(view)
    opened = view.mover in view.opened or bool(view.new_melds)
    atu = BIT[view.atu] if opened and view.rules.atu_pull else 0

    def promise(tile: Tile) -> float:
        """Of the rack without the tile."""
        kept = loose.less(BIT[tile]).once
        outs = piles.outs(kept)
        # Dear tiles help to open, and are a burden after that.
        price = _POINT * tile.penalty
        return (
            unseen.among(outs)
            + _FITS_THE_TABLE * (kept & (adds | buys)).bit_count()
            + _MELDS_WITH_THE_ATU * bool(outs & atu)
            + _PARTNER * unseen.among(piles.partners(kept))
            + _LONGER_MELD * unseen.among(piles.outs(rack.less(BIT[tile]).once))
            + (price if opened else _OUT_TOWARDS_OPENING * unseen.among(outs & (TENS | ACES)) - price)
        )

    return max([tile for tile in throws if BIT[tile] & loose.once] or throws, key=promise)


def outs_reason(plan: Plan, throw: Tile, unseen: Pile) -> Reason:
    if not plan.view.stock:
        return Reason(Motive.THROW_LAST, throw)
    rack = Pile.of(plan.view.rack)
    has_joker = rack.size < len(plan.view.rack)  # it makes outs that are not counted here
    if has_joker or not BIT[throw] & split(rack).loose.once:
        return Reason(Motive.THROW_BEST_REST, throw)
    lost = unseen.among(piles.outs(rack.once) & ~piles.outs(rack.less(BIT[throw]).once))
    return Reason(Motive.THROW_FEW_OUTS if lost else Motive.THROW_NO_OUTS, throw, count=lost)
