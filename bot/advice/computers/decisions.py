"""What a computer would do, and why."""

from dataclasses import dataclass
from enum import Enum, auto

from bot.game.moves import Moves
from bot.game.tiles import Tile


class Motive(Enum):
    MUST_DRAW = auto()  # a first turn
    NO_TAKE = auto()
    POOR_TAKE = auto()  # tile: the best take
    PLAIN_DRAW = auto()  # the row was not looked at
    TAKE_TO_OPEN = auto()  # tile
    TAKE = auto()  # tile, points laid
    TAKE_DEEP = auto()  # tile, points laid, count of tiles that come along
    TAKE_TO_BUY = auto()  # tile
    OPEN = auto()  # points at face value
    GO_OUT = auto()
    CLOSE_ON_JOKER = auto()
    PLAY_ON_BEHIND = auto()  # going out was possible
    PLAY_ON = auto()
    HOLD_JOKER_TO_CLOSE = auto()
    HOLD_JOKER = auto()
    HOLD_OPENING = auto()
    HOLD_TILES = auto()
    THROW_ONLY = auto()  # this and the other throws: tile
    THROW_NOT_JOKER = auto()
    THROW_LAST = auto()  # the hand ends with this throw
    THROW_DEAR = auto()  # points that it costs
    THROW_NO_OUTS = auto()
    THROW_FEW_OUTS = auto()  # count of live outs given up
    THROW_SAFE = auto()  # other: the tile that is easiest to spare
    THROW_TO_RETAKE = auto()
    THROW_BEST_REST = auto()
    PLAY_ON_FOR_THE_MATCH = auto()  # going out was possible, and would leave the seat behind on totals


@dataclass(frozen=True, slots=True)
class Reason:
    motive: Motive
    tile: Tile | None = None
    points: int = 0
    count: int = 0
    other: Tile | None = None


@dataclass(frozen=True, slots=True)
class Decision:
    moves: Moves  # up to and including the next draw or throw
    reason: Reason
