"""The screen for each thing that a use case may ask a player."""

from bot.declines import Declined
from bot.game.refusals import Refused
from bot.present.panel.frame import Panel
from bot.present.panel.picking import pick_screen
from bot.present.panel.questions import hint_screen, question_screen, warning_screen
from bot.present.panel.turn import panel_screen
from bot.present.screens import Screen
from bot.present.words.declines import decline_words
from bot.present.words.names import names
from bot.present.words.refusals import refusal_words
from bot.table.questions import Choice, Hint, Picking, Question, Slip


def asking_screen(question: Question, panel: Panel) -> Screen:
    _ = panel.language
    match question:
        case Slip(throw, warning):
            return warning_screen(panel, throw, warning)
        case Choice(plays):
            return question_screen(panel, plays)
        case Hint(decision):
            return hint_screen(panel, decision)
        case Picking(picked, plays, refused):
            return pick_screen(
                panel, picked, plays, refusal_words(refused, names(panel.sight, _), _) if refused else None
            )


def refusal_screen(refusal: Refused | Declined, panel: Panel) -> Screen:
    _ = panel.language
    if isinstance(refusal, Declined):
        return panel_screen(panel, decline_words(refusal, _))
    return panel_screen(panel, refusal_words(refusal, names(panel.sight, _), _))
