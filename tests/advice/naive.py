"""Every way to finish a turn, found by trying the referee's legal moves one by one."""

from itertools import combinations
from typing import NamedTuple

from bot.game.choices import legal_throws
from bot.game.effects import apply
from bot.game.melds import arrangements
from bot.game.moves import Add, Buy, Lay, PullAtu
from bot.game.referee import is_legal
from bot.game.refusals import Refused
from bot.game.scoring import score_sheet


class Outcomes(NamedTuple):
    finishes: bool
    opens: bool
    best_out: int | None
    most_laid: int | None  # without pulling the atu
    least_laid: int | None


def outcomes(view):
    """For a seat that has got its tile."""
    seat = view.mover
    finishes, opens, scores, laid = False, False, [], []
    seen, waiting, lays = set(), [view], {}
    while waiting:
        now = waiting.pop()
        for throw in legal_throws(now):
            finishes = True
            opens |= seat not in view.opened and bool(now.new_melds)
            if now.progress.pulled == view.progress.pulled:
                laid.append(now.laid[seat] - view.laid[seat])
            if len(now.rack) > 1:
                break
            scores.append(score_sheet(apply(now, seat, throw))[seat].points)
        for move in building_moves(now, lays):
            after = apply(now, seat, move)
            if (key := position_key(after)) not in seen:
                seen.add(key)
                waiting.append(after)
    return Outcomes(finishes, opens, max(scores, default=None), max(laid, default=None), min(laid, default=None))


def building_moves(view, lays):
    """`lays` remembers the melds of each rack."""
    rack = tuple(sorted(view.rack))
    if rack not in lays:
        lays[rack] = list(_lays(rack, view.rules))
    moves = [PullAtu(), *lays[rack]]
    for number, meld in enumerate(view.melds, 1):
        for tile in dict.fromkeys(rack):
            moves += [Add(number, tile, end) for end in meld.ends_for(tile)]
            moves += [Buy(number, tile)] * bool(meld.jokers_for(tile))
    return [move for move in moves if is_legal(view, view.mover, move)]


def _lays(rack, rules):
    groups = {tuple(t for t in rack if t.is_joker or t.colour == tile.colour) for tile in rack}
    groups |= {tuple(t for t in rack if t.is_joker or t.number == tile.number) for tile in rack}
    for tiles in sorted({tiles for group in groups for size in range(3, 15) for tiles in combinations(group, size)}):
        try:
            yield from map(Lay, arrangements(tiles, rules))
        except Refused:
            continue


def position_key(view):
    melds = sorted(
        (meld.turn, meld.owner, meld.low, sorted(meld.slots), meld.is_run and meld.tiles) for meld in view.melds
    )
    return repr(melds), tuple(sorted(view.rack)), view.progress.pulled, view.progress.bought, view.laid, view.twin
