"""What a player may be asked or told, in place of a move being made."""

from typing import NamedTuple

from bot.advice.computers.decide import Decision
from bot.game.moves import Moves, Throw
from bot.game.refusals import Refused
from bot.game.tiles import Tiles


class Slip(NamedTuple):
    throw: Throw
    warning: str


class Choice(NamedTuple):
    plays: list[Moves]


class Hint(NamedTuple):
    decision: Decision | None
    revision: int


class Picking(NamedTuple):
    picked: Tiles
    plays: list[Moves]
    refused: Refused | None = None


Question = Slip | Choice | Hint | Picking
