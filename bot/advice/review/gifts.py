"""The throws of a seat that others made use of."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from bot.advice.review.findings import WEIGHTY, Finding, Miss
from bot.game.moves import Throw
from bot.game.stages import Stage
from bot.game.tiles import Tiles, kinds


def gifts(stages: Sequence[Stage], seat: int) -> Iterator[Finding]:
    """One for each throw that a take gained."""
    thrown: dict[int, int] = {}  # the stage of each of the seat's throws that lies in the row, by its place there
    for index, stage in enumerate(stages):
        if not stage.is_turn:
            continue
        taken, mover = stage.steps[0].taken, stage.before.mover
        gone = {
            n: thrown.pop(place)
            for n in range(len(taken))
            if (place := len(stage.before.row) - len(taken) + n) in thrown
        }
        if mover != seat:
            for n, at in gone.items():
                if not n or _is_put_down(taken[n:], stages[index :: stage.before.seats]):
                    moves = stages[at].moves
                    yield Finding(Miss.GIFT, at, len(moves) - 1, moves[-1:], tiles=(taken[n],), taken_at=index)
        elif isinstance(stage.moves[-1], Throw):
            thrown[len(stage.after.row) - 1] = index


def by_take(gifts: Sequence[Finding]) -> Iterator[Finding]:
    """A gift of weight stands alone. The others that went in one take are one finding, at the earliest."""
    yield from (gift for gift in gifts if gift.cost >= WEIGHTY)
    lesser = sorted((gift for gift in gifts if gift.cost < WEIGHTY), key=lambda gift: (gift.taken_at, gift.stage))
    for _, (first, *rest) in groupby(lesser, lambda gift: gift.taken_at):
        yield first._replace(tiles=sum((gift.tiles for gift in rest), first.tiles))


def _is_put_down(along: Tiles, turns: Sequence[Stage]) -> bool:
    """Whether the first of the tiles that came along reached the table. A copy held before is played ahead of it."""
    tile = along[0].kind
    later, thrown = kinds(along[1:])[tile], 0
    for turn in turns:
        last = turn.moves[-1]
        thrown += isinstance(last, Throw) and last.tile.kind == tile
        if kinds(turn.after.racks[turn.before.mover])[tile] + thrown <= later:
            return True
    return False
