"""The panel's main screen: what a player can do now, while waiting, getting a tile, or building and throwing."""

from bot.game.choices import legal_takes
from bot.game.moves import Draw, Take, Throw
from bot.present.controls import TableAction
from bot.present.panel.arranging import arranging_prompt_and_rows
from bot.present.panel.building import building_prompt_and_rows
from bot.present.panel.closed import closed_prompt_and_rows
from bot.present.panel.frame import Panel
from bot.present.panel.pairs import pairs_prompt_and_rows
from bot.present.panel.plays import take_option
from bot.present.panel.tile_buttons import throw_rows
from bot.present.replay.buttons import look_back_buttons
from bot.present.screens import Row, Screen, lines
from bot.present.table.screen import resume_button
from bot.present.table.sheets import next_button, waiting_words
from bot.present.words.icons import tile_shown
from bot.present.words.names import bare_names
from bot.present.words.tiles import points_words


def panel_screen(panel: Panel, note: str | None = None) -> Screen:
    return panel.screen(*prompt_and_rows(panel), note)


def prompt_and_rows(panel: Panel) -> tuple[str | None, list[Row]]:
    sight = panel.sight
    if sight.arrangement.picks is not None and panel.may_arrange:
        return arranging_prompt_and_rows(panel)
    if sight.is_pairing and not sight.players[panel.seat].is_away:
        return pairs_prompt_and_rows(panel)
    if not sight.is_to_move or sight.players[panel.seat].is_away:
        return _waiting(panel)
    if sight.setup.rules.is_closed:
        return closed_prompt_and_rows(panel)
    return building_prompt_and_rows(panel) if sight.view.progress.got_tile else _getting(panel)


def _waiting(panel: Panel) -> tuple[str | None, list[Row]]:
    sight, _ = panel.sight, panel.language
    may_go_stale = sight.setup.is_slow or sight.paused  # a panel can be edited for only a quarter of an hour
    refresh = [panel.button(_("Refresh"), TableAction.RACK)] if may_go_stale or panel.prefers_menus else []
    buttons = panel.button_row(*resume_button(sight, _), *refresh)
    prompt = _time_out_words(panel)
    if sight.view.ended:
        prompt = _("You scored {points}.", points=points_words(sight.match.sheets[-1][panel.seat].points, _))
    if sight.is_break and panel.seat in sight.ready:
        prompt = lines(prompt, waiting_words(sight, _))
    elif sight.is_break:
        buttons = panel.button_row(next_button(sight, _))
    elif sight.players[panel.seat].is_away and not sight.paused and not sight.ended:
        prompt = _("You missed two turns, so your seat is being played for you.")
        buttons = [panel.button(_("I'm back"), TableAction.RACK, style="success")]
    rows: list[Row] = [] if sight.ended else [buttons]
    if sight.view.ended:
        rows.append(look_back_buttons(sight.table_id, sight.hand_number, _))
    return prompt, rows


def _time_out_words(panel: Panel) -> str | None:
    throws = [step for step in panel.sight.view.history if step.seat == panel.seat and isinstance(step.move, Throw)]
    is_back = not panel.sight.players[panel.seat].missed
    if is_back or not throws or panel.sight.stand_ins.get(throws[-1].turn) != "clock":
        return None
    return panel.language(
        "⏰ Your time ran out, so the clock finished your turn. It keeps a draft only if it is legal."
    )


def _getting(panel: Panel) -> tuple[str, list[Row]]:
    view, offers, _ = panel.sight.view, panel.offers, panel.language
    offered = {offer.take: offer for offer in offers.takes} if offers else {}
    # A search that was cut short may have missed a take that works.
    takes = list(offered) if offers and offers.exact else legal_takes(view)
    who = bare_names(panel.sight, _)
    options = [take_option(view, take, offered.get(take), who, _) for take in takes]
    buttons = [panel.play_button(_("Draw"), (Draw(),), "primary")]
    if Take(1) in takes:
        buttons.append(panel.take_button())
    menus = panel.menus(TableAction.PLAY, "take", _("Take from the row"), options if takes != [Take(1)] else [])
    actions = panel.button_row(*buttons, *panel.atu_button(), *panel.hint_button())
    rows: list[Row] = [*menus, actions]
    if panel.has_tile_buttons:
        rows = [actions, *menus, *(throw_rows(panel, are_live=False) if len(menus) < 2 else ())]
    if any(offer.goes_out for offer in offered.values()) or (offers and offers.pulls_atu):
        return _("**You can go out** without drawing."), rows
    if any(offer.opens for offer in offered.values()):
        return _("You can open with the {tile}, or draw.", tile=tile_shown(view.row[-1], _)), rows
    return _("Draw, or take from the row.") if takes else _("Draw a tile."), rows
