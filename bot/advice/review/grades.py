"""A turn as three decisions, each weighed against the computer's: which tile to get, what to build, what to throw."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from bot.advice.computers.plans import Plan
from bot.advice.review.findings import Finding
from bot.advice.review.looking import Moment, look
from bot.advice.review.opinions import Opinions
from bot.advice.review.worth import Scales
from bot.advice.search import Work
from bot.advice.turn import after
from bot.game.hand import View
from bot.game.moves import Draw, Moves, Throw
from bot.game.scoring import score_sheet
from bot.game.stages import Stage

# The network overrates playing on, so passing up a way out that the computer would take is never held to be free.
_RISK_OF_PLAYING_ON = 0.1  # of what going out would score


class Part(Enum):
    GET = auto()
    BUILD = auto()
    THROW = auto()


class Grade(NamedTuple):
    part: Part
    made: int  # how many of the turn's moves had been made
    cost: float
    better: Moves  # from there, up to and including a draw, a throw or a close
    goes_out: bool = False  # the best play of that turn ends the hand


class _Line(NamedTuple):
    worth: float
    moves: Moves
    goes_out: bool = False


def grades(
    stages: Sequence[Stage], index: int, outs: Sequence[Finding], opinions: Opinions, work: Work
) -> list[Grade] | None:
    """The decisions that cost something. None if the work ran out.

    `outs` are the turn's ways out, which a review searches for with more work than the computer has.
    """
    stage = stages[index]
    got = 0 if stage.before.progress.got_tile else 1
    if stage.after.ended == "out":
        return _of_going_out(stage, got, outs, opinions.at(Moment(index, got)), work)
    first = opinions.at(Moment(index, 0)) if got else ()
    # A take comes with its plan for the rest of the turn.
    is_planned = first[:1] == stage.moves[:1] != (Draw(),)
    opinion = first[1:] if is_planned else opinions.at(Moment(index, got))
    return None if index in opinions.unasked else _of_playing_on(stage, got, outs, first, opinion, work)


def _of_going_out(stage: Stage, got: int, outs: Sequence[Finding], opinion: Moves, work: Work) -> list[Grade]:
    """A better way out costs exactly its difference. Whoever wins the hand by going out was right to."""
    scores = [score.points for score in score_sheet(stage.after)]
    scored = scores[stage.before.mover]
    if (best := max(outs, key=lambda out: out.points, default=None)) and best.points > scored:
        return [Grade(Part.BUILD, best.made, best.points - scored, best.moves)]
    if scored == max(scores) or not opinion or stage.before.rules.is_closed:
        return []
    view = look(stage, got, work)
    scales = Scales(view, work)
    cost = 0 if after(view, opinion).ended else scales.worth(opinion) - scales.worth(stage.moves[got:])
    return [Grade(Part.BUILD, got, cost, opinion)] if cost > 0 else []


def _of_playing_on(
    stage: Stage, got: int, outs: Sequence[Finding], first: Moves, opinion: Moves, work: Work
) -> list[Grade]:
    view, played = look(stage, got, work), stage.moves[got:]
    scales = Scales(view, work)
    actual = scales.worth(played)
    best = _best(view, scales, opinion, [out for out in outs if out.made == got], actual)
    found = []
    if first and (first[0] != stage.moves[0] or any(not out.made for out in outs)):
        start = look(stage, 0, work)
        before = Scales(start, work)
        chosen = before.worth((Draw(),)) if stage.moves[0] == Draw() else max(actual, best.worth)
        get = _best(start, before, first, [out for out in outs if not out.made], chosen)
        found.append(Grade(Part.GET, 0, get.worth - chosen, get.moves, get.goes_out))
    if best.worth > actual:
        built = after(view, played[:-1])
        if _same_build(built, after(view, best.moves[:-1])) and isinstance(best.moves[-1], Throw):
            throw = _Line(best.worth, best.moves[-1:])
        else:
            throws = [] if view.rules.is_closed else Plan((), built).throws
            lines = [_Line(scales.worth((*played[:-1], Throw(tile))), (Throw(tile),)) for tile in throws]
            throw = max([_Line(actual, played[-1:]), *lines], key=lambda line: line.worth)
        level = min(throw.worth, best.worth)
        found.append(Grade(Part.BUILD, got, best.worth - level, best.moves, best.goes_out))
        found.append(Grade(Part.THROW, len(stage.moves) - 1, level - actual, throw.moves, best.goes_out))
    return [grade for grade in found if grade.cost > 0]


def _best(view: View, scales: Scales, opinion: Moves, outs: Sequence[Finding], chosen: float) -> _Line:
    """The better of the computer's play and the best way out."""
    lines = [_Line(scales.worth(moves), moves) for moves in (*(out.moves for out in outs), opinion) if moves]
    best = max(lines, key=lambda line: line.worth, default=_Line(chosen, ()))
    if not best.moves or best.moves[-1] == Draw() or after(view, best.moves).ended != "out":
        return best
    # After a take, the way out is among those of the turn's start, where its least cost is charged.
    least = chosen + _RISK_OF_PLAYING_ON * outs[0].points if outs else best.worth
    return _Line(max(best.worth, least), best.moves, goes_out=True)


def _same_build(one: View, other: View) -> bool:
    return sorted(one.rack) == sorted(other.rack) and one.laid == other.laid
