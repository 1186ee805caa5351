"""Fit the chances afresh, by self-play: `python -m benchmarks.chances.refit`."""

import argparse
import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np
from sklearn.neural_network import MLPClassifier
from tqdm import trange

from benchmarks.chances.selfplay import Played, levels, play, styles
from bot.advice.chances.estimate import WEIGHTS, Network, shares
from bot.advice.chances.inputs import inputs
from bot.game.rules import CLASSIC, CLOSED, OPTIONS, RUMMY45

HANDS = {"melded": 8000, "closed": 800}
PLAIN_HANDS = 4000  # the first, which the computers play in their own way
UNITS = {"melded": 16, "closed": 6}
PENALTY = {"melded": 0.3, "closed": 1.0}
PASSES = 12
HOUSE_RULES = 0.15
OTHER_HANDS = (0, 0, 0, 1, 1, 2, 2, 3, 5, 9)  # before a hand in its match, and after it; each lesson draws two


def lesson_hand(is_closed: bool, number: int) -> Played:
    chance = Random(f"chances:{is_closed}:{number}")
    rules = CLOSED if is_closed else chance.choice((CLASSIC, RUMMY45))
    if not is_closed and chance.random() < HOUSE_RULES:
        rules = replace(rules, **{name: chance.choice(OPTIONS[name]) for name in chance.sample(list(OPTIONS), 4)})
    players = levels if number < PLAIN_HANDS else styles
    return play(rules, players(chance.randint(2, rules.max_seats), chance), chance)


def lessons(hands: Sequence[Played], chance: Random) -> Iterator[tuple[list[float], bool]]:
    """Each turn twice: in a hand by itself, and in a match whose other hands are borrowed from other tables."""
    sheets = defaultdict(list)
    for hand in hands:
        sheets[len(hand.sheet)].append([score.points for score in hand.sheet])

    def borrowed(seats: int, count: int) -> np.ndarray:
        return sum((chance.sample(sheet, seats) for sheet in chance.choices(sheets[seats], k=count)), np.zeros(seats))

    for hand in hands:
        points = [score.points for score in hand.sheet]
        cases = [(view, *others) for view in hand.turns for others in ((0, 0), chance.choices(OTHER_HANDS, k=2))]
        between = replace(hand.turns[0], ended="stock")
        for view, before, later in (*cases, (between, chance.randint(1, 5), chance.randint(1, 5))):
            totals = borrowed(view.seats, before)
            final = totals + borrowed(view.seats, later) + (0 if view.ended else points)
            (winner,) = chance.choices(range(view.seats), shares(final.tolist()))
            for seat, values in enumerate(inputs(view, totals.tolist(), later)):
                yield values, seat == winner


def fit(hands: Sequence[Played], game: str) -> Network:
    values, wins = zip(*lessons(hands, Random(0)), strict=True)
    values, wins = np.array(values, np.float32), np.array(wins)
    model = MLPClassifier([UNITS[game]], alpha=PENALTY[game], batch_size=512, learning_rate_init=0.002, random_state=0)
    for _ in range(PASSES):
        model.partial_fit(values, wins, classes=[False, True])
    (hidden, output), (biases, bias) = (
        [array.astype(float).round(4) for array in arrays] for arrays in (model.coefs_, model.intercepts_)
    )
    units = zip(output[:, 0].tolist(), biases.tolist(), hidden.T.tolist(), strict=True)
    return Network(bias.item(), [unit for unit in units if unit[0]])


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", type=Path, default=WEIGHTS)
    output = parser.parse_args(arguments).output
    networks = {
        game: fit([lesson_hand(game == "closed", number) for number in trange(count)], game)
        for game, count in HANDS.items()
    }
    output.write_text(json.dumps(networks) + "\n")


if __name__ == "__main__":
    main()
