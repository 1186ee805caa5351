"""Legal hands that are played to make as much work as they can."""

from dataclasses import replace
from random import Random

from bot.advice.building import use_of
from bot.advice.review import position
from bot.advice.search import Work
from bot.advice.turn import after
from bot.game.choices import legal_takes, legal_throws
from bot.game.deal import Deal
from bot.game.hand import Hand
from bot.game.moves import Draw, Lay, PullAtu
from bot.game.referee import is_legal, play_all
from bot.game.rules import CLASSIC, RUMMY45, parse_rules
from bot.game.stages import stages
from bot.game.tiles import JOKER, box, parse_tiles, without
from tests.advice.samples import big_position

OPENING = (parse_tiles("r10 r11 r12"), parse_tiles("y7 b7 k7"))
JOKER_OPENING = (parse_tiles("r10 J r12"), parse_tiles("y7 b7 J"))
BOARD = parse_tiles("r1 r2 r3 r4 r5 r6 r7 r8 r9 r10 r11 r12 J J")
LOOSEST = replace(RUMMY45, atu_pull=True, deep_take="free")  # two jokers in a meld, and every take and pull allowed
RULES = (CLASSIC, RUMMY45, LOOSEST)
HOARDS = ({}, {"jokers": 0}, {"takes_at": 35}, {"jokers": 0, "opening": JOKER_OPENING})

# Each is repeated to fill a line of the greatest length.
LINES = (
    "7 ",
    "1 2 3 ",
    "J ",
    "add 5; ",
    "add 5 6 7 8 9 ",
    "lay 5 5 5; ",
    "y1 y2 y3 y4 y5 y6 y7 y8 y9 ",
    "1-13 ",
    "a",
    "9",
)


def hoarded(seed, rules, jokers=2, takes_at=None, opening=OPENING):
    """The starter opens at once. Then both only draw and throw, but for a deepest take from a row of `takes_at`."""
    chance, melded = Random(seed), sum(opening, ())

    def player(view):
        if not view.progress.got_tile:
            return (takes_at and len(view.row) >= takes_at and _deepest_take(view)) or (Draw(),)
        if view.turn == view.seats and not view.melds:
            return tuple(map(Lay, opening))
        return _throw(view, () if view.melds else melded, chance)

    return _played_out(rules, (*melded, *(JOKER,) * jokers), player, chance)


def endless(seed, held=BOARD):
    """Closed remi in which both take whenever they may, and the starter keeps hold of these tiles."""
    chance = Random(seed)

    def player(view):
        if not view.progress.got_tile:
            return tuple(legal_takes(view)) or (Draw(),)
        return _throw(view, () if view.mover else held, chance)

    return _played_out(parse_rules("closed", {}), held, player, chance)


def crowded_views(hand):
    """The starter's last turn: at its start, after the draw, after the deepest take, and with the atu pulled too."""
    last = next(stage for stage in reversed(hand) if stage.before.mover == 0)
    start = position(last, 0)
    views = [start, position(last, 1), *(after(start, (take,)) for take in legal_takes(start)[-1:])]
    return views + [after(views[-1], (PullAtu(),))] * is_legal(views[-1], 0, PullAtu())


def full_table(seed):
    """Forty tiles with both jokers, and up to fifteen melds to add them to."""
    return play_all(big_position(Random(seed), LOOSEST, size=39, melds=15), 0, (Draw(),)).seen_by(0)


def _throw(view, kept, chance):
    throws = [throw for throw in legal_throws(view) if not throw.tile.is_joker]
    return (chance.choice([throw for throw in throws if throw.tile not in kept] or throws),)


def _deepest_take(view):
    takes = reversed(legal_takes(view)) if view.mover in view.opened else ()
    return next(((take, *use) for take in takes if (use := use_of(view, take, Work(500)))), None)


def _played_out(rules, first_tiles, player, chance):
    rest = list(without(tuple(box(2)), first_tiles))
    chance.shuffle(rest)
    tiles = (*first_tiles, *rest)
    start = hand = Hand.begin(rules, Deal((tiles[:15], tiles[15:29]), tiles[29], tiles[30:], 0))
    while not hand.ended:
        hand = play_all(hand, hand.mover, player(hand.seen_by(hand.mover)))
    return stages(start, ((step.seat, step.move) for step in hand.history))
