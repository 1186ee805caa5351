"""What a review says."""

from enum import IntEnum, auto
from typing import NamedTuple

from bot.game.hand import View
from bot.game.moves import Moves
from bot.game.stages import Stage
from bot.game.tiles import Tiles


class Miss(IntEnum):
    OUT = auto()
    BETTER_OUT = auto()  # the seat went out, but not in the way that scores most
    OPENING = auto()
    BUY = auto()
    LAY_OFF = auto()
    GIFT = auto()  # a throw that another seat took and put down
    MELD = auto()  # ready on the rack, or with the top tile of the row
    TAKE = auto()  # the computer would have reached into the row, where the seat drew

    @property
    def kind(self) -> str:
        """Its name in JSON. `take` and `throw` are matters of judgement; the rest are chances that the rules gave."""
        return KINDS[self]


# The gravest first.
KINDS = {
    Miss.OUT: "out",
    Miss.BETTER_OUT: "better_out",
    Miss.OPENING: "open",
    Miss.BUY: "buy",
    Miss.LAY_OFF: "add",
    Miss.MELD: "lay",
    Miss.TAKE: "take",
    Miss.GIFT: "throw",
}


class Finding(NamedTuple):
    miss: Miss
    stage: int
    made: int  # how many of that turn's moves had been made
    moves: Moves  # what was possible from there; for a gift, the throw
    points: int = 0  # the hand's score by going out, an opening's face value, or what the tiles put down score
    again: int = 0  # how many turns in a row it was missed once more
    opinion: Moves = ()  # what the computer would do there, which is no fact
    tiles: Tiles = ()  # those that would buy, be laid off, be laid or be taken; for a gift, all that one take gained
    taken_at: int = 0  # for a gift, the stage of that take


class Review(NamedTuple):
    findings: tuple[Finding, ...]  # in the order of play
    cut_short: tuple[int, ...] = ()  # the stages that the work limit kept from being searched to the end
    work: int = 0  # in solver nodes

    @property
    def complete(self) -> bool:
        return not self.cut_short


def position(stage: Stage, made: int) -> View:
    """What the mover saw after that many of the turn's moves."""
    return stage.part_way(made).seen_by(stage.before.mover)
