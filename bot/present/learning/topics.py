"""The rules by topic: what is always so, the options that bear on it, and its examples."""

from collections.abc import Mapping
from itertools import product
from typing import NamedTuple

from bot.game.melds import Meld
from bot.game.rules import Rules
from bot.game.tiles import parse_tiles
from bot.present.language import N_
from bot.present.learning.examples import Example
from bot.present.rulebook import WHO_WINS


class Topic(NamedTuple):
    prose: tuple[str, ...]
    options: tuple[str, ...]
    examples: tuple[Example, ...]


TITLES = {
    "turn": N_("A turn"),
    "melds": N_("Sets and runs"),
    "opening": N_("Opening"),
    "row": N_("Breaking the row"),
    "adding": N_("Adding to melds"),
    "jokers": N_("Jokers"),
    "atu": N_("The atu"),
    "pairs": N_("Pairs"),
    "scoring": N_("Scoring"),
    "closed": N_("Closed remi"),
}

_MELDS = Topic(
    (
        N_("A **run** is 3 or more numbers in a row, in one colour. The 1 is the ace: it goes before 2 or after 13."),
        N_("A **set** is 3 or 4 of one number, in different colours. A joker stands for any tile."),
    ),
    ("meld_jokers",),
    (
        Example("lay r4 r5 r6"),
        Example("lay b12 b13 b1"),
        Example("lay r9 y9 J k9"),
        Example("lay b13 b1 b2"),
        Example("lay r7 r7 b7"),
        Example("lay y5 J y7 y8 J y10"),
    ),
)
_PAIRS = Topic(
    (
        N_(
            "A pair is two identical tiles. Where pairs are played, two players who agree swap one tile of a pair "
            "each, knowing only its kind: 2 to 9, 10 to 13, ace or joker. A redeal comes before any swap."
        ),
    ),
    ("pairs",),
    (
        Example("swap r5 Robo b8"),
        Example("swap r5 Robo b12"),
        Example("redeal", kept="r5 r5 y11 y11 k1 k1"),
        Example("redeal", kept="r5 r5 y11 y11"),
    ),
)
BOARDS = {
    "simple": "r3 r4 r5 b9 b10 b11 b12 r7 y7 k7 r13 y13 b13 k13",
    "sets": "r2 y2 b2 r6 y6 b6 k6 y9 b9 k9 r12 y12 b12 k12",
    "minor": "r1 r2 r3 r4 b4 b5 b6 b7 y2 b2 k2 r6 y6 k6",
    "major": "r8 r9 r10 r11 b11 b12 b13 b1 y9 b9 k9 r13 y13 k13",
    "bicolor": "r2 r3 r4 r8 r9 r10 r11 k4 k5 k6 k10 k11 k12 k13",
    "mosaic": "r1 y2 b3 k4 r5 b6 y7 k8 b9 r10 k11 y12 r13 b1",
    "pairs": "r2 r2 r9 r9 y5 y5 y12 y12 b7 b7 k1 k1 k10 k10",
    "monocolor": "b1 b2 b3 b4 b3 b4 b5 b7 b8 b9 b10 b11 b12 b13",
    "square": "r8 y8 b8 k8 r8 y8 b8 k8 r3 r4 r5 y11 b11 k11",
}
_CLOSED = Topic(
    (
        N_("Draw, or take the top discard; then throw. Nothing is laid: close once 14 tiles make a board."),
        N_(
            "**Minor** uses only 1 to 7, and **major** only 8 to 13 and aces. **Bicolor** and **monocolor** are all "
            "runs. In a **mosaic** neighbours differ in colour, and so do all of the first four. A **grand square** "
            "has all eight tiles of one number."
        ),
    ),
    (),
    tuple(Example("close y6", kept=tiles) for tiles in BOARDS.values()),
)
_CLOSED_TOPICS = {
    "turn": Topic(
        (_CLOSED.prose[0], WHO_WINS),
        ("joker_throw",),
        (
            Example("take", row="y13 b6 r9"),
            Example("take 2", row="y13 b6 r9"),
            Example("take; throw r9", row="y13 b6 r9"),
            Example("throw J"),
        ),
    ),
    "melds": _MELDS,
    "pairs": _PAIRS,
    "scoring": Topic(
        (
            WHO_WINS,
            N_("Only the player who closes scores, for the best board that their tiles make."),
            N_("An ace or joker as atu doubles all scores; closing on a joker doubles yours."),
        ),
        ("twin_bonus",),
        _CLOSED.examples[::4],
    ),
    "closed": _CLOSED,
}

# From 30 points to 150, the highest bar.
_RUNS = ("r3 r4 r5", "r8 r9 r10", "r9 r10 r11", "r10 r11 r12", "r9 r10 r11 r12", "r8 r9 r10 r11 r12 r13")
_SETS = ("y7 b7 k7", "y11 b11 k11", "y1 b1 k1", "r1 y1 b1 k1")


def topics(rules: Rules) -> Mapping[str, Topic]:
    """Those that these rules have, and closed remi."""
    if rules.is_closed:
        return _CLOSED_TOPICS
    short, (run, a_set) = _openings(rules.opening_points)
    enough, below_run = f"lay {run}; lay {a_set}", f"r{parse_tiles(run)[0].number - 1}"
    openings = (
        enough,
        *(f"lay {low_run}; lay {low_set}" for low_run, low_set in short),
        "lay r10 r11 r12 r13; lay b10 b11 b12",
        "lay r12 y12 b12; lay r13 y13 b13 k13",
        "lay r1 y1 b1",
    )
    return {
        "turn": Topic(
            (
                N_("Draw or take a tile, build if you can, and throw one. Your first turn is only a draw and a throw."),
                N_(
                    "The starter has one tile more, and begins with a throw. Throwing your last tile is **going "
                    "out**. That ends the hand, and so does an empty stock."
                ),
                WHO_WINS,
            ),
            ("decks", "joker_throw"),
            (
                Example("lay r4 r5 r6; throw b9", kept=""),
                Example("lay r4 r5 r6 r7", kept=""),
                Example("throw J"),
            ),
        ),
        "melds": _MELDS,
        "opening": Topic(
            (
                N_(
                    "Your first melds are laid in one turn. 2 to 9 count 5, and 10 to 13 count 10. An ace counts 25 "
                    "in a set, 5 low in a run and 10 high. A joker counts as the tile it stands for."
                ),
            ),
            ("opening_points", "opening_needs", "aces_open"),
            tuple(Example(moves, opened=False) for moves in openings),
        ),
        "row": Topic(
            (
                N_(
                    "Instead of drawing you may take a discard, with all the later ones. It must reach the table in "
                    "that turn. Until you have opened you take only the top one, and must open with it."
                ),
            ),
            ("deep_take", "first_discard"),
            (
                Example("take 2; lay b5 b6 b7", row="y13 b6 r9"),
                Example("take 2; add 1 b6", rivals="b3 b4 b5", row="y13 b6 r9", kept="k2 k8 r11"),
                Example("take 3; lay y11 y12 y13", row="y13 b6 r9"),
                Example("take", row="y13 b6 r9"),
            ),
        ),
        "adding": Topic(
            (N_("You may add tiles to anybody's meld, if it stays a meld. They score for you."),),
            ("opening_layoff", "joker_layoff"),
            (
                Example("add 1 b6", rivals="b3 b4 b5"),
                Example("add 1 b7", rivals="b3 b4 b5"),
                Example("add 1 J", own="r9 y9 k9"),
                Example("add 1 J", rivals="r9 y9 k9"),
                Example(f"{enough}; add 1 {below_run}", opened=False),
            ),
        ),
        "jokers": Topic(
            (
                N_(
                    "From the turn after you open, you may **buy** a joker on the table with the tile that it stands "
                    "for. It is then spent, and is never bought again. Whoever laid it keeps its points."
                ),
            ),
            ("bought_joker", "set_joker", "meld_jokers", "joker_layoff", "joker_throw"),
            (
                Example("buy 1 b11; lay y5 y6 J*", rivals="b10 J b12"),
                Example("buy 1 b11", rivals="b10 J b12"),
                Example("buy 1 b9; lay y5 y6 J*", rivals="r9 y9 J"),
                Example("buy 1 r11", rivals="b10 J b12"),
                Example("throw J"),
            ),
        ),
        "atu": Topic(
            (
                N_(
                    "The **atu** is the tile turned up at the deal, and its **twin** is the identical one. Where it "
                    "may be pulled, it goes in a new meld, in the turn that you go out."
                ),
            ),
            ("atu_pull", "twin_bonus", "atu_bonus"),
            (Example("atu; lay y4 y5 y6; throw b9", kept=""), Example("atu; lay y4 y5 y6")),
        ),
        "pairs": _PAIRS,
        "scoring": Topic(
            (
                WHO_WINS,
                N_("2 to 9 score 5, and 10 to 13 score 10. Tiles still held count against you, an ace 25."),
                N_("An ace or joker as atu doubles all scores; going out on a joker, yours."),
            ),
            (
                "ace_score",
                "joker_score",
                "joker_cost",
                "unopened_cost",
                "out_bonus",
                "twin_bonus",
                "atu_bonus",
                "loss_cap",
            ),
            tuple(Example(f"lay {meld}") for meld in ("r8 r9 r10", "b1 b2 b3", "b12 b13 b1", "r1 y1 k1", "y5 J y7")),
        ),
        "closed": _CLOSED,
    }


def _openings(bar: int) -> tuple[list[tuple[str, str]], tuple[str, str]]:
    """A run and a set that fall just short of the bar, if any do, and the least that reach it."""

    def worth(melds: tuple[str, str]) -> int:
        return sum(Meld.of(parse_tiles(meld)).value for meld in melds)

    ladder = sorted(product(_RUNS, _SETS), key=worth)
    short = [melds for melds in ladder if worth(melds) < bar]
    return short[-1:], ladder[len(short)]
