"""A player's private panel: the frame that all its screens share."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from bot.advice.grouping import Grouping, grouping
from bot.advice.offers import Offers, offers
from bot.game.moves import Moves
from bot.game.tiles import Tiles
from bot.present.board import status_words, vote_buttons, vote_words
from bot.present.controls import Action, Control, pack_moves
from bot.present.language import Language
from bot.present.names import bare_names
from bot.present.narration import draft_words, last_turns
from bot.present.rack import Order, in_order, rack_scene
from bot.present.screens import (
    MESSAGE_ROWS,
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
from bot.present.table_scene import table_scene
from bot.present.text_form import table_text
from bot.table.sight import Sight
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
    def grouping(self) -> Grouping | None:
        return grouping(self.sight.view) if self.sight.setup.assistance else None

    @cached_property
    def offers(self) -> Offers | None:
        return offers(self.sight.view) if self.sight.setup.assistance and self.sight.is_to_move else None

    @property
    def groups(self) -> list[Tiles]:
        """The rack as its picture has it."""
        if self.order is Order.GROUPS and self.grouping is not None:
            return [*self.grouping.ready, *self.grouping.almost, self.grouping.loose]
        return [in_order(self.sight.view.rack, self.order)]

    def control(self, action: Action, detail: str = "") -> Control:
        return Control(action, self.sight.table_id, self.sight.revision, detail)

    def button(self, label: str, action: Action, detail: str = "", style: Style = "secondary") -> Button:
        return Button(label, self.control(action, detail), style)

    def play_button(self, label: str, moves: Moves, style: Style = "secondary") -> Button:
        room = 100 - len(str(self.control(Action.PLAY, "?")))
        return self.button(label, Action.PLAY, pack_moves(moves, room), style)

    def back_button(self) -> Button:
        return self.button(self.language("Back"), Action.RACK)

    def menus(self, action: Action, name: str, title: str, options: Sequence[Option]) -> list[Menu]:
        pages = menu_pages(options)
        return [
            Menu(menu_title(title, page, len(pages)), self.control(action, f"{name}{number}"), page)
            for number, page in enumerate(pages)
        ]

    def screen(self, prompt: str | None, rows: Sequence[Row], note: str | None = None) -> Screen:
        """The note comes last, where a phone still shows it above the picture."""
        sight, _ = self.sight, self.language
        text = lines(
            small([] if sight.draft else last_turns(sight, len(sight.players) - sight.is_to_move, _)),
            vote_words(sight, _),
            status_words(sight, _),
            _("So far, seen only by you: {deeds}.", deeds=draft_words(sight, _)) if sight.draft else None,
            f"⚠️ {note}" if note else prompt,
        )
        if (voting := vote_buttons(sight, _)) and len(rows) < MESSAGE_ROWS:
            rows = [*rows, voting]
        scene = PanelScene(table_scene(sight, _), rack_scene(sight.view, self.order, self.grouping, _))
        return Screen(text, rows, Picture(scene, " ".join(table_text(sight, bare_names(sight, _), self.order, _))))


def menu_title(title: str, page: Sequence[Option], pages: int) -> str:
    return f"{title}…" if pages == 1 else f"{title}: {page[0].label} … {page[-1].label}"
