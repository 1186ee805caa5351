"""The pairs phase [P1], [P2]: one seat offers, another answers, and the first accepts."""

from dataclasses import replace
from typing import NamedTuple

from bot.advice import pairs as advice
from bot.declines import Declined, Why
from bot.game.moves import Redeal, Swap
from bot.game.referee import check, play
from bot.game.refusals import Cause, Refused
from bot.game.tiles import Tile, pairs_in, tile_class
from bot.table.state import Author, Moment, Offer, Table
from bot.table.turns import check_running, deal_again, ready, start_clock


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
    return replace(table, offers=kept if tile is None else (*kept, _held(table, Offer(seat, tile))))


def answer(table: Table, seat: int, tile: Tile, to: int, shown: str) -> Table:
    """`shown` is the class that the seat agrees to, in case the offer has changed since."""
    if seat == to:
        raise Refused(Cause.SWAP_WITH_SELF)
    _standing(table, to, None, shown)
    kept = tuple(old for old in _offers(table) if (old.seat, old.to) != (seat, to))
    return replace(table, offers=(*kept, _held(table, Offer(seat, tile, to))))


def accept(table: Table, seat: int, tile: Tile, partner: int, shown: str) -> Table:
    if Offer(seat, tile) not in _offers(table):
        raise Declined(Why.OFFER_GONE)
    swap = Swap(tile, partner, _standing(table, partner, seat, shown).tile)
    hand = play(table.dealt_hand(), seat, swap)
    table = offer(replace(table, hand=hand), seat, None).logged(seat, _author(table, seat), swap).edited(seat, partner)
    # The partner's pair may have been on offer elsewhere too.
    held = [old for old in _offers(table) if old.tile in pairs_in(hand.racks[old.seat])]
    offering = [None, *(old.seat for old in held if old.to is None)]
    return replace(table, offers=tuple(old for old in held if old.to in offering))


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


def finish(table: Table, at: Moment) -> Table:
    return start_clock(replace(let_computers_trade(table, at, among_themselves=True), offers=None, ready=()), at)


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
        raise Refused(Cause.PAIRS_OVER if table.setup.rules.pairs else Cause.NO_PAIRS)
    return table.offers


def _standing(table: Table, seat: int, to: int | None, shown: str) -> Offer:
    for standing in _offers(table):
        if (standing.seat, standing.to, tile_class(standing.tile)) == (seat, to, shown):
            return standing
    raise Declined(Why.OFFER_GONE)


def _held(table: Table, wanted: Offer) -> Offer:
    if wanted.tile not in pairs_in(table.dealt_hand().racks[wanted.seat]):
        raise Refused(Cause.NO_PAIR, seat=wanted.seat, tile=wanted.tile)
    return wanted


def _author(table: Table, seat: int) -> Author:
    return "computer" if table.players[seat].level else "player"
