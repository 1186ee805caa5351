"""The lesson, on the real panel. Nothing is stored: each control carries the step and the moves so far."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from random import Random

from bot.advice.computers.levels import Level
from bot.declines import Declined, Why
from bot.game.hand import Hand
from bot.game.moves import Draw, Moves, Take
from bot.game.refusals import Refused
from bot.game.rules import CLASSIC
from bot.present.controls import Control, TableAction, pack_moves, unpack_moves
from bot.present.language import Language
from bot.present.learning.positions import LEARNER
from bot.present.learning.steps import STEPS, Step
from bot.present.panel.asking import asking_screen, refusal_screen
from bot.present.panel.frame import Panel
from bot.present.panel.taps import read_tap
from bot.present.panel.turn import panel_screen
from bot.present.screens import MESSAGE_ROWS, Button, Row, Screen, Style, lines, small
from bot.present.table.narration import last_turns
from bot.present.words.tiles import points_words
from bot.table import turns
from bot.table.arrangement import Arrangement
from bot.table.arranging import Order
from bot.table.questions import Slip
from bot.table.seating import computers
from bot.table.setup import Setup
from bot.table.sight import sight
from bot.table.state import Dealt, Member, Moment, Player, Table
from bot.table.taps import respond

_RULES = replace(CLASSIC, atu_pull=False)  # pulling the atu isn't taught, so its button would only mislead
_TIMELESS = Moment(0, Random(0), 0)


class LessonAction(StrEnum):
    LESSON = auto()


@dataclass(frozen=True)
class Lesson:
    """One step, as far as the learner has played it."""

    number: int  # counted from 1
    learner: Member
    table: Table

    @classmethod
    def begin(cls, number: int, learner: Member) -> "Lesson":
        if not 1 <= number <= len(STEPS):
            raise Declined(Why.UNKNOWN_CONTROL)
        step = STEPS[number - 1]
        deal, players = step.position.deal(), (Player(*learner), *computers([Level.EASY]))
        table = Table(0, 0, 0, Setup(_RULES, assistance=step.assistance), players=players, edits=(0, 0))
        # There is no clock to add extra time to.
        table = replace(table, hands=(Dealt(deal),), hand=Hand.begin(_RULES, deal), extended=True)
        return cls(number, learner, table)

    @classmethod
    def resume(
        cls, control: Control, learner: Member, arranged: Mapping[int, Arrangement] = {}
    ) -> tuple["Lesson", Control]:
        """Where a control left the lesson, and the panel's own control that it stands for.

        The moves are in the control. What is arranged or picked is not, and is given by step.
        """
        try:
            played, action, detail = control.detail.split("/")
            lesson = cls.begin(control.subject, learner)
            for moves in filter(None, played.split(",")):
                lesson = lesson.play(unpack_moves(moves))
        except (ValueError, Refused) as error:
            raise Declined(Why.UNKNOWN_CONTROL) from error
        if lesson.is_over or lesson.misses_the_point:
            raise Declined(Why.UNKNOWN_CONTROL)
        arrangement = arranged.get(lesson.number, Arrangement())
        return replace(lesson, table=lesson.table.with_arrangement(LEARNER, arrangement)), Control(
            action, detail=detail
        )

    @property
    def step(self) -> Step:
        return STEPS[self.number - 1]

    @property
    def is_over(self) -> bool:
        return self.table.mover != LEARNER

    @property
    def misses_the_point(self) -> bool:
        hand = self.table.drafted
        if self.is_over:
            return not self.step.is_done(hand)
        return self.step.take is not None and hand.progress.drawn is not None

    def play(self, moves: Moves) -> "Lesson":
        return replace(self, table=turns.play(self.table, LEARNER, moves, _TIMELESS))

    def control(self, action: TableAction, detail: str = "") -> Control:
        drawn = [(Draw(),)] if self.table.drafted.progress.drawn else []
        played = ",".join(map(pack_moves, (*drawn, *self.table.draft)))
        return Control(LessonAction.LESSON, self.number, detail=f"{played}/{action}/{detail}")


@dataclass(frozen=True)
class LessonPanel(Panel):
    """The task stands where a table's panel has its clock, and Skip where it has Hint and More."""

    lesson: Lesson

    @classmethod
    def of(cls, lesson: Lesson, order: Order, _: Language, prefers_menus: bool = False) -> "LessonPanel":
        return cls(sight(lesson.table, LEARNER), order, _, lesson, prefers_menus=prefers_menus)

    def control(self, action: TableAction, detail: str = "") -> Control:
        return self.lesson.control(action, detail)

    def play_button(self, label: str, moves: Moves, style: Style = "secondary") -> Button:
        """Where the task is to take, Draw is not the button that stands out."""
        if self.lesson.step.take and isinstance(moves[0], Draw | Take):
            style = "primary" if moves == (self.lesson.step.take,) else "secondary"
        return super().play_button(label, moves, style)

    def hint_button(self) -> list[Button]:
        return []

    def more_button(self) -> Button:
        return self.button(self.language("Skip"), TableAction.NEXT)

    def screen(self, prompt: str | None, rows: Sequence[Row], note: str | None = None) -> Screen:
        step, _ = self.lesson.step, self.language
        heading = _(
            "**Lesson {number} of {count}: {title}**", number=self.lesson.number, count=len(STEPS), title=_(step.title)
        )
        task = None if self.lesson.is_over else lines(*(f"> {_(words)}" for words in (*step.notes, step.task)))
        if step.take and step.take.depth > 1 and not self.lesson.is_over and not self.sight.view.progress.got_tile:
            # A deep take is in a menu, which can't stand out, so the lesson's own gets a button too.
            rows = [[self.take_button(step.take)], *rows][:MESSAGE_ROWS]
        return replace(super().screen(prompt, rows), text=lines(heading, task, f"⚠️ {note}" if note else prompt))

    def at(self, lesson: Lesson) -> "LessonPanel":
        return self.of(lesson, self.order, self.language, self.prefers_menus)


def teach(panel: LessonPanel, pressed: Control, values: Sequence[str] = ()) -> tuple[Lesson, Screen]:
    """What the panel's own control leads to. A wrong move changes nothing, and the screen says why."""
    lesson, _ = panel.lesson, panel.language
    if pressed.action == TableAction.RACK:
        return lesson, panel_screen(panel)
    if pressed.action == TableAction.NEXT:
        if lesson.number == len(STEPS):
            return lesson, Screen(_farewell(_))
        return teach(panel.at(Lesson.begin(lesson.number + 1, lesson.learner)), Control(TableAction.RACK))
    tap = read_tap(pressed, values)
    try:
        table, question = respond(lesson.table, LEARNER, tap, panel.order, _TIMELESS)
    except (Refused, Declined) as refusal:
        return lesson, refusal_screen(refusal, panel)
    after = replace(lesson, table=table)
    if (lesson.play((question.throw,)) if isinstance(question, Slip) else after).misses_the_point:
        return lesson, panel_screen(panel, _(after.step.nudge))
    if after.is_over:
        return Lesson.begin(lesson.number, lesson.learner), _done_screen(panel.at(after))
    return after, asking_screen(question, panel.at(after)) if question else panel_screen(panel.at(after))


def _done_screen(panel: LessonPanel) -> Screen:
    lesson, seen, _ = panel.lesson, panel.sight, panel.language
    praise = lines(small(last_turns(seen, 1, _)), _("✅ Well played."))
    if seen.view.ended:
        praise += " " + _("You scored {points}.", points=points_words(seen.match.sheets[-1][LEARNER].points, _))
    start = panel.at(Lesson.begin(lesson.number, lesson.learner))
    again = start.button(_("Try it again"), TableAction.RACK)
    if lesson.number == len(STEPS):
        return panel.screen(lines(praise, _farewell(_)), [[again]])
    return panel.screen(praise, [[start.button(_("Next lesson"), TableAction.NEXT, style="success"), again]])


def _farewell(_: Language) -> str:
    return _("That is classic remi. Now `/remi practice` deals you a game against a computer.")
