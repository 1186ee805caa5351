"""The chances on hands that they were not fitted to: how far they beat even shares, and their calibration."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from random import Random
from statistics import median
from time import process_time
from typing import NamedTuple

from benchmarks.chances.selfplay import Played, levels, play, strangers, styles
from benchmarks.figures import Figure
from bot.advice.chances import Chances, hand_chances, match_chances
from bot.advice.chances.estimate import shares
from bot.game.match import Length, Match
from bot.game.rules import CLASSIC, CLOSED, RUMMY45

HANDS = 200  # of each preset, table size and kind of player
SIZES = (2, 3, 4)
MATCHES = {"3_hands": Length(3), "to_500": Length(target=500)}


class Forecast(NamedTuple):
    chances: Chances
    result: Chances


def skill(forecasts: Sequence[Forecast]) -> float:
    """By how many per cent the Brier score is below that of even shares."""
    pairs = [(chance, won, 1 / len(each.result)) for each in forecasts for chance, won in zip(*each, strict=True)]
    return 100 * (1 - sum((c - won) ** 2 for c, won, _ in pairs) / sum((even - won) ** 2 for _, won, even in pairs))


def calibration_error(forecasts: Sequence[Forecast]) -> float:
    """The mean gap, in percentage points, between each tenth of the chances and how often they came true."""
    gaps, count = defaultdict(float), 0
    for each in forecasts:
        for chance, won in zip(*each, strict=True):
            gaps[int(chance * 10)] += chance - won
            count += 1
    return 100 * sum(map(abs, gaps.values())) / count


def of_hands(hands: Sequence[Played]) -> list[Forecast]:
    return [
        Forecast(hand_chances(view), shares([score.points for score in hand.sheet]))
        for hand in hands
        for view in hand.turns
    ]


def of_matches(hands: Sequence[Played], length: Length) -> Iterator[Forecast]:
    """Hands in a row, taken as matches."""
    match, said = Match(length, len(hands[0].sheet), 0), []
    for hand in hands:
        said += [match_chances(view, match) for view in hand.turns]
        match = match.after(hand.sheet)
        if match.is_over:
            yield from (Forecast(chances, shares(match.totals)) for chances in said)
            match, said = Match(length, match.seats, 0), []


def measure(count: int = HANDS) -> list[Figure]:
    figures, costs, in_matches = [], [], defaultdict(list)
    for players in (levels, styles, strangers):
        found = {}
        for rules, seats in product((CLASSIC, RUMMY45, CLOSED), SIZES):
            chance = Random(f"judging:{players.__name__}:{rules.preset}:{seats}")
            hands = [play(rules, players(seats, chance), chance) for _ in range(count)]
            started = process_time()
            found[rules, seats] = forecasts = of_hands(hands)
            costs.append(1000 * (process_time() - started) / len(forecasts))
            name = f"chances_{players.__name__}_{rules.preset}_{seats}"
            target = "" if rules.is_closed or players is strangers else ">= 10"  # docs/chances.md has their shortfalls
            figures.append(Figure(name, skill(forecasts), target, "% under even shares"))
            for name, length in MATCHES.items():
                in_matches[name] += of_matches(hands, length)
        groups = {f"melded_{seats}": found[CLASSIC, seats] + found[RUMMY45, seats] for seats in SIZES}
        groups["closed"] = [forecast for seats in SIZES for forecast in found[CLOSED, seats]]
        for name, forecasts in groups.items():
            figures.append(Figure(f"chances_{players.__name__}_{name}_error", calibration_error(forecasts), "< 5"))
    for name, forecasts in in_matches.items():
        figures.append(Figure(f"chances_match_{name}", skill(forecasts), ">= 10", "% under even shares"))
        figures.append(Figure(f"chances_match_{name}_error", calibration_error(forecasts), "< 5"))
    return [*figures, Figure("chances_ms", median(costs), "< 1", f"{min(costs):.2f} to {max(costs):.2f}")]
