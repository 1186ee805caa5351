"""The moves of a hand. `str(move)` is its notation in a record, a swap's seat being a number."""

from dataclasses import dataclass
from typing import Literal

from bot.game.tiles import Tile, Tiles, write_tiles

End = Literal["low", "high"]


# Draws and throws are most of what is sent to a worker, and slots would make them twice as slow to pickle.
@dataclass(frozen=True)
class Draw:
    def __str__(self) -> str:
        return "draw"


@dataclass(frozen=True, slots=True)
class Take:
    depth: int = 1

    def __str__(self) -> str:
        return "take" if self.depth == 1 else f"take {self.depth}"


@dataclass(frozen=True, slots=True)
class PullAtu:
    def __str__(self) -> str:
        return "atu"


@dataclass(frozen=True, slots=True)
class Lay:
    tiles: Tiles

    def __str__(self) -> str:
        return f"lay {write_tiles(self.tiles)}"


@dataclass(frozen=True, slots=True)
class Add:
    meld: int  # counted from 1
    tile: Tile
    end: End | None = None

    def __str__(self) -> str:
        return f"add {self.meld} {self.tile} {self.end or ''}".rstrip()


@dataclass(frozen=True, slots=True)
class Buy:
    meld: int
    tile: Tile

    def __str__(self) -> str:
        return f"buy {self.meld} {self.tile}"


@dataclass(frozen=True)
class Throw:
    tile: Tile

    def __str__(self) -> str:
        return f"throw {self.tile}"


@dataclass(frozen=True, slots=True)
class Close:
    tile: Tile

    def __str__(self) -> str:
        return f"close {self.tile}"


@dataclass(frozen=True, slots=True)
class Swap:
    given: Tile
    partner: int
    received: Tile

    def __str__(self) -> str:
        return f"swap {self.given} {self.partner} {self.received}"


@dataclass(frozen=True, slots=True)
class Redeal:
    def __str__(self) -> str:
        return "redeal"


Move = Draw | Take | PullAtu | Lay | Add | Buy | Throw | Close | Swap | Redeal
Moves = tuple[Move, ...]
