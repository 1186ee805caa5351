"""The lesson, on the real panel."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from bot.advice.computers.levels import Level
from bot.declines import Declined, Why
from bot.game.hand import Hand
from bot.game.moves import Draw, Moves, Take
from bot.game.rules import CLASSIC
from bot.present.controls import Control, TableAction
from bot.present.language import Language
from bot.present.learning.positions import LEARNER
from bot.present.learning.steps import STEPS, Step
from bot.present.panel.exercise import ExercisePanel, exercise_control
from bot.present.screens import MESSAGE_ROWS, Button, Row, Screen, Style, lines, small
from bot.present.table.narration import last_turns
from bot.present.words.tiles import points_words
from bot.table.exercise import Exercise, Missed, private_table
from bot.table.seating import computers
from bot.table.state import Member, Player

_RULES = replace(CLASSIC, atu_pull=False)  # pulling the atu isn't taught, so its button would only mislead


class LessonAction(StrEnum):
    LESSON = auto()


@dataclass(frozen=True)
class Lesson(Exercise):
    number: int  # of the step, counted from 1

    @classmethod
    def begin(cls, number: int, learner: Member) -> "Lesson":
        if not 1 <= number <= len(STEPS):
            raise Declined(Why.UNKNOWN_CONTROL)
        step, players = STEPS[number - 1], (Player(*learner), *computers([Level.EASY]))
        return cls(private_table(Hand.begin(_RULES, step.position.deal()), players, step.assistance), LEARNER, number)

    @property
    def step(self) -> Step:
        return STEPS[self.number - 1]

    @property
    def is_last(self) -> bool:
        return self.number == len(STEPS)

    @property
    def misses_the_point(self) -> bool:
        hand = self.table.drafted
        if self.is_over:
            return not self.step.is_done(hand)
        return self.step.take is not None and hand.progress.drawn is not None


@dataclass(frozen=True)
class LessonPanel(ExercisePanel[Lesson]):
    @property
    def home(self) -> Control:
        return Control(LessonAction.LESSON, self.exercise.number)

    def heading(self) -> str:
        lesson, step, _ = self.exercise, self.exercise.step, self.language
        title = _(
            "**Lesson {number} of {count}: {title}**", number=lesson.number, count=len(STEPS), title=_(step.title)
        )
        return title if lesson.is_over else lines(title, *(f"> {_(words)}" for words in (*step.notes, step.task)))

    def nudge(self, missed: Missed) -> str:
        return self.language(self.exercise.step.nudge)

    def play_button(self, label: str, moves: Moves, style: Style = "secondary") -> Button:
        """Where the task is to take, Draw is not the button that stands out."""
        if self.exercise.step.take and isinstance(moves[0], Draw | Take):
            style = "primary" if moves == (self.exercise.step.take,) else "secondary"
        return super().play_button(label, moves, style)

    def more_button(self) -> Button:
        return self.button(self.language("Skip"), TableAction.NEXT)

    def screen(self, prompt: str | None, rows: Sequence[Row], note: str | None = None) -> Screen:
        take = self.exercise.step.take
        if take and take.depth > 1 and not self.exercise.is_over and not self.sight.view.progress.got_tile:
            # A deep take is in a menu, which can't stand out, so the lesson's own gets a button too.
            rows = [[self.take_button(take)], *rows][:MESSAGE_ROWS]
        return super().screen(prompt, rows, note)


def done_screen(panel: LessonPanel) -> Screen:
    seen, _ = panel.sight, panel.language
    praise = lines(small(last_turns(seen, 1, _)), _("✅ Well played."))
    if seen.view.ended:
        praise += " " + _("You scored {points}.", points=points_words(seen.match.sheets[-1][LEARNER].points, _))
    again = Button(_("Try it again"), exercise_control(panel.home))
    if panel.exercise.is_last:
        return panel.screen(lines(praise, farewell(_)), [[again]])
    onward = Button(_("Next lesson"), exercise_control(panel.home, TableAction.NEXT), "success")
    return panel.screen(praise, [[onward, again]])


def farewell(_: Language) -> str:
    return _("That is classic remi. Now `/remi practice` deals you a game against a computer.")
