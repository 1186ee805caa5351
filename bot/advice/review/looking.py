"""The points of a turn at which its seat had a choice."""

from typing import NamedTuple

from bot.advice.review.findings import position
from bot.advice.search import Work
from bot.game.hand import View
from bot.game.moves import Draw
from bot.game.stages import Stage

_STEPS_PER_NODE = 80  # a view copies the hand's history


class Moment(NamedTuple):
    stage: int
    made: int


def starts(stage: Stage) -> tuple[int, ...]:
    """A draw is final, and opens chances of its own; whatever else was done is covered by the turn's start."""
    return (1, 0) if isinstance(stage.moves[0], Draw) else (0,)


def look(stage: Stage, made: int, work: Work) -> View:
    """The position, charged for what any search does with it before counting: a pass over the row."""
    view = position(stage, made)
    reach = 0 if view.progress.got_tile or view.mover not in view.opened else len(view.row)
    work.left -= 3 + len(view.history) // _STEPS_PER_NODE + reach * (1 + (reach + len(view.rack)) // 20)
    return view
