"""The panel while tiles are being picked, to be grouped, moved or put down. No tap here throws a tile."""

from bot.game.moves import Draw
from bot.present.controls import TableAction
from bot.present.panel.frame import MOST_TILE_BUTTONS, UNDO, Panel, menu_title
from bot.present.panel.taps import LAY_PICKS, pack_picks
from bot.present.panel.tile_buttons import tile_rows
from bot.present.screens import Button, Menu, Option, Row, lines, menu_pages, small
from bot.present.words.icons import tile_brief, tile_face, tile_shown
from bot.table.arrangement import Pick
from bot.table.arranging import Verb, numbered

ARROWS = {Verb.FIRST: "⏮️", Verb.LEFT: "◀️", Verb.RIGHT: "▶️", Verb.LAST: "⏭️"}
TILE_MENUS = 3


def arranging_prompt_and_rows(panel: Panel) -> tuple[str, list[Row]]:
    """Its buttons don't depend on what is picked, since a tap may come before the last one has been answered."""
    sight, _ = panel.sight, panel.language
    picks = sight.arrangement.picks or ()
    actions = [
        panel.button(_("Done"), TableAction.ARRANGE, Verb.DONE),
        panel.button(_("Group"), TableAction.ARRANGE, Verb.GROUP),
        panel.button(_("Split"), TableAction.ARRANGE, Verb.SPLIT),
    ]
    if sight.is_to_move and not sight.view.progress.got_tile:
        actions.append(panel.play_button(_("Draw"), (Draw(),), "primary"))
    elif panel.may_lay:
        actions.append(panel.button(_("Lay"), TableAction.ARRANGE, LAY_PICKS, "success"))
    arrows = [panel.button("", TableAction.ARRANGE, verb)._replace(emoji=arrow) for verb, arrow in ARROWS.items()]
    if sight.draft and sight.is_to_move:
        arrows.append(panel.button("", TableAction.UNDO)._replace(emoji=UNDO))
    if picks:
        prompt = _("✋ Picked: {tiles}", tiles=", ".join(tile_brief(pick.tile, _) for pick in picks))
    elif panel.may_lay:
        prompt = _("✋ **Pick tiles** to lay or group. Done goes back to throwing.")
    else:
        prompt = _("✋ **Pick tiles** to group, split or move.")
    tip = small([_("Split and the arrows act on a picked tile's whole group.")]) if not sight.draft else None
    return lines(tip, prompt), [actions, arrows, *_tile_rows(panel, picks)]


def _tile_rows(panel: Panel, picks: tuple[Pick, ...]) -> list[Row]:
    rack, _ = [pick for group in numbered(panel.groups) for pick in group], panel.language
    if not panel.prefers_menus and len(rack) <= MOST_TILE_BUTTONS:
        return tile_rows(panel, [_tile_button(panel, pick, pick in picks) for pick in rack])
    pages, menus = menu_pages(rack), list[Row]()
    for page in pages[:TILE_MENUS]:
        options = [Option(tile_shown(pick.tile, _), pack_picks([pick]), chosen=pick in picks) for pick in page]
        control = panel.control(TableAction.ARRANGE, f"{Verb.PICK} {pack_picks(page)}.menu")
        menus.append(Menu(menu_title(_("Pick tiles"), options, len(pages)), control, options, 0, len(options)))
    return menus


def _tile_button(panel: Panel, pick: Pick, is_picked: bool) -> Button:
    detail = f"{Verb.UNPICK if is_picked else Verb.PICK} {pack_picks([pick])}"
    return panel.button(tile_face(pick.tile), TableAction.ARRANGE, detail, "success" if is_picked else "primary")
