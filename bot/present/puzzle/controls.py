"""The daily puzzle's buttons, and why one may be turned down."""

from datetime import date
from enum import Enum, StrEnum, unique

from bot.declines import Declined, Why
from bot.present.controls import Control
from bot.present.language import N_


class PuzzleAction(StrEnum):
    """The values are on old messages: add to them, never change them."""

    TODAY = "puzzletoday"
    PLAY = "puzzle"
    GIVE_UP = "puzzlegiveup"
    START = "puzzlestart"
    ANSWER = "puzzleanswer"
    SHARE = "puzzleshare"


@unique
class PuzzleWhy(Enum):
    CLOSED = N_("That puzzle has closed. `/remi daily` opens today's.")
    NOT_YET = N_("That day hasn't begun in this server. `/remi daily` opens today's puzzle.")
    UNTRIED = N_("I have no try of yours at that puzzle. `/remi daily` opens today's.")
    JUST_SHARED = N_("You have just shared that here.")
    HIDDEN_CHANNEL = N_("Choose a channel that you can see.")


def day_control(action: PuzzleAction, day: date) -> Control:
    return Control(action, day.toordinal())


def day_of(control: Control) -> date:
    if not date.min.toordinal() < control.subject < date.max.toordinal():
        raise Declined(Why.UNKNOWN_CONTROL)
    return date.fromordinal(control.subject)
