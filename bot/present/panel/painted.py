"""A player's panel with its picture already made, which a worker process can send back."""

from dataclasses import replace

from bot.present.language import language
from bot.present.panel.frame import Panel
from bot.present.panel.turn import panel_screen
from bot.present.screens import Document, Picture, Screen
from bot.table.arranging import Order
from bot.table.sight import Sight


def painted_panel(sight: Sight, order: Order, locale: str, prefers_menus: bool = False) -> Screen:
    screen = panel_screen(Panel(sight, order, language(locale), prefers_menus=prefers_menus))
    picture = screen.attachment
    if not isinstance(picture, Picture):
        return screen
    return replace(screen, attachment=Document(picture.name, picture.paint(), picture.alt))
