"""What a review says."""

from enum import Enum, IntEnum, auto
from typing import NamedTuple

from bot.game.hand import View
from bot.game.moves import Moves
from bot.game.stages import Stage
from bot.game.tiles import Tile, Tiles

WEIGHTY = 10  # points; a smaller cost is within the error of the reckoning


class Miss(IntEnum):
    OUT = auto()
    BETTER_OUT = auto()  # the seat went out, but not in the way that scores most
    OPENING = auto()
    BUY = auto()
    LAY_OFF = auto()
    GIFT = auto()  # a throw that another seat took and put down
    MELD = auto()  # ready on the rack, or with the top tile of the row
    TAKE = auto()  # the computer would have reached into the row, where the seat drew or took another tile
    DRAW = auto()  # it would have drawn, where the seat took
    BUILD = auto()  # it would have put down other tiles, or fewer
    THROW = auto()  # it would have thrown another tile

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
    Miss.DRAW: "take",
    Miss.GIFT: "throw",
    Miss.BUILD: "throw",
    Miss.THROW: "throw",
}
OPINIONS = (Miss.TAKE, Miss.DRAW, Miss.BUILD, Miss.THROW)


class Ground(Enum):
    """With the fields of `Why` that each uses."""

    LOST_JOKER = auto()
    BUYS_JOKER = auto()  # tile
    FITS_TABLE = auto()  # tile
    BROKE_MELD = auto()  # tile
    KNOWN_PAIR = auto()  # tile; the seat that was seen to take two that meld with it
    OUT_IN_ROW = auto()  # tile
    OUTS_GONE = auto()  # the better tile; amount of its outs that were gone, of other
    MORE_OUTS = auto()  # tile; amount of its live outs, and the better tile's
    NO_OUTS = auto()  # likewise, where the better tile had none
    MELD_IN_ROW = auto()  # tile
    RISKIER = auto()  # tile; the next seat, and in percent its chance of a meld with the tile, and with the better
    DEARER = auto()  # the better tile; amount of points that it costs more to hold
    GAVE_MORE = auto()  # tile; amount of points that it can score
    NO_PARTNER = auto()  # the better tile
    BAGGAGE = auto()  # amount of points laid, and other of tiles by which the rack grew
    SMALL_TAKE = auto()  # amount of points laid
    LAYS_MORE = auto()  # amount of points, and other of tiles left
    FEWER_LEFT = auto()  # amount of tiles left, against other
    KEEPS_JOKER = auto()
    KEEPS_ENOUGH = auto()  # amount of tiles left, where the play left too few for another meld
    MADE_ROOM = auto()  # amount of tiles, not the seat's own, that its play made a place for
    WENT_OUT_BEHIND = auto()
    RIVAL_NEARLY_OUT = auto()  # seat; amount of its tiles
    NEARER = auto()  # closed remi: amount of tiles short, against other
    NO_NEARER = auto()
    MORE_HELP = auto()  # closed remi: amount of unseen tiles that would help, against other
    DEARER_BOARD = auto()


class Why(NamedTuple):
    ground: Ground
    tile: Tile | None = None
    amount: int = 0
    other: int = 0
    seat: int = 0


class Finding(NamedTuple):
    miss: Miss
    stage: int
    made: int  # how many of that turn's moves had been made
    moves: Moves  # what was possible from there; for a gift, the throw
    points: int = 0  # the hand's score by going out, an opening's face value, or what the tiles put down score
    again: int = 0  # how many turns in a row it was missed once more
    opinion: Moves = ()  # what the computer would do there, which is no fact
    tiles: Tiles = ()  # those that would buy, be laid off, be laid or be taken; for a gift, all that one take gained
    taken_at: int = 0  # the stage at which another seat profited; for a gift, that take
    cost: int = 0  # the points that it is reckoned to have cost
    risk: int = 0  # the same, even if it was made good later, or is charged to another finding of its turn
    why: Why | None = None
    mended_at: int = 0  # the stage by which the seat had made it good


class Verdict(Enum):
    """Where a hand was probably decided."""

    WON = auto()
    PLAY = auto()
    DEAL = auto()
    BOTH = auto()
    NEITHER = auto()
    NO_TURN = auto()  # it was lost before the seat's first


class Review(NamedTuple):
    findings: tuple[Finding, ...]  # in the order of play
    cut_short: tuple[int, ...] = ()  # the stages that the work limit kept from being searched to the end
    work: int = 0  # in solver nodes
    loss: float = 0  # the risks run, in points a turn, on average over the turns that were weighed
    deal: int = 0  # what the seat's deal was worth more than the others' mean, in points
    verdict: Verdict | None = None  # None for a hand that has no score, or if not all its turns were weighed
    unweighed: tuple[int, ...] = ()  # the stages, of those cut short, that have no costs

    @property
    def complete(self) -> bool:
        return not self.cut_short

    @property
    def costliest(self) -> list[Finding]:
        """The findings of weight, the dearest first."""
        return sorted((found for found in self.findings if found.cost >= WEIGHTY), key=lambda found: -found.cost)


def gravity(finding: Finding) -> tuple[int, int]:
    return list(KINDS).index(finding.miss), -finding.points


def position(stage: Stage, made: int) -> View:
    """What the mover saw after that many of the turn's moves."""
    return stage.part_way(made).seen_by(stage.before.mover)
