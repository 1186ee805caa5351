"""Why a request is turned down, where no rule of the game is the reason. An illegal move is `Refused`."""

from enum import Enum, auto


class Why(Enum):
    NO_TABLE = auto()
    CHANNEL_TAKEN = auto()
    OVER = auto()
    NOT_STARTED = auto()
    STARTED = auto()
    PAUSED = auto()
    NOT_PAUSED = auto()
    NOBODY_THERE = auto()
    FULL = auto()
    ONE_DECK = auto()
    SEATED = auto()
    NOT_SEATED = auto()
    WATCHING = auto()
    LEFT = auto()
    TOO_FEW = auto()
    HAND_IN_PLAY = auto()
    PAIRS_FIRST = auto()
    OFFER_GONE = auto()
    NOTHING_TO_UNDO = auto()
    STALE = auto()
    VOTE_OVER = auto()
    OTHER_VOTE = auto()
    NOT_MODERATOR = auto()
    NOT_MANAGER = auto()
    PLAYER_MODERATES = auto()
    TWO_LENGTHS = auto()
    TWO_CLOCKS = auto()
    BAD_NUMBER = auto()
    NOT_AN_OPTION = auto()
    NO_HINTS = auto()
    RANKED_HINT = auto()
    HINT_ON_TURN = auto()
    TOURNAMENT_TABLE = auto()
    NO_RECORD = auto()
    DAMAGED = auto()
    SERVER_FULL = auto()
    MANY_SEATS = auto()
    MANY_CLICKS = auto()
    FAST_CLICKS = auto()
    UNKNOWN_CONTROL = auto()


class Declined(Exception):
    def __init__(self, why: Enum, **facts: object) -> None:
        super().__init__(why)
        self.why = why
        self.facts = facts
