"""Charging a turn's grades to its findings, so that no point is counted twice."""

from collections.abc import Sequence

from bot.advice.computers.plans import placed
from bot.advice.review.findings import WEIGHTY, Finding, Ground, Miss, Why, gravity
from bot.advice.review.grades import Grade, Part
from bot.advice.review.looking import look
from bot.advice.review.reasons import threat, why
from bot.advice.search import Work
from bot.advice.turn import after
from bot.game.hand import View
from bot.game.moves import Buy, Draw, Take, Throw
from bot.game.stages import Stage

_REASON = 100  # what is charged, in nodes


def costed(
    stages: Sequence[Stage], index: int, facts: Sequence[Finding], grades: Sequence[Grade], work: Work
) -> list[Finding]:
    """A grade goes to the gravest fact that its better move would have put right, or else becomes an opinion."""
    stage, found = stages[index], sorted(facts, key=gravity)
    for grade in grades:
        cost = round(grade.cost)
        places = [place for place, fact in enumerate(found) if _puts_right(stage, grade, fact)]
        if not places and cost < WEIGHTY:
            continue
        work.left -= _REASON
        view = look(stage, grade.made, work)
        if not places:
            found.append(_opinion(stage, index, view, grade))
        for place in places:
            fact = found[place]
            is_gift = fact.miss is Miss.GIFT
            if not is_gift:
                fact = fact._replace(why=fact.why or threat(view))
            if grade.made == fact.made and not fact.opinion and (grade.part is Part.THROW) == is_gift:
                fact = fact._replace(opinion=grade.better, why=fact.why or reason(stage, view, grade))
            elif grade.part is Part.THROW and not fact.why:
                fact = fact._replace(why=_of_the_thrown_tile(reason(stage, view, grade)))
            found[place] = fact._replace(cost=fact.cost + cost * (place == places[0]), risk=fact.risk + cost)
    return found


def _puts_right(stage: Stage, grade: Grade, fact: Finding) -> bool:
    put_down = [tile for move in grade.better for tile in placed(move)]
    match fact.miss:
        case Miss.BETTER_OUT:
            return True
        case Miss.OUT:
            return grade.goes_out
        case Miss.GIFT:
            return grade.part is Part.THROW
        case Miss.TAKE | Miss.DRAW | Miss.BUILD | Miss.THROW:
            return False
    if grade.part is Part.THROW:
        return any(stage.moves[-1] == Throw(tile) for tile in fact.tiles)
    if fact.miss is Miss.OPENING:
        return bool(put_down)
    if fact.miss is Miss.BUY:
        put_down = [move.tile for move in grade.better if isinstance(move, Buy)]
    return (grade.part is Part.GET or bool(fact.made) or fact.moves[0] == stage.moves[0]) and any(
        tile in put_down for tile in fact.tiles
    )


def _opinion(stage: Stage, index: int, view: View, grade: Grade) -> Finding:
    cost, first = round(grade.cost), grade.better[0]
    miss = {Part.GET: Miss.TAKE if isinstance(first, Take) else Miss.DRAW, Part.BUILD: Miss.BUILD}.get(
        grade.part, Miss.THROW
    )
    moves = grade.better[:-1] if miss is Miss.TAKE else grade.better
    gain = 0 if miss is Miss.DRAW else after(view, moves).laid[view.mover] - view.laid[view.mover]
    tiles = (view.row[-first.depth],) if isinstance(first, Take) else ()
    because = reason(stage, view, grade)
    return Finding(miss, index, grade.made, moves, gain, 0, grade.better, tiles, cost=cost, risk=cost, why=because)


def reason(stage: Stage, view: View, grade: Grade) -> Why | None:
    played = stage.moves[grade.made :]
    return why(view, played[:1] if played[0] == Draw() else played, grade.better)


def _of_the_thrown_tile(because: Why | None) -> Why | None:
    """Only a reason that needs no better throw beside it."""
    alone = (Ground.LOST_JOKER, Ground.BUYS_JOKER, Ground.FITS_TABLE, Ground.BROKE_MELD, Ground.KNOWN_PAIR)
    return because if because and because.ground in alone else None
