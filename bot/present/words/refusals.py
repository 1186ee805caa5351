"""Why a move was refused, with the numbers, and what would work."""

from collections.abc import Sequence
from typing import cast

from bot.game.melds import Meld
from bot.game.refusals import Cause, Refused
from bot.game.tiles import Tile
from bot.present.language import N_, Language
from bot.present.words.tiles import meld_words, tile_count, tile_words, tiles_words

MAX_QUOTED = 40
MAX_LISTED = 15

REFUSALS = {
    Cause.UNKNOWN_PRESET: N_("There are no rules called “{word}”. Choose from {allowed}."),
    Cause.UNKNOWN_OPTION: N_("These rules have no option “{word}”."),
    Cause.UNKNOWN_VALUE: N_("{option} can't be “{word}”. It takes {allowed}."),
    Cause.TOO_LARGE: N_("This is too large for a record: the limit is {limit} KiB."),
    Cause.NOT_TEXT: N_("This line isn't readable text. Save the record as UTF-8."),
    Cause.UNKNOWN_LINE: N_("“{word}” doesn't start a line. A move is NAME: verb, and the set-up lines are {allowed}."),
    Cause.UNKNOWN_VERB: N_("“{word}” is not a move. The moves are {allowed}."),
    Cause.UNKNOWN_TILE: N_("“{word}” is not a tile. Write a colour (r, y, b, k) and 1 to 13, like r7, or J."),
    Cause.UNKNOWN_SEAT: N_("No seat is called “{word}”."),
    Cause.BAD_FORM: N_("Write this as: {form}"),
    Cause.BAD_NUMBER: N_("“{word}” is not a whole number from 1 up."),
    Cause.REPEATED: N_("“{word}” is given twice."),
    Cause.MISSING_LINE: N_("The set-up lacks the line “{word}”."),
    Cause.LATE_SETUP: N_("“{word}” belongs to the set-up, before the first move."),
    Cause.NEEDS_MIDHAND: N_("“{word}” goes only with a midhand line."),
    Cause.SEAT_COUNT: N_("These rules seat {allowed} players, not {count}."),
    Cause.SPENT_ATU: N_("The atu is never a spent joker."),
    Cause.TOO_MANY_COPIES: N_("The set-up holds {count} of {tile}, and the box only {limit}."),
    Cause.BAD_TABLE: N_("These rules allow no such meld on the table: {tiles}. A run is written from low to high."),
    Cause.CLOSED_TABLE: N_("Closed remi has no melds on the table, so its set-up has no table line."),
    Cause.HAND_OVER: N_("This hand is over."),
    Cause.NOT_YOUR_TURN: N_("It's not your turn: {seat} is to play."),
    Cause.THROW_NOT_LAST: N_("The throw must come last."),
    Cause.NO_ATU_PULL: N_("Under these rules the atu can't be pulled."),
    Cause.NO_PAIRS: N_("These rules have no pair swaps or redeals."),
    Cause.NO_CLOSE: N_("Under these rules you go out by laying your tiles and throwing the last one."),
    Cause.NOTHING_LAID: N_("In closed remi nothing is laid. Keep your melds until all 14 tiles fit, then close."),
    Cause.ONLY_TOP: N_("In closed remi you can take only the top tile of the row."),
    Cause.STARTER_THROWS: N_("You start with one tile extra, so your first turn is only a throw."),
    Cause.FIRST_TURN: N_("On your first turn you only draw and throw."),
    Cause.DRAW_FIRST: N_("Get a tile first: draw from the stock or take from the row."),
    Cause.ALREADY_DREW: N_("You already have your tile for this turn. Build if you can, then throw."),
    Cause.ALREADY_PULLED: N_("You have already pulled the atu."),
    Cause.NOT_HELD: N_("There is no {tile} on your rack."),
    Cause.NUMBER_NOT_HELD: N_("There is no {number} of any colour on your rack."),
    Cause.TOO_FEW_OF_NUMBER: N_("Your rack has only {count} of the number {number}."),
    Cause.NUMBER_NOT_IN_ROW: N_("There is no {number} of any colour in the row."),
    Cause.ONE_COPY: N_("Your rack has only {count} of {tile}."),
    Cause.ROW_TOO_SHORT: N_("The row isn't that deep: it holds {count}."),
    Cause.NOT_IN_ROW: N_("There is no {tile} in the row."),
    Cause.NO_SUCH_MELD: N_("There is no meld {number}: the table has {count}."),
    Cause.NO_MELD_SO_NAMED: N_("No meld on the table is the one that you name. Its number in the picture will do."),
    Cause.MELD_TOO_SHORT: N_("A meld takes at least 3 tiles, not {count}."),
    Cause.TOO_MANY_JOKERS: N_("Too many jokers: a meld holds at most {limit}."),
    Cause.TOO_FEW_REAL: N_("A meld needs two real tiles for each joker: {needed} here, and it has {count}."),
    Cause.BAD_SET: N_("Not a set: {tiles}. A set is 3 or 4 tiles, each in a different colour."),
    Cause.BAD_RUN: N_("Not a run: {tiles}. The numbers must follow each other, with an ace only at either end."),
    Cause.NEITHER_RUN_NOR_SET: N_("Not a meld: {tiles}. A run has one colour, and a set has one number."),
    Cause.DOES_NOT_FIT: N_("The {tile} doesn't fit {meld}."),
    Cause.WRONG_END: N_("The {tile} fits only the other end of {meld}."),
    Cause.NO_MELD_FOR_TILE: N_("No meld on the table takes the {tile}."),
    Cause.FITS_NOWHERE: N_("No meld on the table takes {tiles}, and a new meld needs at least 3 tiles."),
    Cause.NO_BOARD: N_("Without the {tile}, your other 14 tiles don't make a board."),
    Cause.CANNOT_CLOSE: N_("You can't close yet: whichever tile you throw, the other 14 don't make a board."),
    Cause.BOARD_SIZE: N_("A board takes 14 tiles, and you would have {count}."),
    Cause.WHICH_END: N_("The {tile} fits both ends of {meld}. Say low or high."),
    Cause.TOO_MANY_READINGS: N_("That can be read in too many ways. Name the melds, or send it in parts."),
    Cause.KEEP_ONE: N_("That would leave you nothing to throw. Keep one tile back."),
    Cause.TAKE_UNOPENED: N_("Until you have opened, you can take only the top tile of the row."),
    Cause.ADD_UNOPENED: N_("You can add to that meld from the turn after you open."),
    Cause.ADD_WHILE_OPENING: N_(
        "You can't add to a meld in the turn you open. Undo, and lay the meld with the {tile} in it."
    ),
    Cause.BUY_UNOPENED: N_("You can buy a joker from the turn after you open."),
    Cause.RACK_TOO_SHORT: N_("To reach below the top of the row you must hold {needed} tiles, and you hold {count}."),
    Cause.DEAD_DISCARD: N_("The {tile} is the hand's first discard, which is never taken."),
    Cause.JOKER_NOT_ADDED: N_("Under these rules a joker is never added to a meld. Lay it in a new one."),
    Cause.JOKER_ONLY_ON_OWN: N_("Under these rules a joker is added only to a meld of your own."),
    Cause.NO_JOKER_FOR_TILE: N_("No joker in {meld} stands for the {tile}."),
    Cause.NO_JOKER_ON_TABLE: N_("No joker on the table stands for the {tile}."),
    Cause.NOTHING_BUYS: N_("None of your tiles buys a joker there: it takes the tile that the joker stands for."),
    Cause.JOKER_SPENT: N_("That joker is spent: it was bought once, and can't be bought again."),
    Cause.JOKER_JUST_LAID: N_("That joker came to the table in this turn, so it can't be bought yet."),
    Cause.SET_NOT_FULL: N_("That set must be filled to four tiles before its joker can be bought."),
    Cause.JOKER_THROW: N_("A joker is thrown only to go out. Throw another tile."),
    Cause.THROW_BACK: N_("You have just taken the {tile}, so you can't throw it back. Throw another tile."),
    Cause.MUST_DRAW: N_("The last {count} turns all took from the row, so you must draw from the stock."),
    Cause.NO_SWAPS: N_("These rules have no pair swaps, only the redeal."),
    Cause.OTHER_CLASS: N_("Here both tiles of a swap are of one kind: 2 to 9, 10 to 13, or aces."),
    Cause.PAIRS_OVER: N_("Swaps and redeals come before the first throw."),
    Cause.SWAP_WITH_SELF: N_("A swap takes two players."),
    Cause.NO_PAIR: N_("{seat} doesn't hold a pair of {tile}."),
    Cause.TOO_FEW_PAIRS: N_("A redeal takes {needed} pairs, and you hold {count}."),
    Cause.REDEAL_AFTER_SWAP: N_("Nobody can call a redeal once a pair has been swapped."),
    Cause.OPENING_POINTS: N_("Your melds make {points}; opening takes {needed}."),
    Cause.OPENING_NEEDS_RUN: N_("Your opening needs a run among its melds."),
    Cause.OPENING_NEEDS_SET: N_("Your opening needs a set as well as a run."),
    Cause.TAKEN_UNUSED: N_("The {tile} that you took must reach the table before you throw."),
    Cause.TAKEN_NOT_OPENED: N_("You took the {tile}, so you must open with it in this turn."),
    Cause.TAKEN_NOT_MELDED: N_(
        "The {tile} came from below the top of the row, so it must go in a new meld with two tiles you already held."
    ),
    Cause.TWIN_UNUSED: N_("You took the atu's twin and pulled the atu, so both {tile} must reach the table."),
    Cause.JOKER_UNUSED: N_("The joker that you bought must go in a new meld in this turn."),
    Cause.ATU_NOT_MELDED: N_("The atu, {tile}, must go in a new meld in this turn."),
    Cause.ATU_NOT_OUT: N_("The atu is pulled only to go out, and you would still hold {count} after your throw."),
}
_COUNTS_OF_TILES = (Cause.ATU_NOT_OUT, Cause.ROW_TOO_SHORT, Cause.TOO_FEW_OF_NUMBER)


def refusal_words(refused: Refused, names: Sequence[str], _: Language) -> str:
    facts = {key: _fact(key, fact, names, _) for key, fact in refused.facts.items()}
    if refused.cause in _COUNTS_OF_TILES:
        facts["count"] = tile_count(cast(int, refused.facts["count"]), _)
    return _(REFUSALS[refused.cause], **facts)


def quotable(word: str) -> str:
    """What somebody wrote, made short and printable enough to show back to them."""
    shown = "".join(char if char.isprintable() else "\N{REPLACEMENT CHARACTER}" for char in word[:MAX_QUOTED])
    return f"{shown}…" if len(word) > MAX_QUOTED else shown


def _fact(key: str, fact: object, names: Sequence[str], _: Language) -> object:
    match fact:
        case Tile():
            return tile_words(fact, _)
        case Meld():
            return meld_words(fact, _)
        case tuple():
            return tiles_words(fact, _) if len(fact) <= MAX_LISTED else f"{tiles_words(fact[:MAX_LISTED], _)}…"
        case int() if key == "seat":
            return names[fact]
        case str() if key == "word":
            return quotable(fact)
    return fact
