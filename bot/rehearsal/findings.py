"""What `remi doctor` finds."""

from enum import Enum
from typing import NamedTuple


class Grade(Enum):
    OK = "ok"
    NOTE = "note"  # the bot runs all the same
    FAULT = "FAULT"


class Finding(NamedTuple):
    grade: Grade
    words: str
