"""The daily puzzle, on the real panel."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from bot.game.moves import Draw
from bot.present.confirmation import confirmation
from bot.present.controls import Control, TableAction
from bot.present.language import Language
from bot.present.panel.exercise import ExercisePanel
from bot.present.puzzle.controls import PuzzleAction, day_control
from bot.present.puzzle.words import stars, title_words
from bot.present.screens import Button, Document, Picture, Row, Screen, lines, small
from bot.table.arranging import Order
from bot.table.exercise import Answer, Missed
from bot.table.puzzle import Attempt
from bot.table.state import Member


@dataclass(frozen=True)
class PuzzlePanel(ExercisePanel[Attempt]):
    @property
    def home(self) -> Control:
        return day_control(PuzzleAction.PLAY, self.exercise.day)

    def heading(self) -> str:
        day, _ = self.exercise.day, self.language
        return lines(
            title_words(day, _),
            small([_("{stars} · Classic rules · One try", stars=stars(day))]),
            _("Go out for the most points. You can undo until you throw your last tile."),
        )

    def nudge(self, missed: Missed) -> str:
        _ = self.language
        if missed.would_end_turn:
            return _("That throw doesn't go out, so it wasn't made. Put down all your tiles but one.")
        return _("The puzzle is solved without drawing.")

    def more_button(self) -> Button:
        return self.button(self.language("Give up"), TableAction.MORE)

    def screen(self, prompt: str | None, rows: Sequence[Row], note: str | None = None) -> Screen:
        view, is_arranging, _ = self.sight.view, self.sight.arrangement.picks is not None, self.language
        if not view.progress.got_tile:
            draw = self.play_button("", (Draw(),)).control
            rows = [[b for b in row if b.control != draw] if isinstance(row, list) else row for row in rows]
            prompt = prompt if is_arranging else _("Take from the row, or pull the atu. To do both, take first.")
        elif is_arranging and len(view.rack) == 1:
            prompt = _("One tile is left. Press **Done**, and then throw it to go out.")
        return super().screen(prompt, rows, note)


@dataclass(frozen=True)
class GivingUpPanel(PuzzlePanel):
    def answer_screen(self, answer: Answer) -> Screen:
        _ = self.language
        text = _("**Give up and see the answer?** That spends your one try, and ends any streak.")
        yes = Button(_("Show the answer"), day_control(PuzzleAction.GIVE_UP, self.exercise.day))
        return confirmation(text, yes, self.back_button())


def position_picture(day: date, _: Language) -> Picture | Document | None:
    """As it begins, for anybody to see."""
    return PuzzlePanel.of(Attempt.begin(day, Member(0, _("You"))), Order.COLOUR, _).screen(None, []).attachment
