"""Why the computer prefers its move. Each reason is a thing that the seat could see or count at the time."""

from bot.advice.closed.race import Race
from bot.advice.computers import piles
from bot.advice.computers.knowledge import openings
from bot.advice.computers.piles import BIT, Pile, split
from bot.advice.computers.rivals import Rivals
from bot.advice.review.findings import Ground, Why
from bot.advice.turn import after
from bot.game.boards import BOARD_SIZE
from bot.game.hand import View
from bot.game.moves import Draw, Moves, Take, Throw
from bot.game.tiles import Tile

_CLEARLY_SAFER = 0.08
_NEARLY_OUT, _A_MELD = 4, 3  # tiles


def why(view: View, played: Moves, better: Moves) -> Why | None:
    """Both lines run from the view up to a draw or a throw. None where no one thing tells them apart."""
    if view.rules.is_closed:
        return _in_closed_remi(view, played, better)
    if len(played) == len(better) == 1 and isinstance(played[0], Throw) and isinstance(better[0], Throw):
        return _of_a_throw(view, played[0].tile, better[0].tile)
    if better[0] == Draw():
        return _against_a_take(view, played)
    theirs, ours = (view if line[0] == Draw() else after(view, line[:-1]) for line in (played, better))
    gain = ours.laid[view.mover] - theirs.laid[view.mover]
    if len(theirs.rack) == 1 and played[0] != Draw():
        return Why(Ground.WENT_OUT_BEHIND)
    if _jokers(ours) > _jokers(theirs):
        return Why(Ground.KEEPS_JOKER)
    if gain > 0:
        return Why(Ground.LAYS_MORE, amount=gain, other=len(ours.rack) - 1)
    if len(ours.rack) < len(theirs.rack):
        return Why(Ground.FEWER_LEFT, amount=len(ours.rack) - 1, other=len(theirs.rack) - (played[0] != Draw()))
    if played[0] != Draw() and len(theirs.rack) <= _A_MELD < len(ours.rack):
        return Why(Ground.KEEPS_ENOUGH, amount=len(ours.rack) - 1)
    opened_up = _room(theirs) & ~_room(ours)
    live = Rivals(view).unseen.among(opened_up) + Pile.of(theirs.row).among(opened_up)
    return Why(Ground.MADE_ROOM, amount=live) if live else None


def _against_a_take(view: View, played: Moves) -> Why | None:
    left = after(view, played)
    gain, held = left.laid[view.mover] - view.laid[view.mover], len(left.rack)
    if isinstance(played[0], Take) and held > len(view.rack):
        return Why(Ground.BAGGAGE, amount=gain, other=held - len(view.rack))
    return Why(Ground.KEEPS_JOKER) if _jokers(left) < _jokers(view) else Why(Ground.SMALL_TAKE, amount=gain)


def _of_a_throw(view: View, thrown: Tile, better: Tile) -> Why | None:
    if thrown.is_joker:
        return Why(Ground.LOST_JOKER)
    dearer = view.rules.cost_of(better) - view.rules.cost_of(thrown)
    if not view.stock:
        return Why(Ground.DEARER, better, dearer) if dearer > 0 else None
    rivals, rack, (adds, buys) = Rivals(view), Pile.of(view.rack), openings(view)
    theirs, ours = (split(rack.less(BIT[tile])) for tile in (thrown, better))
    if BIT[thrown] & buys and not BIT[better] & buys:
        return Why(Ground.BUYS_JOKER, thrown)
    if theirs.value < ours.value:
        return Why(Ground.BROKE_MELD, thrown)
    if BIT[thrown] & adds and not BIT[better] & adds:
        return Why(Ground.FITS_TABLE, thrown)
    for step, rival in enumerate(rivals.seats, 1):
        if (rival.opened or step == 1) and _only(thrown, better, piles.outs(rival.known.once)):
            return Why(Ground.KNOWN_PAIR, thrown, seat=(view.mover + step) % view.seats)
    return _by_outs(view, rivals, thrown, better) or _by_risk(view, rivals, thrown, better, dearer)


def _by_outs(view: View, rivals: Rivals, thrown: Tile, better: Tile) -> Why | None:
    loose = split(Pile.of(view.rack)).loose
    theirs, ours = (piles.outs(loose.once) & ~piles.outs(loose.less(BIT[tile]).once) for tile in (thrown, better))
    is_open = view.mover in view.opened or bool(view.new_melds)
    if is_open and theirs & Pile.of(view.row[view.rules.first_discard == "dead" :]).once:
        return Why(Ground.OUT_IN_ROW, thrown)
    lost, spared = rivals.hidden.among(theirs), rivals.hidden.among(ours)
    if lost <= spared:
        return None
    if spared < (copies := view.rules.decks * ours.bit_count()):
        return Why(Ground.OUTS_GONE, better, copies - spared, copies)
    return Why(Ground.MORE_OUTS if spared else Ground.NO_OUTS, thrown, lost, spared)


def _by_risk(view: View, rivals: Rivals, thrown: Tile, better: Tile, dearer: int) -> Why | None:
    if rivals.opened and _only(thrown, better, piles.outs(Pile.of(view.row).once)):
        return Why(Ground.MELD_IN_ROW, thrown)
    risk, safer = rivals.melds[0][thrown], rivals.melds[0][better]
    if risk > safer + _CLEARLY_SAFER:
        return Why(Ground.RISKIER, thrown, round(100 * risk), round(100 * safer), (view.mover + 1) % view.seats)
    if dearer > 0 and (view.mover in view.opened or view.new_melds):
        return Why(Ground.DEARER, better, dearer)
    if dearer < 0:
        return Why(Ground.GAVE_MORE, thrown, view.rules.cost_of(thrown))
    rack = Pile.of(view.rack)
    has_partner = [bool(BIT[tile] & piles.partners(rack.once & ~BIT[tile])) for tile in (thrown, better)]
    return Why(Ground.NO_PARTNER, better) if has_partner == [True, False] else None


def _in_closed_remi(view: View, played: Moves, better: Moves) -> Why | None:
    racks = [view.rack if line[0] == Draw() else after(view, line).rack for line in (played, better)]
    if any(len(rack) != BOARD_SIZE for rack in racks):
        return None
    race = Race(view)
    (theirs, their_outs), (ours, our_outs) = map(race.standing, racks)
    if ours < theirs:
        return Why(Ground.NEARER, amount=ours, other=theirs)
    if better[0] == Draw():
        return Why(Ground.NO_NEARER)
    if race.dearer_short(racks[1]) < race.dearer_short(racks[0]) <= ours + 2:
        return Why(Ground.DEARER_BOARD)
    return (
        Why(Ground.MORE_HELP, amount=our_outs, other=their_outs) if ours == theirs and our_outs > their_outs else None
    )


def threat(view: View) -> Why | None:
    """What made waiting risky: a rival that was near going out."""
    held, seat = min(((len(view.racks[s]), s) for s in view.opened if s != view.mover), default=(0, 0))
    return Why(Ground.RIVAL_NEARLY_OUT, amount=held, seat=seat) if 0 < held <= _NEARLY_OUT else None


def _only(thrown: Tile, better: Tile, bits: int) -> bool:
    return bool(BIT[thrown] & bits) and not BIT[better] & bits


def _room(view: View) -> int:
    adds, buys = openings(view)
    return adds | buys


def _jokers(view: View) -> int:
    return sum(tile.is_joker for tile in view.rack)
