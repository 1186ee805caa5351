"""What a way of playing on is worth to the seat, in points, by what it can see."""

from bot.advice.closed.race import Race
from bot.advice.computers.network import fitted
from bot.advice.computers.outlook import Outlook
from bot.advice.computers.rivals import Rivals
from bot.advice.search import Work
from bot.advice.turn import after
from bot.game.boards import BOARD_SIZE
from bot.game.hand import View
from bot.game.moves import Close, Draw, Moves, Throw
from bot.game.scoring import score_sheet

# The points of final margin that go with one unit of `hard`'s value, which mixes the margin with the place.
_HEAD_TO_HEAD, _FULL_TABLE = 300, 175
_MELDED, _CLOSED = 25, 200  # what is charged, in nodes, for the worth of one position


class Scales:
    """For one moment of a turn. Only the difference between two worths means anything."""

    def __init__(self, view: View, work: Work) -> None:
        self._view, self._work = view, work
        self._judge = Race(view) if view.rules.is_closed else Rivals(view)

    def worth(self, moves: Moves) -> float:
        """Of a draw, or of the rest of the turn."""
        view, judge, last = self._view, self._judge, moves[-1]
        doubling = 1 + view.is_doubled
        if isinstance(judge, Rivals):
            self._work.left -= _MELDED + 2 * len(view.rack)
            outlook = Outlook(after(view, moves[:-1]), judge, fitted())
            value = outlook.value(last.tile if isinstance(last, Throw) else None)
            return doubling * value * (_HEAD_TO_HEAD if view.seats == 2 else _FULL_TABLE)
        self._work.left -= _CLOSED
        if isinstance(last, Close):
            score = score_sheet(after(view, moves))[view.mover]
            return doubling * score.laid * (1 + score.joker_doubled)
        rack = view.rack if last == Draw() else after(view, moves).rack
        if len(rack) != BOARD_SIZE:  # only a record has such a rack, which never closes
            return 0
        return doubling * (judge.before_draw(rack) if last == Draw() else judge.after_throw(rack))
