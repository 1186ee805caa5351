"""Whether a review's grades mean something: against players of known quality, planted blunders and real scores."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import sqrt
from statistics import fmean, linear_regression, stdev

from benchmarks.figures import Figure
from bot.advice.review import WEIGHTY, review_seat
from bot.game.rules import CLASSIC, RUMMY45, Rules, parse_rules
from bot.game.scoring import score_sheet
from bot.game.stages import Stage
from tests.replay.blunders import BLUNDERS, PLAYERS, deal, planted, played_out

MELDED, CLOSED = range(5000, 5300), range(5000, 5180)  # none was used to set a constant
Samples = dict[str, list[float]]


def measure(melded: Sequence[int] = MELDED, closed: Sequence[int] = CLOSED) -> list[Figure]:
    return [*_figures("melded", (CLASSIC, RUMMY45), melded), *_figures("closed", (parse_rules("closed", {}),), closed)]


def _figures(game: str, presets: Sequence[Rules], seeds: Sequence[int]) -> Iterator[Figure]:
    samples: defaultdict[str, Samples] = defaultdict(lambda: defaultdict(list))
    for seed in seeds:
        start = deal(presets[seed % len(presets)], 2 + seed // 2 % 3, seed)
        hands = {name: played_out(start, player) for name, player in PLAYERS.items()}
        for name, hand in hands.items():
            _grade_player(samples[name], hand, hands["hard"])
        for blunder in BLUNDERS:
            if found := planted(hands["normal"], blunder):
                _grade_blunder(samples[blunder.__name__], *found, hands["normal"])
    for name in PLAYERS:
        got = samples[name]
        hand = f"a hand: reckoned {_mean(got['reckoned'])}, really {_mean(got['real'])}"
        yield Figure(f"review_{game}_loss_{name}", fmean(got["loss"]), "", f"{_mean(got['loss'])}; {hand}")
    orders = ("hard", "normal", "easy"), ("normal", "careless")
    gaps = [fmean(samples[b]["loss"]) - fmean(samples[a]["loss"]) for order in orders for a, b in pairwise(order)]
    yield Figure(f"review_{game}_least_gap", min(gaps), ">= 1")
    for name in (blunder.__name__ for blunder in BLUNDERS if blunder.__name__ in samples):
        got = samples[name]
        shares = ", ".join(f"{key} {fmean(got[key]):.0%}" for key in ("weighty", "made good", "top three"))
        costs = f"reckoned {_mean(got['reckoned'])}, really {_mean(got['real'])}"
        # In closed remi a tile of a ready meld is often spare, so not every such throw is a blunder.
        target = "" if (game, name) == ("closed", "breaks_a_meld") else ">= 80"
        yield Figure(f"{game}_{name}", 100 * fmean(got["found"]), target, f"of {len(got['found'])}; {shares}; {costs}")
    explained = [has for name in PLAYERS for has in samples[name]["explained"]]
    yield Figure(f"review_{game}_with_a_reason", 100 * fmean(explained), "", f"of {len(explained)} findings of weight")
    slope = linear_regression(samples["normal"]["deal"], samples["normal"]["margin"]).slope
    yield Figure(f"review_{game}_margin_a_point_of_deal", slope)


def _grade_player(samples: Samples, hand: Sequence[Stage], best: Sequence[Stage]) -> None:
    review = review_seat(hand, 0)
    samples["loss"].append(review.loss)
    samples["reckoned"].append(review.loss * sum(stage.is_turn and not stage.before.mover for stage in hand))
    samples["real"].append(_margin(best) - _margin(hand))
    samples["explained"] += [found.why is not None for found in review.costliest]
    samples["deal"].append(review.deal)
    samples["margin"].append(_margin(hand))


def _grade_blunder(samples: Samples, hand: Sequence[Stage], index: int, sound: Sequence[Stage]) -> None:
    """A finding that only says who took the throw, at no cost, doesn't count."""
    review = review_seat(hand, 0)
    found = [found for found in review.findings if found.stage == index and (found.risk or found.miss.kind != "throw")]
    samples["found"].append(bool(found))
    samples["weighty"].append(is_weighty := any(found.cost >= WEIGHTY for found in found))
    samples["made good"].append(not is_weighty and any(found.mended_at for found in found))
    samples["top three"].append(any(found.stage == index for found in review.costliest[:3]))
    samples["reckoned"].append(sum(found.risk if found.mended_at else found.cost for found in found))
    samples["real"].append(_margin(sound) - _margin(hand))


def _margin(hand: Sequence[Stage]) -> float:
    own, *others = (score.points for score in score_sheet(hand[-1].after))
    return own - fmean(others)


def _mean(values: Sequence[float]) -> str:
    """With its 95% interval."""
    return f"{fmean(values):.1f} ± {1.96 * stdev(values) / sqrt(len(values)) if values[1:] else 0:.1f}"
