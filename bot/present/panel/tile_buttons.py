"""The rack as buttons, in its own order."""

from bot.game.choices import legal_throws
from bot.game.moves import Throw
from bot.game.tiles import Tile
from bot.present.controls import TableAction, pack_moves
from bot.present.panel.frame import MOST_TILE_BUTTONS, Panel
from bot.present.screens import ROW_BUTTONS, Button, Row
from bot.present.words.icons import tile_face

TO_COME = "+"


def throw_rows(panel: Panel, are_live: bool = True, marked: Tile | None = None) -> list[Row]:
    """Each throws its tile. Before the draw they are greyed out."""
    view, tiles = panel.sight.view, panel.tiles
    legal = legal_throws(view) if are_live else []
    buttons = []
    for place, tile in enumerate(tiles if len(tiles) <= MOST_TILE_BUTTONS else dict.fromkeys(tiles)):
        button = panel.button(tile_face(tile), TableAction.THROW, f"{pack_moves((Throw(tile),))}.{place}")
        style = button.style if tile != marked else "danger"
        buttons.append(button._replace(style=style, is_disabled=Throw(tile) not in legal))
    return tile_rows(panel, buttons)


def tile_rows(panel: Panel, buttons: list[Button]) -> list[Row]:
    """The rows keep their number through a turn, so that none moves under a thumb that taps twice.

    For that, the tile still to be drawn has a greyed-out place, and so have those that were put down.
    """
    progress = panel.sight.view.progress
    gone = [tile_face(tile) for tile in progress.placed] if progress.got_tile else [TO_COME]
    for place, label in enumerate(gone if panel.sight.is_to_move else (), len(buttons)):
        buttons.append(panel.button(label, TableAction.THROW, f".{place}")._replace(is_disabled=True))
    shown = min(len(buttons), MOST_TILE_BUTTONS)
    return [buttons[first : first + ROW_BUTTONS] for first in range(0, shown, ROW_BUTTONS)]
