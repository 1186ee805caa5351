"""Hands to fit the chances to, and to judge them on."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import NamedTuple

from bot.advice.computers.decide import decide
from bot.advice.computers.levels import Level
from bot.advice.computers.plans import take_plans
from bot.advice.search import Work
from bot.game.choices import legal_throws
from bot.game.deal import shuffle
from bot.game.hand import Hand, View
from bot.game.moves import Draw, Moves, Throw
from bot.game.referee import play_all
from bot.game.rules import Rules
from bot.game.scoring import Sheet, score_sheet

Player = Callable[[View, Random], Moves]


class Played(NamedTuple):
    turns: list[View]  # what a spectator saw as each began
    sheet: Sheet


def play(rules: Rules, players: Sequence[Player], chance: Random) -> Played:
    hand, turns = Hand.begin(rules, shuffle(rules, len(players), 0, chance)), []
    while not hand.ended:
        if hand.turn == len(turns):
            turns.append(hand.seen_by(None))
        hand = play_all(hand, hand.mover, players[hand.mover](hand.seen_by(hand.mover), chance))
    return Played(turns, score_sheet(hand))


def _computer(level: Level, view: View, _: Random) -> Moves:
    return decide(view, level).moves


easy, normal, hard = (partial(_computer, level) for level in Level)


def levels(seats: int, chance: Random) -> list[Player]:
    """Half of the tables are evenly matched. `hard` is rare only because it is slow."""
    drawn = chance.choices((easy, normal, hard), (3, 8, 1), k=seats)
    return drawn if chance.random() < 0.5 else drawn[:1] * seats


def careless(view: View, chance: Random) -> Moves:
    """Overlooks the row every other turn, and makes one throw in three at random."""
    if not view.progress.got_tile and chance.random() < 1 / 2:
        return (Draw(),)
    moves = normal(view, chance)
    if isinstance(moves[-1], Throw) and chance.random() < 1 / 3:
        return (*moves[:-1], chance.choice(legal_throws(play_all(view, view.mover, moves[:-1]))))
    return moves


def secretive(view: View, chance: Random) -> Moves:
    """Once opened, keeps its melds in the rack until it can go out or a rival is down to four tiles."""
    moves = normal(view, chance)
    is_safe = all(len(rack) > 4 for seat, rack in enumerate(view.racks) if seat != view.mover) and len(view.stock) > 8
    if view.mover not in view.opened or not is_safe or moves == (Draw(),) or play_all(view, view.mover, moves).ended:
        return moves
    return (moves[-1],) if view.progress.got_tile else (Draw(),)


def greedy(view: View, chance: Random) -> Moves:
    """Breaks the row as deep as it can."""
    if not view.rules.is_closed and not view.progress.got_tile and (takes := list(take_plans(view, Work(20_000)))):
        plan = max(takes, key=lambda take: len(take.view.progress.taken))
        return (*plan.moves, Throw(max(plan.throws, key=replace(view.rules, joker_cost=0).cost_of)))
    return normal(view, chance)


def styles(seats: int, chance: Random) -> list[Player]:
    """Habits that people have and the computers lack."""
    return chance.choices((careless, secretive, greedy, normal), (2, 2, 2, 1), k=seats)


def hesitant(view: View, chance: Random) -> Moves:
    """Doesn't open before a rival has or the sixth round has come, and until then throws as `easy` does."""
    if view.rules.is_closed or view.opened or view.turn >= 5 * view.seats:
        return normal(view, chance)
    return (easy(view, chance)[-1],) if view.progress.got_tile else (Draw(),)


def strangers(seats: int, chance: Random) -> list[Player]:
    """Tables with a kind of player that the chances are never fitted to."""
    players = [hesitant, *chance.choices((hesitant, normal, careless), k=seats - 1)]
    return chance.sample(players, seats)
