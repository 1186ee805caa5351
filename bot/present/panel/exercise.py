"""The panel of an exercise. Nothing is stored: each control carries the moves so far, and so outlives a restart."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Generic, NamedTuple, Self, TypeVar

from bot.declines import Declined, Why
from bot.game.moves import Moves
from bot.game.refusals import Refused
from bot.present.controls import VALUE_LENGTH, Control, TableAction, pack_moves, unpack_moves
from bot.present.language import Language
from bot.present.panel.asking import asking_screen, refusal_screen
from bot.present.panel.frame import Panel
from bot.present.panel.turn import panel_screen
from bot.present.screens import Button, Row, Screen, lines
from bot.table.arranging import Order
from bot.table.exercise import Answer, Exercise, Missed
from bot.table.sight import sight

E = TypeVar("E", bound=Exercise)

_MOST_CARRIED = 50  # characters, which leaves a button room for moves of its own
_TOO_LONG = "_"


class Press(NamedTuple):
    """What an exercise's control holds."""

    played: tuple[Moves, ...] | None = ()  # None if the moves didn't fit
    control: Control = Control(TableAction.RACK)  # the panel's own, which it stands for

    @classmethod
    def read(cls, control: Control) -> "Press":
        if control.detail.count("/") != 2:
            raise Declined(Why.UNKNOWN_CONTROL)
        packed, action, detail = control.detail.split("/")
        played = None if packed == _TOO_LONG else tuple(map(unpack_moves, filter(None, packed.split(","))))
        return cls(played, Control(action, detail=detail))


def exercise_control(
    home: Control, action: str = TableAction.RACK, detail: str = "", played: Sequence[Moves] = ()
) -> Control:
    """`home` says which exercise it is, by its action, subject and revision. By default this opens it."""
    packed = ",".join(map(pack_moves, played))
    control = home._replace(detail=f"{packed}/{action}/{detail}")
    fits = len(packed) <= _MOST_CARRIED and len(str(control)) <= VALUE_LENGTH
    return control if fits else home._replace(detail=f"{_TOO_LONG}/{action}/{detail}")


@dataclass(frozen=True)
class ExercisePanel(Panel, Generic[E]):
    """The heading stands where a table's panel has its clock. There is no Hint, and a subclass replaces More."""

    exercise: E

    @classmethod
    def of(cls, exercise: E, order: Order, _: Language, prefers_menus: bool = False) -> Self:
        return cls(sight(exercise.table, exercise.seat), order, _, exercise, prefers_menus=prefers_menus)

    @property
    def home(self) -> Control:
        raise NotImplementedError

    def heading(self) -> str:
        raise NotImplementedError

    def more_button(self) -> Button:
        raise NotImplementedError

    def nudge(self, missed: Missed) -> str | None:
        """For an exercise whose point can be missed."""
        return None

    def control(self, action: TableAction, detail: str = "") -> Control:
        return exercise_control(self.home, action, detail, self.exercise.played)

    def hint_button(self) -> list[Button]:
        return []

    def screen(self, prompt: str | None, rows: Sequence[Row], note: str | None = None) -> Screen:
        return replace(super().screen(prompt, rows), text=lines(self.heading(), f"⚠️ {note}" if note else prompt))

    def answer_screen(self, answer: Answer) -> Screen:
        """While the turn is still being played."""
        if isinstance(answer, Missed):
            return panel_screen(self, self.nudge(answer))
        if isinstance(answer, Refused | Declined):
            return refusal_screen(answer, self)
        return panel_screen(self) if answer is None else asking_screen(answer, self)
