"""What a rack is worth in closed remi, taking the hand as a race to close. The constants are from hands of `hard`."""

from bot.advice.closed.goals import goals, goals_within, missing
from bot.advice.closed.prospects import Prospects
from bot.advice.computers.knowledge import unseen
from bot.game.boards import BOARD_POINTS, BOARD_SIZE, SIMPLE
from bot.game.hand import View
from bot.game.tiles import Tiles

_PLAIN = BOARD_POINTS[SIMPLE.name]
_OUTS_A_PLACE, _DEARER_OUTS = 7.5, 2.5  # what a rack usually has for each tile that it is short; for one dearer board
_LOOKS = 1.7  # tiles seen in a turn: the draw, and the top of the row, which is less often of use
_CLOSES_A_ROUND, _CLOSES_AT_MOST = 0.012, 0.11  # one rival's chance of closing in its turn grows with the rounds
_HORIZON = 24  # rounds
_FURTHER = 2  # a dearer board is considered if it is within this many tiles of the nearest


class Race:
    """Worths are the seat's expected margin over the others' mean, before the doubling that all seats share."""

    def __init__(self, view: View) -> None:
        self._prospects, self._hidden = Prospects(view), max(1, unseen(view).total())
        self._loss = _PLAIN / (view.seats - 1)
        rounds = range(now := view.turn // view.seats, now + min(_HORIZON, 1 + len(view.stock) // (view.seats - 1)))
        self._survivals = [(1 - min(_CLOSES_AT_MOST, _CLOSES_A_ROUND * n)) ** (view.seats - 1) for n in rounds]

    def standing(self, rack: Tiles) -> tuple[int, int]:
        """How many tiles it is short, and how many unseen ones would help."""
        nearest = goals(rack)
        return missing(nearest[0], _jokers(rack)), self._prospects.helping(nearest)

    def dearer_short(self, rack: Tiles) -> int:
        """How many tiles it is short of a board that pays more than a simple one, if any is near."""
        near = (goal for goal in goals_within(rack, _FURTHER) if goal.name != SIMPLE.name)
        return min((missing(goal, _jokers(rack)) for goal in near), default=BOARD_SIZE)

    def after_throw(self, rack: Tiles) -> float:
        return self._worth(rack, is_drawing=False)

    def before_draw(self, rack: Tiles) -> float:
        return self._worth(rack, is_drawing=True)

    def _worth(self, rack: Tiles, is_drawing: bool) -> float:
        plain = self._chance(*self.standing(rack), _OUTS_A_PLACE, is_drawing)
        extras = [
            (BOARD_POINTS[goal.name] - _PLAIN)
            * self._chance(missing(goal, _jokers(rack)), self._prospects.helping([goal]), _DEARER_OUTS, is_drawing)
            for goal in goals_within(rack, _FURTHER)
            if goal.name != SIMPLE.name
        ]
        return (_PLAIN + self._loss) * plain - self._loss + max(extras, default=0)

    def _chance(self, short: int, outs: float, outs_a_place: float, is_drawing: bool) -> float:
        """Of closing first, round by round. Even a stuck rack can change its plan, so it has at least one out."""
        usual = [places * outs_a_place for places in range(short, 0, -1)]
        # Many outs now often mean few after the next tile, so far from the close they count for less.
        usual[0] *= (max(1, outs) / usual[0]) ** (1 / short)
        draws = [min(1, count / self._hidden) for count in usual]
        steps = [1 - (1 - draw) ** _LOOKS for draw in draws]
        # The chance of having come that many tiles nearer, with nobody closed; the last is that of having closed.
        reached = [1 - is_drawing * draws[0], is_drawing * draws[0], *[0.0] * (short - 1)]
        for survives in self._survivals:
            for place in reversed(range(short)):
                still = reached[place] * survives
                reached[place + 1] += still * steps[place]
                reached[place] = still * (1 - steps[place])
        return reached[-1]


def _jokers(rack: Tiles) -> int:
    return sum(tile.is_joker for tile in rack)
