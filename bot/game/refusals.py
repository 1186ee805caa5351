"""Why a move or a record is refused: a code, a finer cause, and the facts that go with it."""

from enum import Enum, StrEnum, auto


class Refusal(StrEnum):
    """The public codes of `remi replay --json`."""

    MALFORMED = auto()
    HAND_OVER = auto()
    NOT_YOUR_TURN = auto()
    NOT_IN_RULES = auto()
    FIRST_TURN = auto()
    DRAW_FIRST = auto()
    ALREADY_DREW = auto()
    NOT_HELD = auto()
    BAD_MELD = auto()
    AMBIGUOUS = auto()
    KEEP_ONE = auto()
    NOT_OPENED = auto()
    DEEP_TAKE = auto()
    JOKER_LAYOFF = auto()
    CANNOT_BUY = auto()
    JOKER_THROW = auto()
    THROW_BACK = auto()
    MUST_DRAW = auto()
    NO_PAIR = auto()
    OPENING_POINTS = auto()
    OPENING_SHAPE = auto()
    TAKEN_UNUSED = auto()
    JOKER_UNUSED = auto()
    ATU_UNUSED = auto()


class Cause(Enum):
    """One sentence's worth of reason. Several causes may share a public code."""

    UNKNOWN_PRESET = Refusal.MALFORMED, auto()
    UNKNOWN_OPTION = Refusal.MALFORMED, auto()
    UNKNOWN_VALUE = Refusal.MALFORMED, auto()
    TOO_LARGE = Refusal.MALFORMED, auto()
    NOT_TEXT = Refusal.MALFORMED, auto()
    UNKNOWN_LINE = Refusal.MALFORMED, auto()
    UNKNOWN_VERB = Refusal.MALFORMED, auto()
    UNKNOWN_TILE = Refusal.MALFORMED, auto()
    UNKNOWN_SEAT = Refusal.MALFORMED, auto()
    BAD_FORM = Refusal.MALFORMED, auto()
    BAD_NUMBER = Refusal.MALFORMED, auto()
    REPEATED = Refusal.MALFORMED, auto()
    MISSING_LINE = Refusal.MALFORMED, auto()
    LATE_SETUP = Refusal.MALFORMED, auto()
    NEEDS_MIDHAND = Refusal.MALFORMED, auto()
    SEAT_COUNT = Refusal.MALFORMED, auto()
    SPENT_ATU = Refusal.MALFORMED, auto()
    TOO_MANY_COPIES = Refusal.MALFORMED, auto()
    BAD_TABLE = Refusal.MALFORMED, auto()
    CLOSED_TABLE = Refusal.MALFORMED, auto()
    HAND_OVER = Refusal.HAND_OVER, auto()
    NOT_YOUR_TURN = Refusal.NOT_YOUR_TURN, auto()
    THROW_NOT_LAST = Refusal.NOT_YOUR_TURN, auto()
    NO_ATU_PULL = Refusal.NOT_IN_RULES, auto()
    NO_PAIRS = Refusal.NOT_IN_RULES, auto()
    NO_CLOSE = Refusal.NOT_IN_RULES, auto()
    NOTHING_LAID = Refusal.NOT_IN_RULES, auto()
    ONLY_TOP = Refusal.NOT_IN_RULES, auto()
    STARTER_THROWS = Refusal.FIRST_TURN, auto()
    FIRST_TURN = Refusal.FIRST_TURN, auto()
    DRAW_FIRST = Refusal.DRAW_FIRST, auto()
    ALREADY_DREW = Refusal.ALREADY_DREW, auto()
    ALREADY_PULLED = Refusal.ALREADY_DREW, auto()
    NOT_HELD = Refusal.NOT_HELD, auto()
    NUMBER_NOT_HELD = Refusal.NOT_HELD, auto()
    TOO_FEW_OF_NUMBER = Refusal.NOT_HELD, auto()
    NUMBER_NOT_IN_ROW = Refusal.NOT_HELD, auto()
    ONE_COPY = Refusal.NOT_HELD, auto()
    ROW_TOO_SHORT = Refusal.NOT_HELD, auto()
    NOT_IN_ROW = Refusal.NOT_HELD, auto()
    NO_SUCH_MELD = Refusal.NOT_HELD, auto()
    NO_MELD_SO_NAMED = Refusal.NOT_HELD, auto()
    MELD_TOO_SHORT = Refusal.BAD_MELD, auto()
    TOO_MANY_JOKERS = Refusal.BAD_MELD, auto()
    TOO_FEW_REAL = Refusal.BAD_MELD, auto()
    BAD_SET = Refusal.BAD_MELD, auto()
    BAD_RUN = Refusal.BAD_MELD, auto()
    NEITHER_RUN_NOR_SET = Refusal.BAD_MELD, auto()
    DOES_NOT_FIT = Refusal.BAD_MELD, auto()
    WRONG_END = Refusal.BAD_MELD, auto()
    NO_MELD_FOR_TILE = Refusal.BAD_MELD, auto()
    FITS_NOWHERE = Refusal.BAD_MELD, auto()
    NO_BOARD = Refusal.BAD_MELD, auto()
    CANNOT_CLOSE = Refusal.BAD_MELD, auto()
    BOARD_SIZE = Refusal.BAD_MELD, auto()
    WHICH_END = Refusal.AMBIGUOUS, auto()
    TOO_MANY_READINGS = Refusal.AMBIGUOUS, auto()
    KEEP_ONE = Refusal.KEEP_ONE, auto()
    TAKE_UNOPENED = Refusal.NOT_OPENED, auto()
    ADD_UNOPENED = Refusal.NOT_OPENED, auto()
    ADD_WHILE_OPENING = Refusal.NOT_OPENED, auto()
    BUY_UNOPENED = Refusal.NOT_OPENED, auto()
    RACK_TOO_SHORT = Refusal.DEEP_TAKE, auto()
    DEAD_DISCARD = Refusal.DEEP_TAKE, auto()
    JOKER_NOT_ADDED = Refusal.JOKER_LAYOFF, auto()
    JOKER_ONLY_ON_OWN = Refusal.JOKER_LAYOFF, auto()
    NO_JOKER_FOR_TILE = Refusal.CANNOT_BUY, auto()
    NO_JOKER_ON_TABLE = Refusal.CANNOT_BUY, auto()
    NOTHING_BUYS = Refusal.CANNOT_BUY, auto()
    JOKER_SPENT = Refusal.CANNOT_BUY, auto()
    JOKER_JUST_LAID = Refusal.CANNOT_BUY, auto()
    SET_NOT_FULL = Refusal.CANNOT_BUY, auto()
    JOKER_THROW = Refusal.JOKER_THROW, auto()
    THROW_BACK = Refusal.THROW_BACK, auto()
    MUST_DRAW = Refusal.MUST_DRAW, auto()
    PAIRS_OVER = Refusal.NO_PAIR, auto()
    SWAP_WITH_SELF = Refusal.NO_PAIR, auto()
    NO_PAIR = Refusal.NO_PAIR, auto()
    TOO_FEW_PAIRS = Refusal.NO_PAIR, auto()
    REDEAL_AFTER_SWAP = Refusal.NO_PAIR, auto()
    OPENING_POINTS = Refusal.OPENING_POINTS, auto()
    OPENING_NEEDS_RUN = Refusal.OPENING_SHAPE, auto()
    OPENING_NEEDS_SET = Refusal.OPENING_SHAPE, auto()
    TAKEN_UNUSED = Refusal.TAKEN_UNUSED, auto()
    TAKEN_NOT_OPENED = Refusal.TAKEN_UNUSED, auto()
    TAKEN_NOT_MELDED = Refusal.TAKEN_UNUSED, auto()
    TWIN_UNUSED = Refusal.TAKEN_UNUSED, auto()
    JOKER_UNUSED = Refusal.JOKER_UNUSED, auto()
    ATU_NOT_MELDED = Refusal.ATU_UNUSED, auto()
    ATU_NOT_OUT = Refusal.ATU_UNUSED, auto()

    @property
    def code(self) -> Refusal:
        code: Refusal = self.value[0]
        return code


class Refused(Exception):
    def __init__(self, cause: Cause, **facts: object) -> None:
        super().__init__(cause)
        self.cause = cause
        self.facts = facts

    @property
    def code(self) -> Refusal:
        return self.cause.code
