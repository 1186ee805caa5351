"""A player's private panel: the frame that all its screens share."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from bot.advice.closed.nearest import Nearest, nearest_board
from bot.advice.grouping import Grouping, grouping
from bot.advice.offers import Offers, offers
from bot.game.choices import legal_throws
from bot.game.moves import Moves, Throw
from bot.game.tiles import Tiles
from bot.present.controls import Control, TableAction, pack_moves
from bot.present.language import Language
from bot.present.panel.rack import Order, fresh_tiles, fresh_word, in_order, rack_scene
from bot.present.screens import (
    MESSAGE_ROWS,
    ROW_BUTTONS,
    Button,
    Menu,
    Option,
    Picture,
    Row,
    Screen,
    Style,
    lines,
    menu_pages,
    small,
)
from bot.present.table.narration import draft_words, last_turns
from bot.present.table.scene import table_scene
from bot.present.table.screen import claim_button, claim_words, status_words, vote_buttons, vote_words
from bot.present.table.text_form import table_text
from bot.present.words.icons import tile_shown
from bot.present.words.names import bare_names
from bot.table.sight import Sight
from render.panel import draw_panel
from render.scenes import PanelScene


@dataclass(frozen=True)
class Panel:
    """One seat's sight, in that player's language and order."""

    sight: Sight
    order: Order
    language: Language

    @property
    def seat(self) -> int:
        assert self.sight.seat is not None
        return self.sight.seat

    @cached_property
    def grouping(self) -> Grouping | Nearest | None:
        view = self.sight.view
        if not self.sight.setup.assistance:
            return None
        return nearest_board(view.rack, view.rules) if view.rules.is_closed else grouping(view)

    @cached_property
    def offers(self) -> Offers | None:
        setup = self.sight.setup
        return (
            offers(self.sight.view)
            if setup.assistance and self.sight.is_to_move and not setup.rules.is_closed
            else None
        )

    @property
    def groups(self) -> list[Tiles]:
        """The rack as its picture has it."""
        if self.order is Order.GROUPS and self.grouping is not None:
            return [*self.grouping.ready, *self.grouping.almost, self.grouping.loose]
        return [in_order(self.sight.view.rack, self.order)]

    def control(self, action: TableAction, detail: str = "") -> Control:
        return Control(action, self.sight.table_id, self.sight.revision, detail)

    def button(self, label: str, action: TableAction, detail: str = "", style: Style = "secondary") -> Button:
        return Button(label, self.control(action, detail), style)

    def play_button(self, label: str, moves: Moves, style: Style = "secondary") -> Button:
        room = 100 - len(str(self.control(TableAction.PLAY, "?")))
        return self.button(label, TableAction.PLAY, pack_moves(moves, room), style)

    def back_button(self) -> Button:
        return self.button(self.language("Back"), TableAction.RACK)

    def hint_button(self) -> list[Button]:
        return [self.button(self.language("Hint"), TableAction.HINT)] if self.sight.gives_hints else []

    def button_row(self, *buttons: Button) -> list[Button]:
        """One row, ending in More. Sort is the first to give way."""
        orders = [order for order in Order if order is not Order.GROUPS or self.sight.setup.assistance]
        current = orders.index(self.order) if self.order in orders else 0
        sort = self.button(self.language("Sort"), TableAction.SORT, orders[(current + 1) % len(orders)])
        return [*(*buttons, sort)[: ROW_BUTTONS - 1], self.button(self.language("More"), TableAction.MORE)]

    def menus(self, action: TableAction, name: str, title: str, options: Sequence[Option]) -> list[Menu]:
        pages = menu_pages(options)
        return [
            Menu(menu_title(title, page, len(pages)), self.control(action, f"{name}{number}"), page)
            for number, page in enumerate(pages)
        ]

    def throw_menus(self) -> list[Menu]:
        """The loose tiles come first, as the likeliest throws."""
        view, _ = self.sight.view, self.language
        fresh, legal = fresh_tiles(view), legal_throws(view)
        options = [
            Option(tile_shown(tile, _), pack_moves((Throw(tile),)), fresh_word(view, _) if tile in fresh else "")
            for tile in dict.fromkeys(tile for group in reversed(self.groups) for tile in group)
            if Throw(tile) in legal
        ]
        return self.menus(TableAction.THROW, "", _("Throw a tile"), options)

    def drawn_words(self) -> str:
        drawn, _ = self.sight.view.progress.drawn, self.language
        return _("You drew **{tile}**.", tile=tile_shown(drawn, _)) if drawn and not self.sight.draft else ""

    def screen(self, prompt: str | None, rows: Sequence[Row], note: str | None = None) -> Screen:
        """The note comes last, where a phone still shows it above the picture."""
        sight, _ = self.sight, self.language
        text = lines(
            small([] if sight.draft else last_turns(sight, len(sight.players) - sight.is_to_move, _)),
            claim_words(sight, _) or vote_words(sight, _),
            status_words(sight, _),
            draft_words(sight, _) if sight.draft else None,
            f"⚠️ {note}" if note else prompt,
        )
        if (voting := claim_button(sight, _) or vote_buttons(sight, _)) and len(rows) < MESSAGE_ROWS:
            rows = [*rows, voting]
        rack = rack_scene(sight.view, self.order, self.grouping, _, marks_pairs=sight.is_pairing)
        scene = PanelScene(table_scene(sight, _), rack)
        alt = " ".join(table_text(sight, bare_names(sight, _), self.order, _))
        return Screen(text, rows, Picture("rack.png", partial(draw_panel, scene), alt, is_quick=True))


def menu_title(title: str, page: Sequence[Option], pages: int) -> str:
    return f"{title}…" if pages == 1 else f"{title}: {page[0].label} … {page[-1].label}"
