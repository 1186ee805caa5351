"""The panel in closed remi: get a tile, then throw or close."""

from bot.game.choices import legal_closes
from bot.game.effects import apply
from bot.game.moves import Close, Draw, Take
from bot.game.referee import is_legal
from bot.game.scoring import score_sheet
from bot.present.controls import TableAction, pack_moves
from bot.present.panel.frame import Panel
from bot.present.panel.tile_buttons import throw_rows
from bot.present.screens import ROW_BUTTONS, Button, Option, Row, lines, small
from bot.present.words.boards import board_name
from bot.present.words.icons import tile_shown


def closed_prompt_and_rows(panel: Panel) -> tuple[str, list[Row]]:
    return _throwing(panel) if panel.sight.view.progress.got_tile else _getting(panel)


def close_buttons(panel: Panel) -> list[Button]:
    """The best close, if there is one and the table allows telling."""
    view, _ = panel.sight.view, panel.language
    buttons = []
    for close in legal_closes(view)[:1] if panel.sight.setup.assistance else ():
        score = score_sheet(apply(view, view.mover, close))[view.mover]
        facts = {"board": board_name(score.board, _), "points": score.points}
        label = (
            _("Close on the joker: {board}, {points}", **facts)
            if close.tile.is_joker
            else _("Close: {board}, {points}", **facts)
        )
        buttons.append(panel.play_button(label, (close,), "success"))
    return buttons


def _getting(panel: Panel) -> tuple[str, list[Row]]:
    view, _ = panel.sight.view, panel.language
    buttons, prompt = [panel.play_button(_("Draw"), (Draw(),), "primary")], _("Draw a tile.")
    if is_legal(view, panel.seat, Take()):
        top = tile_shown(view.row[-1], _)
        buttons.append(panel.take_button())
        closes = panel.sight.setup.assistance and legal_closes(apply(view, panel.seat, Take()))
        prompt = _("**You can close** with the {tile}.", tile=top) if closes else _("Draw, or take the top discard.")
    tiles = throw_rows(panel, are_live=False) if panel.has_tile_buttons else []
    return prompt, [panel.button_row(*buttons, *panel.hint_button()), *tiles]


def _throwing(panel: Panel) -> tuple[str, list[Row]]:
    sight, _ = panel.sight, panel.language
    closing = close_buttons(panel)
    menus: list[Row] = []
    if not sight.setup.assistance:
        options = [Option(tile_shown(tile, _), pack_moves((Close(tile),))) for tile in dict.fromkeys(panel.tiles)]
        menus += panel.menus(TableAction.PLAY, "close", _("Close, throwing"), options)
    undo = [panel.button(_("Undo"), TableAction.UNDO)] if sight.draft else []
    # Closing is final, so it stands last, where no button that leads here does.
    if not panel.has_tile_buttons:
        rows = [*panel.throw_menus(), *menus]
        step = _("You start: throw a tile.") if sight.view.turn == 0 else _("Now throw a tile.")
        rows.append([*panel.button_row(*undo, *panel.hint_button(), room=ROW_BUTTONS - len(closing)), *closing])
    else:
        actions = panel.button_row(*panel.arrange_button(), *(undo or panel.hint_button()), room=4 - len(closing))
        rows = [[*actions, *(button._replace(label=_("Close")) for button in closing)], *menus, *throw_rows(panel)]
        step = _("You start: tap a tile to throw it.") if sight.view.turn == 0 else _("Tap a tile to throw it.")
    step = _("**You can close.**") if closing else step
    told = f"{panel.drawn_words()} {step}".strip()
    return lines(told, small(button.label for button in closing if panel.has_tile_buttons)), rows
