"""How fast the solver is, in CPU time: `python -m benchmarks.solver`. Exits 1 if a target is missed."""

import sys
from collections.abc import Callable, Iterator
from random import Random
from statistics import median
from time import thread_time

from bot.advice.grouping import grouping
from bot.advice.melding import best_melds
from bot.advice.offers import PANEL_LIMIT, offers
from bot.advice.solver import finish, going_out, opening
from bot.game.deal import shuffle
from bot.game.hand import Hand, View
from bot.game.moves import Draw
from bot.game.referee import play
from bot.game.rules import CLASSIC, PRESETS, Rules
from bot.game.tiles import NUMBERED
from tests.advice.oracle import solve_places
from tests.advice.samples import big_position

RACKS = 300
HANDS = 60
BIG_RACKS = 30


def main() -> int:
    met = [_against_rummikub_solver(), *map(_panels, PRESETS.values())]
    for rules in PRESETS.values():
        _big_racks(rules)
    print("All targets met." if all(met) else "A target was missed.")
    return int(not all(met))


def _against_rummikub_solver() -> bool:
    """Theirs gets one solve, aces low, on a model built beforehand. Ours reads the aces both ways."""
    chance = Random(1)
    racks = [tuple(chance.sample(NUMBERED * 2, 15)) for _ in range(RACKS)]
    ours = median(_ms(best_melds, rack, CLASSIC) for rack in racks)
    theirs = median(_ms(solve_places, [tile[:2] for tile in rack]) for rack in racks)
    print(f"Best melds of 15 tiles, median of {RACKS}: {ours:.3f} ms against rummikub-solver's {theirs:.2f} ms")
    print(f"  1/{theirs / ours:.0f} of its time (target: under 1/10)")
    return ours < theirs / 10


def _panels(rules: Rules) -> bool:
    views = [view for seed in range(HANDS) for view in _played(rules, seed)]
    times = sorted(_ms(_panel, view) for view in views)
    middle, slow = median(times), times[len(times) * 99 // 100]
    cut = sum(not offers(view).exact for view in views)
    print(f"A panel in {rules.preset}, {len(views)} positions of {HANDS} hands, {cut} cut short by the limit:")
    print(f"  median {middle:.2f} ms (target 5), 99th percentile {slow:.1f} ms (target 50), worst {times[-1]:.0f} ms")
    return middle <= 5 and slow <= 50


def _big_racks(rules: Rules) -> None:
    hands = [big_position(Random(seed), rules, size=59, melds=1 + seed % 10, row=20) for seed in range(BIG_RACKS)]
    before = [hand.seen_by(0) for hand in hands]
    drawn = [play(hand, 0, Draw()).seen_by(0) for hand in hands]
    print(f"60 tiles with both jokers in {rules.preset}, {BIG_RACKS} racks:")
    for name, times in (
        (f"a panel, within {PANEL_LIMIT} nodes", [_ms(_panel, view) for view in before + drawn]),
        ("remi solve, exact", [_ms(opening, view) + _ms(going_out, view) for view in drawn]),
    ):
        print(f"  {name}: median {median(times):.0f} ms, worst {max(times):.0f} ms")


def _played(rules: Rules, seed: int) -> Iterator[View]:
    """Each position of a hand in which a panel is drawn. Half the time a player makes one of the takes on offer."""
    chance = Random(seed)
    hand = Hand.begin(rules, shuffle(rules, 2 + seed % 3, 0, chance))
    while not hand.ended:
        view = hand.seen_by(hand.mover)
        yield view
        takes = offers(view).takes
        moves = (chance.choice(takes).take,) if takes and chance.random() < 0.5 else finish(view, PANEL_LIMIT)
        for move in moves or ():
            hand = play(hand, hand.mover, move)


def _panel(view: View) -> None:
    offers(view)
    grouping(view)


def _ms(work: Callable[..., object], *args: object) -> float:
    start = thread_time()
    work(*args)
    return (thread_time() - start) * 1000


if __name__ == "__main__":
    sys.exit(main())
