"""Why a tournament turns a request down."""

from enum import Enum, auto


class Objection(Enum):
    NO_TOURNAMENT = auto()
    WHICH_TOURNAMENT = auto()
    TOO_MANY = auto()
    NO_NAME = auto()
    SMALL_TABLES = auto()
    NO_REASON = auto()
    NEEDS_ROLE = auto()
    CANNOT_PING = auto()
    BOT_CANNOT_PING = auto()
    NO_THREADS_HERE = auto()
    NOT_ORGANISER = auto()
    MOVED_ON = auto()
    OVER = auto()
    ENTERED = auto()
    WAITING = auto()
    CHECKED_IN = auto()
    NOT_ENTERED = auto()
    NO_SUCH_PLAYER = auto()
    REMOVED = auto()
    FULL = auto()
    TOO_LATE = auto()
    TOO_FEW = auto()
    STARTED = auto()
    NO_CHANGE = auto()
    LIMIT_TOO_LOW = auto()
    PAUSED = auto()
    NOT_PAUSED = auto()
    ROUND_IN_PLAY = auto()
    NO_RESULT = auto()
    NO_RESULTS = auto()
    NO_SUCH_PLACE = auto()
    BUILT_UPON = auto()
    TIME_UNREADABLE = auto()
    TIME_NO_HOUR = auto()
    TIME_MORNING_OR_EVENING = auto()
    TIME_DAY_OR_HOUR = auto()
    TIME_OTHER_WEEKDAY = auto()
    TIME_TWICE = auto()
    TIME_SKIPPED = auto()
    TIME_NO_SUCH_DAY = auto()
    TIME_NO_SUCH_HOUR = auto()
    TIME_PAST = auto()
    TIME_TOO_FAR = auto()


class Objected(Exception):
    def __init__(self, why: Objection, **facts: object) -> None:
        super().__init__(why)
        self.why = why
        self.facts = facts
