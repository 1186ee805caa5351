"""The chance that ends the hand: going out, or closing."""

from collections.abc import Sequence

from bot.advice.building import way_out
from bot.advice.closed.goals import is_worth_checking
from bot.advice.review.findings import Finding, Miss
from bot.advice.review.looking import Moment, look
from bot.advice.search import Work
from bot.advice.turn import after
from bot.game.boards import BOARD_SIZE
from bot.game.choices import legal_closes, legal_takes
from bot.game.hand import View
from bot.game.moves import Moves
from bot.game.scoring import score_sheet
from bot.game.stages import Stage

# What is charged, in nodes, for a glance at a rack in closed remi, and for trying each tile of it as the close.
_GLANCE = 130
_CLOSES = 2000


def best_out(stages: Sequence[Stage], moment: Moment, work: Work) -> Finding | None:
    view = look(stages[moment.stage], moment.made, work)
    if view.rules.is_closed:
        moves = _close(view, work)
    else:
        way = way_out(view, work)
        moves = way.moves if way else ()
    return Finding(Miss.OUT, *moment, moves, score_sheet(after(view, moves))[view.mover].points) if moves else None


def _close(view: View, work: Work) -> Moves:
    starts: list[Moves] = [()] if view.progress.got_tile else [(take,) for take in legal_takes(view)]
    for start in starts:
        holding = after(view, start)
        work.left -= _GLANCE
        if len(holding.rack) == BOARD_SIZE + 1 and is_worth_checking(holding.rack):
            work.left -= _CLOSES
            for close in legal_closes(holding)[:1]:
                return (*start, close)
    return ()
