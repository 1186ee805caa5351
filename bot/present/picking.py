"""Picking tiles from the rack, and then where they go."""

from collections.abc import Sequence

from bot.game.hand import View
from bot.game.melds import HIGH_ACE
from bot.game.moves import Moves
from bot.game.tiles import ACE, Tile, Tiles
from bot.present.controls import Action, pack_tiles, unpack_tiles
from bot.present.panel import Panel, choice_menu, menu_title
from bot.present.rack import Order, in_order
from bot.present.screens import Menu, Option, Row, Screen, menu_pages
from bot.present.words import tile_words, tiles_words


def pick_screen(panel: Panel, picked: Tiles = (), plays: Sequence[Moves] = (), note: str | None = None) -> Screen:
    _ = panel.language
    pages = tile_pages(panel.sight.view, panel.order)
    rows: list[Row] = []
    unclaimed = list(picked)
    for number, page in enumerate(pages):
        options, elsewhere = [], list(picked)
        for index, tile in enumerate(page):
            if chosen := tile in unclaimed:
                unclaimed.remove(tile)
                elsewhere.remove(tile)
            options.append(Option(tile_words(tile, _), f"{pack_tiles((tile,))}{index}", chosen=chosen))
        # Each menu remembers what is picked in the others, since a click tells only its own values.
        control = panel.control(Action.PICK, f"{number}{pack_tiles(tuple(elsewhere))}")
        title = menu_title(_("Pick tiles"), options, len(pages))
        rows.append(Menu(title, control, options, fewest=0, most=min(len(options), HIGH_ACE)))
    if plays:
        rows.append(choice_menu(panel, plays))
        prompt = _("Picked: {tiles}. Choose where they go.", tiles=tiles_words(picked, _))
    else:
        prompt = _("Pick the tiles of one new meld, or a tile to add to a meld or to buy a joker with.")
    return panel.screen(prompt, [*rows, [panel.button(_("Back"), Action.RACK)]], note)


def tile_pages(view: View, order: Order) -> list[Sequence[Tile]]:
    """Only aces and jokers can be in one meld twice, so other pairs are listed once."""
    tiles: list[Tile] = []
    for tile in in_order(view.rack, order):
        if tile not in tiles or tile.is_joker or tile.number == ACE:
            tiles.append(tile)
    return menu_pages(tiles)


def picked_tiles(detail: str, values: Sequence[str]) -> Tiles:
    return unpack_tiles(detail[1:] + "".join(value[:1] for value in values))
