"""The lesson, on the real panel. Nothing is stored: each control carries the step and the moves so far."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from random import Random

from bot.advice.computers.levels import Level
from bot.advice.slips import slip
from bot.declines import Declined, Why
from bot.game.choices import placements
from bot.game.hand import Hand
from bot.game.moves import Draw, Moves, Take, Throw
from bot.game.refusals import Refused
from bot.game.rules import CLASSIC
from bot.present.controls import Control, TableAction, pack_moves, unpack_moves
from bot.present.language import Language
from bot.present.learning.positions import LEARNER
from bot.present.learning.steps import STEPS, Step
from bot.present.panel.frame import Panel
from bot.present.panel.picking import pick_screen, picked_tiles
from bot.present.panel.questions import warning_screen
from bot.present.panel.rack import Order
from bot.present.panel.turn import panel_screen
from bot.present.screens import Button, Row, Screen, Style, lines, small
from bot.present.table.narration import last_turns
from bot.present.words.icons import tile_shown
from bot.present.words.names import names
from bot.present.words.refusals import refusal_words
from bot.present.words.tiles import points_words
from bot.table import turns
from bot.table.seating import computers
from bot.table.setup import Setup
from bot.table.sight import sight
from bot.table.state import Dealt, Member, Moment, Player, Table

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
    def resume(cls, control: Control, learner: Member) -> tuple["Lesson", Control]:
        """Where a control left the lesson, and the panel's own control that it stands for."""
        try:
            played, action, detail = control.detail.split("/")
            lesson = cls.begin(control.subject, learner)
            for moves in filter(None, played.split(",")):
                lesson = lesson.play(unpack_moves(moves))
        except (ValueError, Refused) as error:
            raise Declined(Why.UNKNOWN_CONTROL) from error
        if lesson.is_over or lesson.misses_the_point:
            raise Declined(Why.UNKNOWN_CONTROL)
        return lesson, Control(action, detail=detail)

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
    def of(cls, lesson: Lesson, order: Order, _: Language) -> "LessonPanel":
        return cls(sight(lesson.table, LEARNER), order, _, lesson)

    def control(self, action: TableAction, detail: str = "") -> Control:
        return self.lesson.control(action, detail)

    def play_button(self, label: str, moves: Moves, style: Style = "secondary") -> Button:
        """Where the task is to take, Draw is not the button that stands out."""
        if self.lesson.step.take and isinstance(moves[0], Draw | Take):
            style = "primary" if moves == (self.lesson.step.take,) else "secondary"
        return super().play_button(label, moves, style)

    def hint_button(self) -> list[Button]:
        return []

    def button_row(self, *buttons: Button) -> list[Button]:
        *kept, _more = super().button_row(*buttons)
        return [*kept, self.button(self.language("Skip"), TableAction.NEXT)]

    def screen(self, prompt: str | None, rows: Sequence[Row], note: str | None = None) -> Screen:
        step, _ = self.lesson.step, self.language
        heading = _(
            "**Lesson {number} of {count}: {title}**", number=self.lesson.number, count=len(STEPS), title=_(step.title)
        )
        task = None if self.lesson.is_over else lines(*(f"> {_(words)}" for words in (*step.notes, step.task)))
        if step.take and step.take.depth > 1 and not self.lesson.is_over and not self.sight.view.progress.got_tile:
            rows = self._with_take_button(rows, step.take)
        return replace(super().screen(prompt, rows), text=lines(heading, task, f"⚠️ {note}" if note else prompt))

    def _with_take_button(self, rows: Sequence[Row], take: Take) -> list[Row]:
        """A deep take is in a menu, which can't stand out, so the lesson's own gets a button too."""
        tile = tile_shown(self.sight.view.row[-take.depth], self.language)
        return [[self.play_button(self.language("Take {tile}", tile=tile), (take,))], *rows]

    def at(self, lesson: Lesson) -> "LessonPanel":
        return self.of(lesson, self.order, self.language)


def lesson_screen(panel: LessonPanel, pressed: Control, values: Sequence[str] = ()) -> Screen:
    """What the panel's own control leads to. A wrong move changes nothing, and the screen says why."""
    lesson, _ = panel.lesson, panel.language
    try:
        match pressed.action:
            case TableAction.RACK | TableAction.SORT:
                return panel_screen(panel)
            case TableAction.PLAY | TableAction.THROW:
                moves = unpack_moves(values[0] if values else pressed.detail)
                return _play(panel, moves, warns=pressed.action == TableAction.THROW)
            case TableAction.PICK:
                return _pick(panel, pressed.detail, values)
            case TableAction.UNDO | TableAction.RESET:
                table = turns.undo(lesson.table, LEARNER, everything=pressed.action == TableAction.RESET)
                return panel_screen(panel.at(replace(lesson, table=table)))
            case TableAction.NEXT if lesson.number < len(STEPS):
                return panel_screen(panel.at(Lesson.begin(lesson.number + 1, lesson.learner)))
            case TableAction.NEXT:
                return Screen(_farewell(_))
    except Refused as refused:
        return panel_screen(panel, refusal_words(refused, names(panel.sight, _), _))
    raise Declined(Why.UNKNOWN_CONTROL)


def _play(panel: LessonPanel, moves: Moves, warns: bool = False) -> Screen:
    after, throw = panel.lesson.play(moves), moves[0]
    if after.misses_the_point:
        return panel_screen(panel, panel.language(after.step.nudge))
    if warns and after.step.assistance and isinstance(throw, Throw) and (warning := slip(panel.sight.view, throw.tile)):
        return warning_screen(panel, throw, warning)
    return _done_screen(panel.at(after)) if after.is_over else panel_screen(panel.at(after))


def _pick(panel: LessonPanel, detail: str, values: Sequence[str]) -> Screen:
    picked, _ = picked_tiles(detail, values), panel.language
    try:
        plays = placements(panel.sight.view, picked) if picked else []
    except Refused as refused:
        return pick_screen(panel, picked, note=refusal_words(refused, names(panel.sight, _), _))
    return _play(panel, plays[0]) if len(plays) == 1 else pick_screen(panel, picked, plays)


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
