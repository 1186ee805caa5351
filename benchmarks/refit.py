"""Refit the hard level's weights by self-play, from the present ones: `python -m benchmarks.refit`."""

import argparse
import json
from functools import partial
from multiprocessing import Pool
from operator import mul
from pathlib import Path
from random import Random
from statistics import fmean

from tqdm import trange

from bot.advice.computers import hard, normal
from bot.advice.computers.network import FITTED, SCALE, WEIGHTS, Network, Unit
from bot.advice.computers.outlook import Outlook, worth
from bot.advice.computers.rivals import Rivals
from bot.game.deal import shuffle
from bot.game.hand import Hand
from bot.game.moves import Throw
from bot.game.referee import play_all
from bot.game.rules import CLASSIC, RUMMY45
from bot.game.scoring import score_sheet

HANDS_A_ROUND = 200
TRACE = 0.6  # the lambda of TD(lambda)
NORMAL_SEATS = 0.3
FINAL_DOUBT = 10

Features = list[float]


def lessons(network: Network, seed: str) -> list[tuple[Features, float]]:
    """Play a hand. Each position that a hard seat chose, as its features and what it turned out to be worth."""
    chance = Random(seed)
    rules, seats = chance.choice((CLASSIC, RUMMY45)), chance.choices((2, 3, 4), (8, 1, 1))[0]
    learner = chance.randrange(seats)
    chosen: dict[int, list[tuple[Features | None, float]]] = {
        seat: [] for seat in range(seats) if seat == learner or chance.random() > NORMAL_SEATS
    }
    hand = Hand.begin(rules, shuffle(rules, seats, 0, chance))
    while not hand.ended:
        seat, view = hand.mover, hand.seen_by(hand.mover)
        decision = hard.decide(view, network) if seat in chosen else normal.decide(view)
        assert decision
        moves = decision.moves
        if seat in chosen:
            throw = moves[-1].tile if isinstance(moves[-1], Throw) else None
            outlook = Outlook(play_all(view, seat, moves[:-1]), Rivals(view), network)
            features = None if throw and outlook.ends_hand else outlook.features(throw)
            chosen[seat].append((features, outlook.value(throw)))
        hand = play_all(hand, seat, moves)
    points = [score.points / (1 + hand.is_doubled) for score in score_sheet(hand)]
    found = []
    for seat, positions in chosen.items():
        target = fmean(worth(points[seat] - points[other], FINAL_DOUBT) for other in range(seats) if other != seat)
        for features, value in reversed(positions):
            if features:
                found.append((features, target))
            target = TRACE * target + (1 - TRACE) * value
    return found


def learn(network: Network, features: Features, target: float, rate: float) -> Network:
    """One step down the gradient of the squared error."""
    step = rate * (target - network.weigh(features))
    units = []
    for unit in network.units:
        if (level := sum(map(mul, unit.inputs, features), unit.bias)) > 0:
            push = step * unit.output
            inputs = [weight + push * feature for weight, feature in zip(unit.inputs, features, strict=True)]
            unit = Unit(unit.output + step * level, unit.bias + push, inputs)
        units.append(unit)
    return Network(network.bias + step, units)


def source(network: Network) -> str:
    """The text of weights.json for this network."""
    rows = [[round(number * SCALE) for number in (unit.output, unit.bias, *unit.inputs)] for unit in network.units]
    return json.dumps([round(network.bias * SCALE), rows]).replace("], [", "],\n[") + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=100, help=f"of {HANDS_A_ROUND} hands each")
    parser.add_argument("--rate", type=float, default=0.0002)
    parser.add_argument("--jobs", type=int, help="how many processes (one for each core)")
    parser.add_argument("--output", type=Path, default=WEIGHTS)
    args = parser.parse_args()
    network = FITTED
    with Pool(args.jobs) as pool:
        for number in trange(args.rounds):
            seeds = [f"refit:{number}:{hand}" for hand in range(HANDS_A_ROUND)]
            found = [lesson for hand in pool.map(partial(lessons, network), seeds) for lesson in hand]
            Random(number).shuffle(found)
            for features, target in found:
                network = learn(network, features, target, args.rate)
    args.output.write_text(source(network), encoding="utf-8")


if __name__ == "__main__":
    main()
