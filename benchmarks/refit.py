"""Refit the hard level's weights by self-play, from the present ones: `python -m benchmarks.refit`."""

import argparse
from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from multiprocessing import Pool
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple

import numpy as np
from sklearn.neural_network import MLPRegressor
from tqdm import trange

from bot.advice.computers import hard, normal
from bot.advice.computers.network import WEIGHTS, Layer, Network, fitted
from bot.advice.computers.outlook import Outlook
from bot.advice.computers.rivals import Rivals
from bot.advice.computers.stakes import Totals, stakes_of, worth
from bot.game.deal import shuffle
from bot.game.hand import Hand
from bot.game.moves import Throw
from bot.game.referee import play_all
from bot.game.rules import CLASSIC, OPTIONS, RUMMY45, Rules
from bot.game.scoring import score_sheet

HANDS_A_ROUND = 500
ROUNDS_KEPT = 25  # each round learns from the lessons of this many
BATCH = 512
TRACE = 0.55  # the lambda of TD(lambda)
FINAL_DOUBT = 10

SEATS = {2: 0.3, 3: 0.2, 4: 0.5}
NORMAL_SEATS = (0, 0.5, 1)  # the share of the learner's rivals; each hand draws one
HOUSE_RULES = 0.12
LAST_HANDS = 0.15
TOTALS_SPREADS = (10, 130, 130, 330)  # in points; each last hand draws one


class Lesson(NamedTuple):
    features: list[float]
    target: float  # what the network should have said


def lessons(network: Network, seed: str) -> list[Lesson]:
    """Play a hand, and learn from each position that a hard seat chose."""
    chance = Random(seed)
    hand, totals = _deal(chance)
    learner, normals = chance.randrange(hand.seats), chance.choice(NORMAL_SEATS)
    chosen = {seat: [] for seat in range(hand.seats) if seat == learner or chance.random() >= normals}
    while not hand.ended:
        seat, view = hand.mover, hand.seen_by(hand.mover)
        moves = (hard.decide(view, network, totals=totals) if seat in chosen else normal.decide(view)).moves
        if seat in chosen:
            throw = moves[-1].tile if isinstance(moves[-1], Throw) else None
            chosen[seat].append((Outlook(play_all(view, seat, moves[:-1]), Rivals(view, totals), network), throw))
        hand = play_all(hand, seat, moves)
    found = []
    for seat, positions in chosen.items():
        target = result_worth(hand, seat, totals)
        for outlook, throw in reversed(positions):
            if not (throw and outlook.ends_hand):
                found.append(Lesson(outlook.features(throw), target - outlook.margin_worth(throw)))
            target = TRACE * target + (1 - TRACE) * outlook.value(throw)
    return found


def result_worth(hand: Hand, seat: int, totals: Totals | None) -> float:
    """Of a hand that has ended."""
    times = 1 + hand.is_doubled
    points = [score.points / times for score in score_sheet(hand)]
    standing = [points[s] + (totals[s] / times if totals else 0) for s in range(hand.seats)]
    others = [other for other in range(hand.seats) if other != seat]
    leads = [worth(standing[seat] - standing[other], FINAL_DOUBT) for other in others]
    return stakes_of(hand.seats, totals).worth(points[seat] - fmean(points[other] for other in others), leads)


def _deal(chance: Random) -> tuple[Hand, Totals | None]:
    rules = chance.choice((CLASSIC, RUMMY45))
    if chance.random() < HOUSE_RULES:
        rules = _varied(rules, chance)
    seats = min(rules.max_seats, *chance.choices(list(SEATS), list(SEATS.values())))
    spread = chance.choice(TOTALS_SPREADS)
    totals = tuple(round(chance.gauss(0, spread)) for _ in range(seats)) if chance.random() < LAST_HANDS else None
    return Hand.begin(rules, shuffle(rules, seats, 0, chance)), totals


def _varied(rules: Rules, chance: Random) -> Rules:
    return replace(rules, **{name: chance.choice(OPTIONS[name]) for name in chance.sample(list(OPTIONS), 4)})


class Learner:
    """A scikit-learn regressor that starts from a network's weights."""

    def __init__(self, network: Network, rate: float) -> None:
        layers = network.layers
        sizes = [len(layer.biases) for layer in layers[:-1]]
        self._model = MLPRegressor(
            hidden_layer_sizes=sizes, batch_size=BATCH, learning_rate_init=rate, alpha=0.001, random_state=0
        )
        self._model.partial_fit(np.zeros((BATCH, len(layers[0].weights))), np.zeros(BATCH))  # makes its arrays
        self._model.coefs_ = [layer.weights.copy() for layer in layers]
        self._model.intercepts_ = [layer.biases.copy() for layer in layers]

    def learn(self, features: np.ndarray, targets: np.ndarray) -> Network:
        """One pass over them."""
        model = self._model.partial_fit(features.astype(float), targets)
        return Network.of([Layer(*map(np.copy, pair)) for pair in zip(model.coefs_, model.intercepts_, strict=True)])


def save(network: Network, path: Path) -> None:
    with path.open("wb") as file:
        np.savez_compressed(file, *(array.astype(np.float32) for layer in network.layers for array in layer))


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=100)
    parser.add_argument("--hands", type=int, default=HANDS_A_ROUND, help="in each round")
    parser.add_argument("--rate", type=float, default=0.00002)
    parser.add_argument("--jobs", type=int, help="how many processes (one for each core)")
    parser.add_argument("--output", type=Path, default=WEIGHTS)
    args = parser.parse_args(arguments)
    network = fitted()
    learner, features, targets = Learner(network, args.rate), deque(maxlen=ROUNDS_KEPT), deque(maxlen=ROUNDS_KEPT)
    with Pool(args.jobs) as pool:
        for number in trange(args.rounds):
            seeds = [f"refit:{number}:{hand}" for hand in range(args.hands)]
            found = [lesson for hand in pool.map(partial(lessons, network), seeds) for lesson in hand]
            features.append(np.array([lesson.features for lesson in found], np.float32))
            targets.append([lesson.target for lesson in found])
            network = learner.learn(np.concatenate(features), np.concatenate(targets))
            save(network, args.output)


if __name__ == "__main__":
    main()
