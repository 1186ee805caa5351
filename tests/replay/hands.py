"""Finished hands to look back at."""

from random import Random

from bot.game.choices import legal_throws
from bot.game.deal import shuffle
from bot.game.hand import Hand
from bot.game.moves import Draw
from bot.game.record import write_record
from bot.game.referee import play_all
from bot.game.replay import parse_record
from bot.game.rules import CLASSIC
from bot.game.seal import seal_comment
from bot.present.replay.playback import Playback
from tests.game.player import plan_turn

SALT = "00112233445566778899aabbccddeeff"
NAMES = ("Ana", "Ștefan", "Mara")


def playback(setup, *turns):
    """A hand of Ana and Dan. A turn is written "Ana: draw, throw k2", and the set-up has semicolons for line ends."""
    moves = (f"{turn[:3]}: {move}" for turn in turns for move in turn[4:].split(","))
    lines = [f"seats Ana Dan; atu b9; {setup}", *moves]
    return Playback.of_record(parse_record("\n".join(lines).replace(";", "\n")))


def dawdle(view):
    """Every other round it only draws and throws, and so misses chances of every kind."""
    if view.turn // view.seats % 2 == 0:
        return plan_turn(view)
    return (legal_throws(view)[0],) if view.progress.got_tile else (Draw(),)


def played(seed, rules=CLASSIC, starter=0, player=plan_turn):
    """A deal, and its hand played to the end."""
    deal = shuffle(rules, len(NAMES), starter, Random(seed))
    hand = Hand.begin(rules, deal)
    while not hand.ended:
        hand = play_all(hand, hand.mover, player(hand.seen_by(hand.mover)))
    return deal, hand


def sealed_record(deal, hand):
    moves = [(step.seat, step.move) for step in hand.history]
    return write_record(hand.rules, NAMES, deal, moves, ["Hand 1 of 3", seal_comment(deal, SALT)])
