"""Computers playing each other, each deal from every seat."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from bot.advice.computers.decide import decide
from bot.advice.computers.levels import Level
from bot.game.deal import shuffle
from bot.game.hand import Hand
from bot.game.referee import play_all
from bot.game.rules import Rules
from bot.game.scoring import score_sheet

Clock = Callable[[], float]


@dataclass(frozen=True, slots=True)
class Outcome:
    """One hand, by player: in the order in which the levels were named, wherever they sat."""

    scores: tuple[int, ...]
    thinking: tuple[tuple[float, ...], ...]  # the time of each turn


def play_deal(rules: Rules, levels: Sequence[Level], seed: int, clock: Clock, number: int) -> list[Outcome]:
    """The seed's deal of that number, once for each shift of the players around the table."""
    seats = len(levels)
    start = Hand.begin(rules, shuffle(rules, seats, 0, Random(f"{seed}:{number}")))
    outcomes = []
    for shift in range(seats):
        hand, thinking = play_hand(start, [levels[(seat - shift) % seats] for seat in range(seats)], clock)
        sheet = score_sheet(hand)
        places = [(player + shift) % seats for player in range(seats)]
        outcomes.append(Outcome(tuple(sheet[s].points for s in places), tuple(tuple(thinking[s]) for s in places)))
    return outcomes


def play_hand(hand: Hand, levels: Sequence[Level], clock: Clock) -> tuple[Hand, list[list[float]]]:
    """The hand played to its end under the referee, and how long each seat thought on each of its turns."""
    thinking: list[list[float]] = [[] for _ in levels]
    while not hand.ended:
        seat, turn, spent = hand.mover, hand.turn, 0.0
        while not hand.ended and hand.turn == turn:
            view = hand.seen_by(seat)
            started = clock()
            decision = decide(view, levels[seat])
            spent += clock() - started
            assert decision, "a computer begins only turns that it can finish"
            hand = play_all(hand, seat, decision.moves)
        thinking[seat].append(spent)
    return hand, thinking
