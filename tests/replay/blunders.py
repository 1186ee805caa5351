"""Players whose quality is known: the computers, a careless one, and one with a single blunder planted in its hand."""

from random import Random

from bot.advice.closed.nearest import nearest_board
from bot.advice.computers.decide import decide
from bot.advice.computers.levels import Level
from bot.advice.computers.piles import BIT, Pile, split
from bot.advice.turn import after
from bot.game.choices import legal_throws
from bot.game.deal import shuffle
from bot.game.hand import Hand
from bot.game.moves import Buy, Draw, Take
from bot.game.referee import play_all
from bot.game.stages import stages

CARELESSNESS = 0.25
GOOD_TAKE = 40  # points laid


def computer(level):
    return lambda view: decide(view, level).moves


normal = computer(Level.NORMAL)


def careless(view):
    """As `normal`, but in a quarter of its turns it draws without a look at the row, and throws any tile."""
    chance, moves = Random(f"{view.atu} {view.turn} {view.row}"), normal(view)
    if chance.random() >= CARELESSNESS:
        return moves
    if not view.progress.got_tile:
        return (Draw(),)
    return moves if _ends(view, moves) else (*moves[:-1], chance.choice(legal_throws(after(view, moves[:-1]))))


PLAYERS = {"hard": computer(Level.HARD), "normal": normal, "careless": careless, "easy": computer(Level.EASY)}


def deal(rules, seats, seed):
    return Hand.begin(rules, shuffle(rules, seats, seed % seats, Random(f"review {seed}")))


def played_out(start, player, hand=None):
    """The stages of a hand in which that player has seat 0, and `normal` the others."""
    hand = hand or start
    while not hand.ended:
        hand = play_all(hand, hand.mover, (normal if hand.mover else player)(hand.seen_by(hand.mover)))
    return stages(start, ((step.seat, step.move) for step in hand.history))


def planted(hand, blunder):
    """The hand with the blunder in seat 0's first turn that allows it, and that turn's stage; or None."""
    for index, stage in enumerate(hand):
        if not stage.is_turn or stage.before.mover:
            continue
        made = int(stage.moves[0] == Draw())
        position = stage.part_way(made)
        if moves := blunder(position.seen_by(0), stage.moves[made:]):
            position = play_all(position, 0, moves)
            if moves == (Draw(),):
                position = play_all(position, 0, normal(position.seen_by(0)))
            return played_out(hand[0].before, normal, position), index
    return None


# Each is given a position and the sound moves that were made there.


def stays_in(view, moves):
    return view.progress.got_tile and _ends(view, moves) and tuple(legal_throws(view)[:1])


def throws_a_joker(view, moves):
    throws = [throw for throw in legal_throws(view) if throw.tile.is_joker]
    return len(view.rack) > 1 and not _ends(view, moves) and tuple(throws[:1])


def breaks_a_meld(view, moves):
    if view.rules.is_closed:
        melded = sum(nearest_board(view.rack, view.rules).ready, ())
        throws = [throw for throw in legal_throws(view) if view.rack.count(throw.tile) == melded.count(throw.tile)]
    else:
        rack = Pile.of(view.rack)
        throws = [t for t in legal_throws(view) if split(rack.less(BIT[t.tile])).value <= split(rack).value - 15]
    return not _ends(view, moves) and tuple(throw for throw in throws if not throw.tile.is_joker)[:1]


def throws_what_buys_a_joker(view, moves):
    return tuple(throw for throw in legal_throws(view) if any(m == Buy(m.meld, throw.tile) for m in _buys(moves)))[:1]


def overlooks_a_take(view, moves):
    if not isinstance(moves[0], Take):
        return ()
    return (view.rules.is_closed or after(view, moves).laid[0] - view.laid[0] >= GOOD_TAKE) and (Draw(),)


BLUNDERS = (stays_in, throws_a_joker, breaks_a_meld, throws_what_buys_a_joker, overlooks_a_take)


def _buys(moves):
    return [move for move in moves if isinstance(move, Buy)]


def _ends(view, moves):
    return moves[0] != Draw() and after(view, moves).ended == "out"
