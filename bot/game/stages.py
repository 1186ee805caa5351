"""A hand cut into the stages that a replay steps through."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.game.effects import apply
from bot.game.hand import Hand, Step
from bot.game.moves import Close, Move, Moves, Redeal, Swap, Throw
from bot.game.tiles import Tile


class Stage(NamedTuple):
    """The deal, a swap, a redeal or a turn."""

    before: Hand
    after: Hand

    @property
    def steps(self) -> tuple[Step, ...]:
        return self.after.history[len(self.before.history) :]

    @property
    def moves(self) -> Moves:
        return tuple(step.move for step in self.steps)

    @property
    def is_turn(self) -> bool:
        return bool(self.moves) and not isinstance(self.moves[0], Swap | Redeal)

    @property
    def opens(self) -> bool:
        return self.after.opened != self.before.opened

    @property
    def drawn(self) -> Tile | None:
        return self.before.stock[0] if len(self.after.stock) < len(self.before.stock) else None

    def part_way(self, made: int) -> Hand:
        """The hand after that many of the moves."""
        hand = self.before
        for step in self.steps[:made]:
            hand = apply(hand, step.seat, step.move)
        return hand


def stages(start: Hand, moves: Iterable[tuple[int, Move]]) -> tuple[Stage, ...]:
    """The deal comes first. The last stage may be a turn that was left unfinished."""
    found, hand = [Stage(start, start)], start
    for seat, move in moves:
        hand = apply(hand, seat, move)
        if isinstance(move, Throw | Close | Swap | Redeal):
            found.append(Stage(found[-1].after, hand))
    if hand is not found[-1].after:
        found.append(Stage(found[-1].after, hand))
    return tuple(found)
