"""The pairs phase [P1] to [P3]: one seat offers, another answers, and the first accepts."""

from dataclasses import replace
from typing import NamedTuple

from bot.advice import pairs as advice
from bot.declines import Declined, Why
from bot.game.moves import Redeal, Swap
from bot.game.referee import check, play
from bot.game.refusals import Cause, Refused
from bot.game.tiles import Tile, pairs_in, tile_class
from bot.table.state import Author, Deadline, Moment, NoSwap, Offer, Table
from bot.table.turns import check_running, deal_again, ready, start_clock

ANSWER_SECONDS = 20


class Deed(NamedTuple):
    """A pick, with all that its maker saw: it can't do anything else if the offers change."""

    verb: str
    tile: Tile | None = None
    other: int | None = None
    shown: str = ""


def do(table: Table, seat: int, deed: Deed, at: Moment) -> Table:
    match deed:
        case "ready", None, None, _:
            return table if table.offers is None else ready(table, seat)  # a late press changes nothing
        case "keep", None, None, _:
            return table if table.offers is None else ready(offer(table, seat, None), seat)
        case "redeal", None, None, _:
            return redeal(table, seat, at)
        case "offer", tile, None, _:
            return offer(table, seat, tile)
        case "answer", Tile() as tile, int(other), shown:
            return answer(table, seat, tile, other, shown)
        case "accept", Tile() as tile, int(other), shown:
            return accept(table, seat, tile, other, shown)
    raise Declined(Why.UNKNOWN_CONTROL)


def offer(table: Table, seat: int, tile: Tile | None) -> Table:
    """In place of the seat's earlier offer, whose answers go with it. None only withdraws."""
    kept = tuple(old for old in _offers(table) if old.to != seat and (old.seat, old.to) != (seat, None))
    table = _keep_only(table, kept)
    return table if tile is None else _put(table, Offer(seat, tile))


def answer(table: Table, seat: int, tile: Tile, to: int, shown: str) -> Table:
    """`shown` is the class that the seat agrees to, in case the offer has changed since."""
    if seat == to:
        raise Refused(Cause.SWAP_WITH_SELF)
    _standing(table, to, None, shown)
    if not table.setup.rules.may_swap(tile_class(tile), shown):
        raise Refused(Cause.OTHER_CLASS)
    return _put(table, Offer(seat, tile, to))


def accept(table: Table, seat: int, tile: Tile, partner: int, shown: str) -> Table:
    if Offer(seat, tile) not in _offers(table):
        raise Declined(Why.OFFER_GONE)
    taken = _standing(table, partner, seat, shown)
    swap = Swap(tile, partner, taken.tile)
    hand = play(table.dealt_hand(), seat, swap)
    table = replace(table, offers=tuple(old for old in _offers(table) if old != taken))
    table = offer(replace(table, hand=hand), seat, None).logged(seat, _author(table, seat), swap).edited(seat, partner)
    # The partner's pair may have been on offer elsewhere too.
    held = tuple(old for old in _offers(table) if old.tile in pairs_in(hand.racks[old.seat]))
    offering = [None, *(old.seat for old in held if old.to is None)]
    return _keep_only(replace(table, offers=held), tuple(old for old in held if old.to in offering))


def redeal(table: Table, seat: int, at: Moment) -> Table:
    _offers(table)
    check(table.dealt_hand(), seat, Redeal())
    return deal_again(table.logged(seat, _author(table, seat), Redeal()), at)


def let_computers_trade(table: Table, at: Moment, among_themselves: bool = False) -> Table:
    """They swap with each other only as the phase ends, since a swap takes away everybody's redeal."""
    computers = [seat for seat, player in enumerate(table.players) if player.level]
    while True:
        before = table
        for seat in computers:
            table = _trade(table, seat, at, among_themselves)
        if table == before:
            return table


def answered(table: Table) -> tuple[int, ...]:
    """The players who have an answer to accept or turn down. Play waits for them, even if they are ready."""
    return tuple(seat for seat in table.present if any(old.to == seat for old in table.offers or ()))


def time_out(table: Table, at: Moment) -> Table:
    """An answer may have come at the last moment, so it gets more time, once."""
    if table.extended or not answered(table):
        return finish(table, at)
    seconds = table.setup.clock if table.setup.is_slow else ANSWER_SECONDS
    return replace(table, extended=True).with_time(Deadline.PAIRS, at.now, seconds)


def finish(table: Table, at: Moment) -> Table:
    table = let_computers_trade(table, at, among_themselves=True)
    waiting = answered(table)
    unmet = (NoSwap(old.seat, old.to, (old.seat if old.to is None else old.to) in waiting) for old in _offers(table))
    return start_clock(replace(table, offers=None, ready=(), no_swaps=(*table.no_swaps, *unmet)), at)


def _trade(table: Table, seat: int, at: Moment, with_computers: bool) -> Table:
    """One step of a computer's, from its own rack and the classes that it is shown."""
    view, offers = table.dealt_hand().seen_by(seat), _offers(table)
    if advice.wants_redeal(view) and not with_computers:
        return redeal(table, seat, at)
    own = next((old.tile for old in offers if (old.seat, old.to) == (seat, None)), None)
    if own is None and (spare := advice.spare_pairs(view)):
        return offer(table, seat, spare[0])
    for other in offers:
        if other.seat == seat or (table.players[other.seat].level and not with_computers):
            continue
        shown = tile_class(other.tile)
        if other.to == seat and own is not None and advice.accepts(view, own, shown):
            return accept(table, seat, own, other.seat, shown)
        is_new = other.to is None and not any((old.seat, old.to) == (seat, other.seat) for old in offers)
        if is_new and (tile := advice.answer(view, shown)):
            return answer(table, seat, tile, other.seat, shown)
    return table


def _offers(table: Table) -> tuple[Offer, ...]:
    check_running(table)
    if table.offers is None:
        has_pairs = table.setup.rules.pairs and table.setup.rules.decks > 1
        raise Declined(Why.PAIRS_OVER) if has_pairs else Refused(Cause.NO_PAIRS)
    return table.offers


def _standing(table: Table, seat: int, to: int | None, shown: str) -> Offer:
    for standing in _offers(table):
        if (standing.seat, standing.to, tile_class(standing.tile)) == (seat, to, shown):
            return standing
    raise Declined(Why.OFFER_GONE)


def _put(table: Table, wanted: Offer) -> Table:
    """In place of what the seat last put to the same player."""
    if not table.setup.rules.has_swaps:
        raise Refused(Cause.NO_SWAPS)
    if wanted.tile not in pairs_in(table.dealt_hand().racks[wanted.seat]):
        raise Refused(Cause.NO_PAIR, seat=wanted.seat, tile=wanted.tile)
    between = wanted.seat, wanted.to
    offers = tuple(old for old in _offers(table) if (old.seat, old.to) != between)
    no_swaps = tuple(old for old in table.no_swaps if (old.seat, old.to) != between)
    return replace(table, offers=(*offers, wanted), no_swaps=no_swaps)


def _keep_only(table: Table, kept: tuple[Offer, ...]) -> Table:
    """Whoever's answer goes is told so."""
    gone = (NoSwap(old.seat, old.to) for old in _offers(table) if old not in kept and old.to is not None)
    return replace(table, offers=kept, no_swaps=(*table.no_swaps, *gone))


def _author(table: Table, seat: int) -> Author:
    return "computer" if table.players[seat].level else "player"
