"""The panel when it has something to ask or to suggest."""

from collections.abc import Sequence

from bot.advice.computers.decide import Decision
from bot.game.moves import Moves, Throw
from bot.present.controls import TableAction
from bot.present.language import N_
from bot.present.panel.closed import close_buttons
from bot.present.panel.frame import Panel
from bot.present.panel.hints import hint_words
from bot.present.panel.plays import moves_words, play_options
from bot.present.panel.tile_buttons import throw_rows
from bot.present.panel.turn import panel_screen, prompt_and_rows
from bot.present.screens import MENU_OPTIONS, MESSAGE_ROWS, Menu, Row, Screen, clip
from bot.present.words.icons import tile_shown
from bot.present.words.names import bare_names, names

WARNINGS = {
    "hasty": N_("That came so soon that it may be a double tap. Throw the {tile}?"),
    "close": N_("**You can close** in this turn. Throw the {tile} all the same?"),
    "wild": N_("That gives up a {tile}, and the next player may take it. Throw it all the same?"),
    "out": N_("**You can go out** in this turn. Throw the {tile} all the same?"),
    "joker": N_("That gives up a {tile}, which can stand for any tile. Throw it all the same?"),
    "meld": N_("The {tile} is part of a ready meld. Throw it all the same?"),
}


def question_screen(panel: Panel, plays: Sequence[Moves]) -> Screen:
    rows: list[Row] = [[panel.back_button()], choice_menu(panel, plays)]
    if panel.sight.arrangement.picks is not None:
        rows += prompt_and_rows(panel)[1][2:]
    elif panel.has_tile_buttons:
        rows += throw_rows(panel, are_live=False)
    return panel.screen(panel.language("That can be played in more than one way. Which do you mean?"), rows)


def choice_menu(panel: Panel, plays: Sequence[Moves]) -> Menu:
    _ = panel.language
    options = play_options(panel.sight.view, plays, bare_names(panel.sight, _), _)
    return Menu(_("Choose how…"), panel.control(TableAction.PLAY, "choice"), options[:MENU_OPTIONS])


def warning_screen(panel: Panel, throw: Throw, warning: str) -> Screen:
    _ = panel.language
    buttons = [panel.back_button(), panel.play_button(_("Throw anyway"), (throw,), "danger")]
    if panel.offers and panel.offers.plays and panel.offers.plays[0].kind == "out":
        buttons.insert(0, panel.play_button(_("Go out"), panel.offers.plays[0].moves, "success"))
    closing = close_buttons(panel) if warning == "close" else []
    rows: list[Row] = [[*closing, *buttons]]
    if panel.has_tile_buttons:
        # The tiles stay, greyed out, so that a second tap on the same place throws nothing.
        best = [button._replace(label=_("Close")) for button in closing] + buttons[:-2]
        rows = [[*buttons[-2:], *best], *throw_rows(panel, are_live=False, marked=throw.tile)]
    return panel.screen(_(WARNINGS[warning], tile=tile_shown(throw.tile, _)), rows)


def hint_screen(panel: Panel, decision: Decision | None) -> Screen:
    _ = panel.language
    if decision is None:
        return panel_screen(panel, _("I found no way to finish this turn. Press Undo."))
    moves = clip("; ".join(moves_words(panel.sight.view, decision.moves, names(panel.sight, _), _)), 500)
    _prompt, rows = prompt_and_rows(panel)
    # An action of its own keeps its id apart from that of another button for the same move.
    follow = panel.play_button(_("Play the hint"), decision.moves, "success")
    follow = follow._replace(control=follow.control._replace(action=TableAction.OBEY))
    if not panel.has_tile_buttons:
        rows = [[follow], *rows] if len(rows) < MESSAGE_ROWS else rows
    else:
        rows[0] = [follow, panel.back_button()]  # Hint is never the first of its row
    return panel.screen(f"💡 **{moves}.** {hint_words(decision.reason, _)}", rows)
