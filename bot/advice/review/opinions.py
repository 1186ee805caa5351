"""What the `hard` computer would have done, for as long as there is work to spare."""

from collections.abc import Sequence

from bot.advice.computers.decide import decide
from bot.advice.computers.levels import Level
from bot.advice.computers.plans import TURN_LIMIT
from bot.advice.review.findings import Finding
from bot.advice.review.looking import Moment, look
from bot.advice.search import Work
from bot.game.moves import Moves
from bot.game.stages import Stage

_CLOSED_TURN = 500  # what is charged, in nodes, for a decision in closed remi, whose searches count nothing


class Opinions:
    def __init__(self, stages: Sequence[Stage], work: Work) -> None:
        self._stages, self._work = stages, work
        self._known: dict[Moment, Moves] = {}
        self.unasked: set[int] = set()  # the stages for which the work ran out

    def added(self, finding: Finding) -> Finding:
        return finding._replace(opinion=finding.opinion or self.at(Moment(finding.stage, finding.made)))

    def at(self, moment: Moment) -> Moves:
        """The computer is asked only if it can have all the work that it gets at a table."""
        if moment not in self._known:
            if self._work.left < TURN_LIMIT:
                self.unasked.add(moment.stage)
                return ()
            view = look(self._stages[moment.stage], moment.made, self._work)
            self._work.left -= _CLOSED_TURN * view.rules.is_closed
            with self._work.part(TURN_LIMIT) as work:
                decision = decide(view, Level.HARD, work)
            self._known[moment] = decision.moves if decision else ()
        return self._known[moment]
