"""Matches between computers as plain `Table` values, turn by turn."""

from dataclasses import replace
from random import Random

from benchmarks.chances.selfplay import normal
from bot.game.deal import shuffle
from bot.game.hand import Hand
from bot.game.match import Length
from bot.game.referee import play_all
from bot.game.scoring import score_sheet
from bot.table.setup import Setup
from bot.table.state import Dealt, Halt, Player, Table

NAMES = ("Ana", "Dan", "Mara", "Ștefan")


def played(rules, seats, hands=1, seed=0, player=normal):
    """As each turn begins, and as each hand ends."""
    chance, players = Random(seed), tuple(Player(number, name) for number, name in enumerate(NAMES[:seats], 1))
    table = Table(1, 1, 1, Setup(rules, Length(hands)), players=players)
    for number in range(hands):
        deal = shuffle(rules, seats, number % seats, chance)
        hand = Hand.begin(rules, deal)
        table = replace(table, hands=(*table.hands, Dealt(deal)), hand=hand)
        yield table
        while not hand.ended:
            seat, moves = hand.mover, player(hand.seen_by(hand.mover), chance)
            hand = play_all(hand, seat, moves)
            for move in moves:
                table = table.logged(seat, "player", move)
            if hand.ended:
                table = replace(table, hands=(*table.hands[:-1], Dealt(deal, score_sheet(hand))))
                table = replace(table, ended=Halt.FINISHED if table.match.is_over else None)
            if hand.ended or hand.turn != table.hand.turn:
                table = replace(table, hand=hand)
                yield table
