"""A turn from a review on the real panel, and how the new choice compares."""

from collections.abc import Iterator
from dataclasses import dataclass

from bot.advice.review import WEIGHTY, Finding, position
from bot.advice.review.retries import Comparison, resumes_at
from bot.game.moves import Draw
from bot.game.scoring import score_sheet
from bot.game.stages import Stage
from bot.present.controls import Control
from bot.present.language import Language
from bot.present.panel.exercise import ExercisePanel, exercise_control
from bot.present.phrases import joined
from bot.present.replay.buttons import Mark, ReplayAction
from bot.present.replay.playback import Playback
from bot.present.review.reasons import why_words
from bot.present.review.words import about, played_words
from bot.present.screens import Button, Screen, lines, small
from bot.present.table.narration import last_turns
from bot.present.words.names import names
from bot.present.words.tiles import points_words
from bot.table.retry import Retry, Spot


def retry_button(playback: Playback, finding: Finding, mark: Mark, _: Language) -> Button:
    spot = Spot(mark.table, mark.hand, finding.stage, resumes_at(playback.stages[finding.stage], finding), mark.page)
    return Button(_("Try it again"), exercise_control(_home(spot)), "primary")


@dataclass(frozen=True)
class RetryPanel(ExercisePanel[Retry]):
    @property
    def home(self) -> Control:
        return _home(self.exercise.spot)

    def heading(self) -> str:
        return self.language("**Turn {number}, once more** · not scored", number=self.exercise.turn)

    def more_button(self) -> Button:
        spot = self.exercise.spot
        return Mark(spot.table, spot.hand, spot.page).button(self.language("Review"), ReplayAction.REVIEWSTEP)


def compared_screen(panel: RetryPanel, comparison: Comparison | None) -> Screen:
    """The facts, and apart from them the opinion, which is None while it is being formed."""
    _ = panel.language
    opinion = [_("Weighing your turn…")] if comparison is None else _opinion(panel, comparison)
    text = lines(small(last_turns(panel.sight, 1, _)), *_facts(panel), *(f"> {line}" for line in opinion))
    again = Button(_("Try it again"), exercise_control(panel.home))
    return panel.screen(text, [] if comparison is None else [[again, panel.more_button()]])


def _facts(panel: RetryPanel) -> Iterator[str]:
    retry, _ = panel.exercise, panel.language
    if retry.retried.after.ended:
        yield _(
            "That would have scored {points}.",
            points=points_words(score_sheet(retry.retried.after)[retry.seat].points, _),
        )
    if retry.is_the_same:
        yield _("That is just what you played.")
    else:
        yield _("In the game: {moves}.", moves=_told(panel, retry.original))


def _opinion(panel: RetryPanel, comparison: Comparison) -> list[str]:
    _, gain = panel.language, comparison.gain
    if gain is None:
        return [_("That position has too much in it for me to weigh.")]
    if panel.exercise.is_the_same:
        told = []
    elif gain >= WEIGHTY:
        told = [_("✅ By the computer's reckoning, that is **better** by {points}.", points=about(gain, _))]
    elif gain <= -WEIGHTY:
        told = [_("By the computer's reckoning, that is **worse** by {points}.", points=about(-gain, _))]
    else:
        told = [_("By the computer's reckoning, that is **about as good** as what you played.")]
    if comparison.left < WEIGHTY:
        return [*told, _("The computer sees nothing clearly better here.")]
    who = names(panel.sight, _)
    better = played_words(position(panel.exercise.retried, comparison.made), comparison.better, who, _)
    told.append(_("The computer sees {points} more in this: {moves}.", points=about(comparison.left, _), moves=better))
    return [*told, why_words(comparison.why, who, _)] if comparison.why else told


def _told(panel: RetryPanel, stage: Stage) -> str:
    """A draw hides its tile from a view, so what follows it is told from the next."""
    made, _ = panel.exercise.spot.made, panel.language
    who, moves = names(panel.sight, _), stage.moves[made:]
    if moves[0] != Draw():
        return played_words(position(stage, made), moves, who, _)
    draw = played_words(position(stage, made), moves[:1], who, _)
    return joined(". ", (draw, played_words(position(stage, made + 1), moves[1:], who, _)))


def _home(spot: Spot) -> Control:
    return Control(ReplayAction.RETRY, spot.table, spot.number)
