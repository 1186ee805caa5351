"""The lesson's steps: one turn each, under the classic rules."""

from collections.abc import Callable
from typing import NamedTuple

from bot.game.hand import Hand
from bot.game.moves import Buy, Take
from bot.game.tiles import SPENT_JOKER
from bot.present.language import N_
from bot.present.learning.positions import LEARNER, Position
from bot.present.rulebook import WHO_WINS


class Step(NamedTuple):
    title: str
    task: str
    nudge: str  # for a legal move that misses the point
    position: Position
    is_done: Callable[[Hand], bool]  # once the throw is made
    take: Take | None = None  # that the task needs; a draw can't be undone, so it gets the nudge at once
    assistance: bool = True
    notes: tuple[str, ...] = ()  # what the turn itself doesn't show, told beside its task


def _laid_run_and_set(hand: Hand) -> bool:
    return len({meld.is_run for meld in hand.melds if meld.turn == hand.history[-1].turn}) == 2


def _took_deep(hand: Hand) -> bool:
    return any(isinstance(step.move, Take) and step.move.depth > 1 for step in hand.history)


def _used_bought_joker(hand: Hand) -> bool:
    bought = any(isinstance(step.move, Buy) for step in hand.history)
    return bought and any(SPENT_JOKER in meld.tiles for meld in hand.melds)


_RIVALS = ("b10 b11 b12", "r2 y2 k2")

STEPS = (
    Step(
        N_("A turn"),
        N_("Your rack is at the bottom of the picture. Press **Draw**, then throw a tile that you don't need."),
        "",
        Position("r3 r4 r5 r12 y1 y8 y9 b2 b6 b13 k6 k9 k11 k12", rivals=_RIVALS, row="y13 r10 k3", next_draw="b4"),
        lambda hand: True,
        notes=(WHO_WINS,),
    ),
    Step(
        N_("Sets and runs"),
        N_(
            "A **run** is 3 or more numbers in a row, in one colour. A **set** is 3 or 4 of one number, in different "
            "colours. Both are **melds**. Draw, pick the tiles of each and lay them, then throw."
        ),
        N_("Lay both first: 4-5-6 red is a run, and the three 9s are a set."),
        Position("r4 r5 r6 y9 y12 b3 b9 k7", ("k10 k11 k12 k13 k1",), _RIVALS, "y13 r10 k3", next_draw="k9"),
        _laid_run_and_set,
        assistance=False,
        notes=(
            N_("You score the tiles that you put down, and those still on your rack at the end count against you."),
        ),
    ),
    Step(
        N_("Opening"),
        N_(
            "Your first melds must make **45 points** in one turn, and include a run. 2 to 9 count 5 each, and 10 to "
            "13 count 10. Take the last discard, open with it, then throw."
        ),
        N_("Take the 12 red: 10-11-12 red and your three 7s make 45."),
        Position("r3 r10 r11 y1 y5 y7 y13 b2 b7 b9 k4 k7 k9 k12", rivals=_RIVALS, row="y11 k3 r12"),
        lambda hand: LEARNER in hand.opened,
        take=Take(1),
    ),
    Step(
        N_("Breaking the row"),
        N_(
            "Once you have opened, you may take any discard that you lay at once. All the later ones come with it. "
            "Take the one that makes a run, lay it, then throw."
        ),
        N_("Take the 6 blue from the row, and lay 5-6-7 blue."),
        Position("r8 y3 y11 b5 b7 k6", ("k10 k11 k12 k13 k1",), _RIVALS, "y13 r10 b6 k3 r12"),
        _took_deep,
        take=Take(3),
    ),
    Step(
        N_("Jokers"),
        N_(
            "A joker stands for any tile, and scores 50. If you hold the tile that it stands for, you can **buy** it "
            "off the table. Draw, buy the joker, lay it in a meld of your own, then throw."
        ),
        N_("Buy the joker with your 11 blue, then lay it with 5 and 6 yellow."),
        Position("r8 y5 y6 b3 b11 k7", ("k10 k11 k12 k13 k1",), ("b10 J b12", "r2 y2 k2"), "y13 k3", next_draw="r12"),
        _used_bought_joker,
    ),
    Step(
        N_("Going out"),
        N_(
            "You may **add** tiles to anybody's melds. Draw, put down all your tiles but one, and throw the last: "
            "that is **going out**, and it earns 100 more."
        ),
        N_("You can go out: lay 6-7-8 red, add the 13 blue and the 9 black, and throw the last tile."),
        Position("r6 r7 y11 b13 k9", ("k10 k11 k12 k13 k1",), _RIVALS, "y13 r12 k3", next_draw="r8"),
        lambda hand: hand.ended == "out",
        notes=(
            N_(
                "The **atu** is the tile turned up at the deal. Its twin earns 50, and an ace or joker as atu doubles "
                "all scores."
            ),
        ),
    ),
)
