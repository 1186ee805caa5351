"""Picking tiles from menus, and then where they go."""

from collections.abc import Sequence

from bot.game.melds import HIGH_ACE
from bot.game.moves import Moves
from bot.game.tiles import Tiles
from bot.present.controls import TableAction, pack_tiles
from bot.present.panel.building import building_prompt_and_rows
from bot.present.panel.frame import Panel, menu_title
from bot.present.panel.questions import choice_menu
from bot.present.screens import Menu, Option, Row, Screen, menu_pages
from bot.present.words.icons import tile_shown
from bot.present.words.tiles import tiles_words
from bot.table.taps import pickable


def pick_screen(panel: Panel, picked: Tiles = (), plays: Sequence[Moves] = (), note: str | None = None) -> Screen:
    _ = panel.language
    pages = menu_pages(pickable(panel.tiles))
    rows: list[Row] = []
    unclaimed = list(picked)
    for number, page in enumerate(pages):
        options, elsewhere = [], list(picked)
        for index, tile in enumerate(page):
            if chosen := tile in unclaimed:
                unclaimed.remove(tile)
                elsewhere.remove(tile)
            options.append(Option(tile_shown(tile, _), f"{pack_tiles((tile,))}{index}", chosen=chosen))
        # Each menu remembers what is picked in the others, since a click tells only its own values.
        control = panel.control(TableAction.PICK, f"{number}{pack_tiles(tuple(elsewhere))}")
        title = menu_title(_("Pick tiles"), options, len(pages))
        rows.append(Menu(title, control, options, fewest=0, most=min(len(options), HIGH_ACE)))
    if plays:
        rows.append(choice_menu(panel, plays))
        prompt = _("Picked: {tiles}. Choose where they go.", tiles=tiles_words(picked, _))
    else:
        prompt = _("Pick the tiles of one new meld, tiles to add to melds, or one to buy a joker with.")
    if panel.sight.draft and not picked and len(pages) == 1:
        # After a meld it stays open, above the rest of the turn's controls.
        prompt, building = building_prompt_and_rows(panel)
        return panel.screen(prompt, [*building[:-2], *rows, *building[-2:]], note)
    return panel.screen(prompt, [*rows, [panel.back_button()]], note)
