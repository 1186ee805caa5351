"""How fast the solver is, in CPU time. What a panel really calls comes first."""

from collections.abc import Callable, Iterator
from random import Random
from statistics import median
from time import thread_time

from benchmarks.figures import Figure
from bot.advice.grouping import grouping
from bot.advice.melding import best_melds
from bot.advice.offers import PANEL_LIMIT, offers
from bot.advice.solver import finish, going_out, opening
from bot.game.deal import shuffle
from bot.game.hand import Hand, View
from bot.game.moves import Draw
from bot.game.referee import play
from bot.game.rules import CLASSIC, Rules
from bot.game.tiles import NUMBERED
from tests.advice.oracle import solve_places
from tests.advice.samples import MELDED, big_position

RACKS = 300
HANDS = 60
BIG_RACKS = 30
TARGETS = {"panel_median_ms": "<= 5", "panel_p99_ms": "<= 50"}


def measure() -> list[Figure]:
    figures = []
    for preset, rules in MELDED.items():
        found = _panels(rules) | _big_racks(rules)
        figures += [Figure(f"solver_{preset}_{name}", value, TARGETS.get(name, "")) for name, value in found.items()]
    return [*figures, _against_rummikub_solver()]


def _against_rummikub_solver() -> Figure:
    """Theirs gets one solve, aces low, on a model built beforehand. Ours reads the aces both ways."""
    chance = Random(1)
    racks = [tuple(chance.sample(NUMBERED * 2, 15)) for _ in range(RACKS)]
    ours = median(_ms(best_melds, rack, CLASSIC) for rack in racks)
    theirs = median(_ms(solve_places, [tile[:2] for tile in rack]) for rack in racks)
    return Figure("solver_speedup", theirs / ours, ">= 10", f"{ours:.2f} ms; rummikub-solver takes {theirs:.1f}")


def _panels(rules: Rules) -> dict[str, float]:
    views = [view for seed in range(HANDS) for view in _played(rules, seed)]
    times = sorted(_ms(_panel, view) for view in views)
    return {
        "panels": len(views),
        "panels_cut_short": sum(not offers(view).exact for view in views),
        "panel_median_ms": median(times),
        "panel_p99_ms": times[len(times) * 99 // 100],
        "panel_worst_ms": times[-1],
    }


def _big_racks(rules: Rules) -> dict[str, float]:
    """60 tiles with both jokers."""
    hands = [big_position(Random(seed), rules, size=59, melds=1 + seed % 10, row=20) for seed in range(BIG_RACKS)]
    before = [hand.seen_by(0) for hand in hands]
    drawn = [play(hand, 0, Draw()).seen_by(0) for hand in hands]
    panels = [_ms(_panel, view) for view in before + drawn]
    exact = [_ms(opening, view) + _ms(going_out, view) for view in drawn]
    return {
        "big_panel_median_ms": median(panels),
        "big_panel_worst_ms": max(panels),
        "big_exact_median_ms": median(exact),
        "big_exact_worst_ms": max(exact),
    }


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
