"""Reading the words of a record: tiles, seats and moves."""

from collections.abc import Sequence
from unicodedata import normalize

from bot.game.moves import Add, Buy, Close, Draw, End, Lay, Move, PullAtu, Redeal, Swap, Take, Throw
from bot.game.refusals import Cause, Refused
from bot.game.tiles import Tile, parse_tile

MOVE_FORMS = {
    "draw": "draw",
    "take": "take [N]",
    "atu": "atu",
    "lay": "lay TILE ...",
    "add": "add MELD TILE [low|high]",
    "buy": "buy MELD TILE",
    "throw": "throw TILE",
    "close": "close TILE",
    "swap": "swap TILE NAME TILE",
    "redeal": "redeal",
}
_ENDS: dict[str, End] = {"low": "low", "high": "high"}
_MAX_DIGITS = 18


def parse_move(text: str, names: Sequence[str]) -> Move:
    """Read a move as a record writes it after `NAME:`, or refuse it as malformed."""
    verb, *words = text.split() or [""]
    match verb.lower(), words:
        case "draw", []:
            return Draw()
        case "take", []:
            return Take()
        case "take", [depth]:
            return Take(_number_of(depth))
        case "atu", []:
            return PullAtu()
        case "lay", [_, *_]:
            return Lay(tuple(map(tile_of, words)))
        case "add", [meld, tile]:
            return Add(_number_of(meld), tile_of(tile))
        case "add", [meld, tile, end] if end.lower() in _ENDS:
            return Add(_number_of(meld), tile_of(tile), _ENDS[end.lower()])
        case "buy", [meld, tile]:
            return Buy(_number_of(meld), tile_of(tile))
        case "throw", [tile]:
            return Throw(tile_of(tile))
        case "close", [tile]:
            return Close(tile_of(tile))
        case "swap", [given, partner, received]:
            return Swap(tile_of(given), seat_of(partner, names), tile_of(received))
        case "redeal", []:
            return Redeal()
    if verb.lower() in MOVE_FORMS:
        raise Refused(Cause.BAD_FORM, form=MOVE_FORMS[verb.lower()])
    raise Refused(Cause.UNKNOWN_VERB, word=verb, allowed=", ".join(MOVE_FORMS))


def write_move(move: Move, names: Sequence[str]) -> str:
    if isinstance(move, Swap):
        return f"swap {move.given} {names[move.partner]} {move.received}"
    return str(move)


def tile_of(word: str) -> Tile:
    tile = parse_tile(word)
    if tile is None:
        raise Refused(Cause.UNKNOWN_TILE, word=word)
    return tile


def seat_of(word: str, names: Sequence[str]) -> int:
    """The seat of that name; another case will do where it leaves no doubt."""
    seats = [seat for seat, name in enumerate(names) if name == word]
    seats = seats or [seat for seat, name in enumerate(names) if fold_name(name) == fold_name(word)]
    if len(seats) != 1:
        raise Refused(Cause.UNKNOWN_SEAT, word=word)
    return seats[0]


def fold_name(name: str) -> str:
    return normalize("NFD", name).casefold()


def _number_of(word: str) -> int:
    digits = word.lstrip("0")
    if not (digits.isascii() and digits.isdigit()):
        raise Refused(Cause.BAD_NUMBER, word=word)
    # int() refuses thousands of digits, and any such number is past the end of the row or the table anyway.
    return int(digits[:_MAX_DIGITS])
