"""What a button or a menu does, written into its `custom_id`, so that it needs no memory and outlives a restart."""

import re
from enum import StrEnum, auto
from string import ascii_letters
from typing import NamedTuple, TypeVar

from bot.declines import Declined, Why
from bot.game.moves import Moves
from bot.game.notation import parse_move
from bot.game.refusals import Refused
from bot.game.tiles import FACES, Tiles

VERSION = "1"
VALUE_LENGTH = 100

E = TypeVar("E", bound=StrEnum)


class TableAction(StrEnum):
    """What can be done at a table. The values are on old messages: add to them, never change them."""

    JOIN = auto()
    LEAVE = auto()
    START = auto()
    SETUP = auto()
    THREAD = auto()
    REMATCH = auto()
    RACK = auto()
    SORT = auto()
    PLAY = auto()
    THROW = auto()
    HINT = auto()
    OBEY = auto()
    PICK = auto()
    UNDO = auto()
    RESET = auto()
    NEXT = auto()
    MORE = auto()
    RULES = auto()
    SCORES = auto()
    TEXT = auto()
    RECORD = auto()
    PROPOSE = auto()
    AYE = auto()
    NO = auto()
    MODERATE = auto()
    HOUSE = auto()
    PAIRS = auto()
    ARRANGE = auto()
    MENUS = auto()


_TABLE_ACTIONS: dict[str, str] = {action: action for action in TableAction}


class Control(NamedTuple):
    action: str  # a TableAction, a TournamentAction and so on
    subject: int = 0  # the id of the table or the tournament, or the lesson's step
    revision: int = 0  # of the seat, when the control was drawn
    detail: str = ""

    def __str__(self) -> str:
        return f"{VERSION}:{self.action}:{self.subject}:{self.revision}:{self.detail}".rstrip(":")

    @classmethod
    def parse(cls, custom_id: str) -> "Control":
        found = re.fullmatch(VERSION + r":([a-z]+):([0-9]{1,15}):([0-9]{1,15})(?::(.*))?", custom_id)
        if found is None:
            raise Declined(Why.UNKNOWN_CONTROL)
        return cls(_TABLE_ACTIONS.get(found[1], found[1]), int(found[2]), int(found[3]), found[4] or "")

    @property
    def number(self) -> int:
        """The detail, where it is a number."""
        if not re.fullmatch(r"[0-9]{1,9}", self.detail):
            raise Declined(Why.UNKNOWN_CONTROL)
        return int(self.detail)

    def choice(self, kind: type[E]) -> E:
        """The detail, where it is one of an enum's values."""
        if self.detail not in tuple(kind):
            raise Declined(Why.UNKNOWN_CONTROL)
        return kind(self.detail)


# A whole turn has to fit a menu option's value, so each word of the notation is one character.
_VERBS = {"draw": "+", "take": "^", "atu": "!", "lay": "=", "add": "&", "buy": "$", "throw": "-", "close": "~"}
_TILES = dict(zip(FACES, ascii_letters + "*#", strict=True))
_CODES = {**_VERBS, **{str(tile): code for tile, code in _TILES.items()}, "low": "<", "high": ">"}
_WORDS = {code: word for word, code in _CODES.items()}
_TILE_OF = {code: tile for tile, code in _TILES.items()}


def pack_moves(moves: Moves, room: int = VALUE_LENGTH) -> str:
    """As many of the moves as fit; what is cut off is left for the player to finish."""
    packed = ""
    for move in moves:
        code = "".join(_CODES.get(word, word) for word in str(move).split())
        if len(packed + code) > room:
            break
        packed += code
    return packed


def unpack_moves(packed: str) -> Moves:
    lines: list[str] = []
    try:
        for code in re.findall(r"[0-9]+|.", packed, re.DOTALL):
            if code in _VERBS.values():
                lines.append("")
            lines[-1] += " " + (code if code.isdigit() else _WORDS[code])
        return (parse_move(lines[0], ()), *(parse_move(line, ()) for line in lines[1:]))
    except (LookupError, Refused) as error:
        raise Declined(Why.UNKNOWN_CONTROL) from error


def pack_tiles(tiles: Tiles) -> str:
    return "".join(_TILES[tile] for tile in tiles)


def unpack_tiles(packed: str) -> Tiles:
    if not _TILE_OF.keys() >= set(packed):
        raise Declined(Why.UNKNOWN_CONTROL)
    return tuple(_TILE_OF[code] for code in packed)
