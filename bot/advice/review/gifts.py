"""The throws of a seat that others made use of."""

from collections.abc import Iterator, Sequence

from bot.advice.review.findings import Finding, Miss
from bot.game.moves import Throw
from bot.game.stages import Stage
from bot.game.tiles import Tiles, kinds


def gifts(stages: Sequence[Stage], seat: int) -> Iterator[Finding]:
    """One for each take, at the earliest of the seat's throws that it gained."""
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
            if used := [n for n in gone if not n or _is_put_down(taken[n:], stages[index :: stage.before.seats])]:
                moves, tiles = stages[gone[used[0]]].moves, tuple(taken[n] for n in used)
                yield Finding(Miss.GIFT, gone[used[0]], len(moves) - 1, moves[-1:], tiles=tiles, taken_at=index)
        elif isinstance(stage.moves[-1], Throw):
            thrown[len(stage.after.row) - 1] = index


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
