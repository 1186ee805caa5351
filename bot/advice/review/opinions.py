"""What the `hard` computer would have done, for as long as there is work to spare."""

from collections.abc import Sequence

from bot.advice.computers.decide import decide
from bot.advice.computers.levels import Level
from bot.advice.computers.plans import TURN_LIMIT
from bot.advice.review.findings import Finding, Miss
from bot.advice.review.looking import Moment, look
from bot.advice.search import Work
from bot.advice.turn import after
from bot.game.moves import Draw, Moves, Take
from bot.game.stages import Stage

_CLOSED_TURN = 500  # what is charged, in nodes, for a decision in closed remi, whose searches count nothing


class Opinions:
    def __init__(self, stages: Sequence[Stage], work: Work) -> None:
        self._stages, self._work = stages, work
        self._known: dict[Moment, Moves] = {}
        self.unasked: set[int] = set()  # the stages for which the work ran out

    def added(self, finding: Finding) -> Finding:
        return finding._replace(opinion=self._at(Moment(finding.stage, finding.made)))

    def takes(self, index: int, chances: Sequence[Finding]) -> list[Finding]:
        """The take that it would have made where an opened seat drew, unless the turn has a chance in the row."""
        stage = self._stages[index]
        hand = stage.before
        if hand.mover not in hand.opened or stage.moves[0] != Draw() or stage.after.ended == "out":
            return []
        if any(found.miss is Miss.OUT or not found.made for found in chances):
            return []
        match self._at(Moment(index, 0)):
            case (Take(depth), *_) as moves:
                gain = after(look(stage, 0, self._work), moves).laid[hand.mover] - hand.laid[hand.mover]
                return [Finding(Miss.TAKE, index, 0, moves[:-1], gain, opinion=moves, tiles=(hand.row[-depth],))]
        return []

    def _at(self, moment: Moment) -> Moves:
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
