"""How near a rack is to opening: an estimate, many times faster than the solver."""

from typing import NamedTuple

from bot.advice.computers import piles
from bot.advice.computers.piles import ACES, TENS, Pile, Split, split
from bot.advice.computers.rivals import Rivals
from bot.game.rules import Rules

_DEAR = TENS | ACES
_LOW_MELD, _HIGH_MELD, _ACE_SET, _ONE_TILE = 15, 30, 75, 5  # face values


class Nearness(NamedTuple):
    is_ready: bool = False
    joker_opens: bool = False
    in_one: float = 0  # the chance that the next tile opens
    in_two: float = 0  # that it makes a meld, and the one after it opens
    gain: float = 0  # the face value that the next tile adds, on average


class _Wants(NamedTuple):
    tiles: int  # any one of which opens
    joker: bool


def nearness(rack: Pile, jokers: int, rivals: Rivals, rules: Rules) -> Nearness:
    melds, hidden, count = split(rack), rivals.hidden, rivals.hidden_count
    now = _wants(melds, jokers, rules)
    if now is None:
        return Nearness(is_ready=True)
    in_one, in_two, gain = rivals.hidden_jokers * now.joker, 0, 0
    for bit in piles.each(piles.outs(rack.once) & hidden.once):
        copies, grown = hidden.among(bit), split(rack.plus(Pile(bit)))
        gain += copies * (grown.value - melds.value)
        if then := _wants(grown, jokers, rules):
            in_two += copies * (hidden.among(then.tiles) + rivals.hidden_jokers * then.joker)
        else:
            in_one += copies
    return Nearness(False, now.joker, in_one / count, in_two / count**2, gain / count)


def _wants(melds: Split, jokers: int, rules: Rules) -> _Wants | None:
    """None if it can open already."""
    loose, tens = melds.loose.once, melds.loose.once & TENS
    half_runs, half_sets = loose & piles.run_partners(loose), loose & piles.set_partners(loose)
    if half_sets & ACES:
        by_joker = _ACE_SET
    else:
        by_joker = _HIGH_MELD if tens & piles.partners(tens) else _LOW_MELD if half_runs | half_sets else _ONE_TILE
    no_run, no_set = not melds.has_run, rules.opening_needs == "run_and_set" and not melds.has_set
    short = rules.opening_points - melds.value - jokers * by_joker

    def is_shaped(no_run: bool, no_set: bool, jokers: int) -> bool:
        return no_run + no_set <= jokers and bool(half_runs or not no_run) and bool(half_sets or not no_set)

    if short <= 0 and is_shaped(no_run, no_set, jokers):
        return None
    tiles = 0
    if short <= _HIGH_MELD and is_shaped(False, no_set, jokers):
        tiles |= piles.run_outs(loose) if short <= _LOW_MELD else piles.run_outs(loose & _DEAR) & _DEAR
    if short <= _ACE_SET and is_shaped(no_run, False, jokers):
        tiles |= piles.set_outs(loose if short <= _LOW_MELD else loose & (_DEAR if short <= _HIGH_MELD else ACES))
    return _Wants(tiles, short <= by_joker and is_shaped(no_run, no_set, jokers + 1))
