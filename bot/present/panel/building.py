"""The panel once a tile is got: build, and then throw."""

from bot.game.duties import check_duties
from bot.game.melds import Meld
from bot.game.moves import PullAtu, Throw
from bot.game.refusals import Refused
from bot.present.controls import TableAction, pack_moves
from bot.present.panel.frame import Panel
from bot.present.panel.plays import found_options, play_options
from bot.present.panel.tile_buttons import throw_rows
from bot.present.screens import MENU_OPTIONS, Button, Menu, Option, Row, clip
from bot.present.words.names import bare_names, inert, names
from bot.present.words.refusals import refusal_words
from bot.present.words.tiles import melds_words
from bot.table.arranging import Verb, own_lays

FOUND = "found"
PROMPT_LENGTH = 90


def building_prompt_and_rows(panel: Panel) -> tuple[str, list[Row]]:
    sight, _ = panel.sight, panel.language
    plays = panel.offers.plays if panel.offers else ()
    found, own = found_options(sight.view, plays, bare_names(sight, _), _), _own_options(panel)
    undo = [panel.button(_("Undo"), TableAction.UNDO)] if sight.draft else []
    if not panel.has_tile_buttons:
        title = f"{found[0].label}…" if plays and plays[0].kind in ("out", "open") else _("Put tiles down…")
        pick = [panel.button(_("Pick tiles"), TableAction.PICK), *panel.atu_button()] if panel.may_lay else []
        reset = [panel.button(_("Reset"), TableAction.RESET)] if sight.draft else []
        buttons = panel.button_row(*pick, *undo, *reset, *panel.hint_button())
        return _prompt(panel), [*_menu(panel, title, [*found[:1], *own, *found[1:]]), *panel.throw_menus(), buttons]

    goes_out = bool(plays) and isinstance(plays[0].moves[-1], Throw)
    best = (found or own)[:1]
    third = (undo or ([] if goes_out else panel.atu_button()) or panel.hint_button())[:1]
    if goes_out:
        # It is final, so it stands where no button that leads here does.
        actions = [
            *panel.button_row(*panel.arrange_button(), *third, room=3),
            _best_button(panel, _("Go out"), best[0]),
        ]
    else:
        opens = bool(plays) and plays[0].kind == "open" and not sight.view.new_melds
        first = [_best_button(panel, _("Open") if opens else _("Lay"), option) for option in best]
        if not first and panel.may_lay and not (panel.offers and panel.offers.exact):
            first = [panel.button(_("Lay…"), TableAction.ARRANGE, f"{Verb.OPEN}.lay")]
        actions = panel.button_row(*first, *panel.arrange_button(), *third)
    atu = [Option(_("Pull the atu"), pack_moves((PullAtu(),)))] if undo and panel.atu_button() else []
    others = [option for option in (*own, *found, *atu) if option.value not in [first.value for first in best]]
    title = _("Other ways to play…") if best else _("Put tiles down…")
    menu = _menu(panel, f"{atu[0].label}…" if atu and others == atu else title, others)
    return _prompt(panel, *best), [actions, *menu, *throw_rows(panel)]


def _best_button(panel: Panel, label: str, best: Option) -> Button:
    return panel.packed_button(label, best.value, FOUND, "success")


def _own_options(panel: Panel) -> list[Option]:
    """The player's own groups that are melds: all together, and then each."""
    view, arrangement, _ = panel.sight.view, panel.sight.arrangement, panel.language
    each, together = own_lays(view, arrangement.groups if arrangement.is_shown else ())
    options = [option for lay in each for option in play_options(view, [(lay,)], (), _)]
    if len(together) > 1:
        melds = melds_words((Meld.of(lay.tiles) for lay in together), _)
        options.insert(0, Option(_("Lay all my groups"), pack_moves(tuple(together)), melds))
    return options


def _menu(panel: Panel, title: str, options: list[Option]) -> list[Row]:
    distinct = {option.value: option for option in reversed(options)}
    listed = [distinct[value] for value in dict.fromkeys(option.value for option in options)]
    return [Menu(title, panel.control(TableAction.PLAY, FOUND), listed[:MENU_OPTIONS])] if listed else []


def _prompt(panel: Panel, best: Option | None = None) -> str:
    """A button has room for one word, so the prompt says what the best play is."""
    view, _ = panel.sight.view, panel.language
    kind = panel.offers.plays[0].kind if panel.offers and panel.offers.plays else None
    try:
        check_duties(view)
    except Refused as owed:
        return refusal_words(owed, names(panel.sight, _), _)
    if len(view.rack) == 1 and not view.is_first_turn:
        step = _("Throw your last tile to go out.")
    elif view.turn == 0:
        step = _("You start: tap a tile to throw it.") if panel.has_tile_buttons else _("You start: throw a tile.")
    elif kind == "out":
        step = _("**You can go out.**")
    elif kind == "open" and not view.new_melds:
        step = _("**You can open.**")
    elif view.is_first_turn or (panel.offers and not kind):
        step = _("Tap a tile to throw it.") if panel.has_tile_buttons else _("Now throw a tile.")
    else:
        step = _("Build if you can, then throw.")
    told = f"{panel.drawn_words()} {step}".strip()
    if best is None:
        return told
    # Its worth comes last, and is what a player wants to know: a long list of melds gives way to it.
    label = clip(best.label, max(PROMPT_LENGTH // 2, PROMPT_LENGTH - len(f" · {best.description}")))
    what = " · ".join(filter(None, (label, best.description)))
    return f"{told}\n-# {inert(clip(what, PROMPT_LENGTH))}"
