"""Picking tiles from the rack, and then where they go."""

from collections.abc import Sequence

from bot.game.melds import HIGH_ACE
from bot.game.moves import Moves
from bot.game.tiles import ACE, Tile, Tiles
from bot.present.controls import TableAction, pack_tiles, unpack_tiles
from bot.present.panel.frame import Panel, menu_title
from bot.present.panel.questions import choice_menu
from bot.present.screens import Menu, Option, Row, Screen, menu_pages
from bot.present.words.icons import tile_shown
from bot.present.words.tiles import tiles_words


def pick_screen(panel: Panel, picked: Tiles = (), plays: Sequence[Moves] = (), note: str | None = None) -> Screen:
    _ = panel.language
    pages = tile_pages([tile for group in panel.groups for tile in group])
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
        prompt = _("Pick the tiles of one new meld, or a tile to add to a meld or to buy a joker with.")
    return panel.screen(prompt, [*rows, [panel.back_button()]], note)


def tile_pages(rack: Sequence[Tile]) -> list[Sequence[Tile]]:
    """Only aces and jokers can be in one meld twice, so other pairs are listed once."""
    tiles: list[Tile] = []
    for tile in rack:
        if tile not in tiles or tile.is_joker or tile.number == ACE:
            tiles.append(tile)
    return menu_pages(tiles)


def picked_tiles(detail: str, values: Sequence[str]) -> Tiles:
    return unpack_tiles(detail[1:] + "".join(value[:1] for value in values))
