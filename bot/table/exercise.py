"""One turn to play in private, at a table that is stored nowhere: a lesson, a turn tried again, or a puzzle."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple, Self

from bot.declines import Declined, Why
from bot.game.deal import Deal
from bot.game.hand import Hand
from bot.game.moves import Moves
from bot.game.refusals import Refused
from bot.table import turns
from bot.table.arranging import Order
from bot.table.questions import Question, Slip
from bot.table.setup import Setup
from bot.table.state import Dealt, Moment, Player, Table
from bot.table.taps import Tap, respond

_TIMELESS = Moment(0, Random(0), 0)


class Missed(NamedTuple):
    """A legal move that isn't what the exercise asks for, and so wasn't made."""

    would_end_turn: bool


Answer = Question | Refused | Declined | Missed | None


def private_table(hand: Hand, players: Sequence[Player], assistance: bool) -> Table:
    """The hand may be at any point of its mover's turn. What they have done already can't be undone."""
    deal = Deal(hand.racks, hand.atu, hand.stock, hand.starter)
    setup = Setup(hand.rules, assistance=assistance, casual=True)
    table = Table(0, 0, 0, setup, players=tuple(players), hands=(Dealt(deal),), hand=hand, edits=(0,) * hand.seats)
    return replace(table, extended=True)  # there is no clock to add extra time to


@dataclass(frozen=True)
class Exercise:
    """As far as it has been played. A subclass adds what it asks for."""

    table: Table
    seat: int

    @property
    def is_over(self) -> bool:
        return self.table.mover != self.seat

    @property
    def misses_the_point(self) -> bool:
        return False

    @property
    def played(self) -> tuple[Moves, ...]:
        """Since it began, a group for each Undo."""
        made = tuple(move for _seat, move in self.table.moves(1))
        return (made, *self.table.draft) if made else self.table.draft

    def play(self, moves: Moves) -> Self:
        return replace(self, table=turns.play(self.table, self.seat, moves, _TIMELESS))

    def resumed(self, played: Sequence[Moves]) -> Self:
        """After the moves that a control carries."""
        exercise = self
        try:
            for moves in played:
                exercise = exercise.play(moves)
        except Refused as error:
            raise Declined(Why.UNKNOWN_CONTROL) from error
        if exercise.is_over or exercise.misses_the_point:
            raise Declined(Why.UNKNOWN_CONTROL)
        return exercise

    def respond(self, tap: Tap, order: Order) -> tuple[Self, Answer]:
        """A wrong move changes nothing, and the answer says why."""
        try:
            table, question = respond(self.table, self.seat, tap, order, _TIMELESS)
        except (Refused, Declined) as refusal:
            return self, refusal
        after = replace(self, table=table)
        meant = self.play((question.throw,)) if isinstance(question, Slip) else after
        return (self, Missed(meant.is_over)) if meant.misses_the_point else (after, question)
