"""Why a series turns a request down."""

from enum import Enum, auto


class SeriesWhy(Enum):
    NO_SERIES = auto()
    WHICH_SERIES = auto()
    NO_START = auto()
    OTHER_REPEAT = auto()
    UNKNOWN_REPEAT = auto()
    WHICH_HOUR = auto()
    AFTER_MIDNIGHT = auto()
    ONE_START_ONLY = auto()
    TOO_LONG = auto()
    NO_CHANGE = auto()
    STOPPED = auto()
    RUNNING = auto()
    ELSEWHERE = auto()
    MOVED_ON = auto()
    TOO_MANY_FOLLOWERS = auto()
