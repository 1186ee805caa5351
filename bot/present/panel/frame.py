"""A player's private panel: the frame that all its screens share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial

from bot.advice.closed.nearest import Nearest
from bot.advice.grouping import Grouping
from bot.advice.offers import Offers, offers
from bot.game.choices import legal_throws
from bot.game.moves import Moves, PullAtu, Take, Throw
from bot.game.referee import is_legal
from bot.game.tiles import Tiles
from bot.present.controls import Control, TableAction, pack_moves, unpack_moves
from bot.present.language import Language
from bot.present.panel.rack import fresh_tiles, fresh_word, rack_scene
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
from bot.present.table.screen import status_words
from bot.present.table.text_form import table_text
from bot.present.table.votes import claim_button, claim_words, vote_buttons, vote_words
from bot.present.words.icons import tile_face, tile_shown, without_icons
from bot.present.words.names import bare_names
from bot.table.arrangement import Groups
from bot.table.arranging import Order, Verb, found_groups, shown_groups
from bot.table.sight import Sight
from bot.table.turns import LATE_SECONDS
from render.panel import draw_panel
from render.scenes import PanelScene

MOST_TILE_BUTTONS = 3 * ROW_BUTTONS
WORDED_BUTTONS = 4  # more would wrap on a phone
ROW_LETTERS = 23  # and so might four with more letters than this
MOST_LETTERS = 24  # with more they do
UNDO, REFRESH, SORT = "↩️", "🔄", "🔢"


@dataclass(frozen=True)
class Panel:
    """One seat's sight, in that player's language and order."""

    sight: Sight
    order: Order
    language: Language
    prefers_menus: bool = field(default=False, kw_only=True)
    is_late: bool = field(default=False, kw_only=True)  # their turn is about to end

    @property
    def seat(self) -> int:
        assert self.sight.seat is not None
        return self.sight.seat

    @cached_property
    def grouping(self) -> Grouping | Nearest | None:
        return found_groups(self.sight.view) if self.sight.setup.assistance else None

    @cached_property
    def offers(self) -> Offers | None:
        setup = self.sight.setup
        return (
            offers(self.sight.view)
            if setup.assistance and self.sight.is_to_move and not setup.rules.is_closed
            else None
        )

    @cached_property
    def groups(self) -> Groups:
        """The rack as its picture has it."""
        return shown_groups(self.sight.view, self.sight.arrangement, self.order, self.grouping)

    @property
    def tiles(self) -> Tiles:
        return sum(self.groups, ())

    @property
    def has_tile_buttons(self) -> bool:
        return not self.prefers_menus and len(set(self.sight.view.rack)) <= MOST_TILE_BUTTONS

    @property
    def may_arrange(self) -> bool:
        return not self.sight.view.ended and not self.sight.ended

    @property
    def may_lay(self) -> bool:
        view = self.sight.view
        return self.sight.is_to_move and view.progress.got_tile and not view.is_first_turn and not view.rules.is_closed

    def control(self, action: TableAction, detail: str = "") -> Control:
        return Control(action, self.sight.table_id, self.sight.revision, detail)

    def button(self, label: str, action: TableAction, detail: str = "", style: Style = "secondary") -> Button:
        return Button(label, self.control(action, detail), style)

    def play_button(self, label: str, moves: Moves, style: Style = "secondary") -> Button:
        return self.packed_button(label, pack_moves(moves), "", style)

    def packed_button(self, label: str, packed: str, tag: str, style: Style) -> Button:
        tag = tag and f".{tag}"
        room = 100 - len(str(self.control(TableAction.PLAY, f"?{tag}")))
        return self.button(label, TableAction.PLAY, pack_moves(unpack_moves(packed), room) + tag, style)

    def back_button(self) -> Button:
        return self.button(self.language("Back"), TableAction.RACK)

    def hint_button(self) -> list[Button]:
        return [self.button(self.language("Hint"), TableAction.HINT)] if self.sight.gives_hints else []

    def take_button(self, take: Take | None = None) -> Button:
        take, _ = take or Take(), self.language
        tile = self.sight.view.row[-take.depth]
        shown = tile_face(tile) if self.has_tile_buttons else tile_shown(tile, _)
        return self.play_button(_("Take {tile}", tile=shown), (take,))

    def atu_button(self) -> list[Button]:
        offers = self.offers
        works = offers.pulls_atu if offers and offers.exact else is_legal(self.sight.view, self.seat, PullAtu())
        return [self.play_button(self.language("Atu"), (PullAtu(),))] if works else []

    def arrange_button(self) -> list[Button]:
        return [self.button(self.language("Arrange"), TableAction.ARRANGE, Verb.OPEN)] if self.may_arrange else []

    def sort_buttons(self) -> list[Button]:
        """Sort sets an arrangement aside, so the way back stands beside it."""
        _, arrangement = self.language, self.sight.arrangement
        orders = [order for order in Order if order is not Order.GROUPS or self.sight.setup.assistance]
        current = orders.index(self.order) if self.order in orders else 0
        sort = self.button(_("Sort"), TableAction.SORT, orders[(current + (not arrangement.is_shown)) % len(orders)])
        return [sort, self.button(_("Unsort"), TableAction.ARRANGE, Verb.UNSORT)][: 1 + arrangement.is_set_aside]

    def more_button(self) -> Button:
        return self.button(self.language("More"), TableAction.MORE)

    def button_row(self, *buttons: Button, room: int = 0) -> list[Button]:
        """One row, ending in More. Arrange and Sort give way, since More has them too."""
        room = room or (ROW_BUTTONS if self.prefers_menus else WORDED_BUTTONS)
        arrange, sort = self.arrange_button(), self.sort_buttons()
        offered = dict.fromkeys((*buttons, *sort, *arrange) if self.prefers_menus else (*buttons, *arrange, *sort))
        return [*list(offered)[: room - 1], self.more_button()]

    def menus(self, action: TableAction, name: str, title: str, options: Sequence[Option]) -> list[Menu]:
        pages = menu_pages(options)
        return [
            Menu(menu_title(title, page, len(pages)), self.control(action, f"{name}{number}"), page)
            for number, page in enumerate(pages)
        ]

    def throw_menus(self) -> list[Menu]:
        """The loose tiles come first, as the likeliest throws."""
        view, _ = self.sight.view, self.language
        loose = [group[0] for group in self.groups if len(group) == 1]
        fresh, legal = fresh_tiles(view), legal_throws(view)
        options = [
            Option(tile_shown(tile, _), pack_moves((Throw(tile),)), fresh_word(view, _) if tile in fresh else "")
            for tile in dict.fromkeys((*loose, *(tile for group in reversed(self.groups) for tile in group)))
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
            _("⏰ **Hurry: about {seconds} seconds left.**", seconds=LATE_SECONDS) if self.is_late else None,
            draft_words(sight, _) if sight.draft else None,
            f"⚠️ {note}" if note else prompt,
        )
        if (voting := claim_button(sight, _) or vote_buttons(sight, _)) and len(rows) < MESSAGE_ROWS:
            rows = [*rows, voting]
        rows = rows if self.prefers_menus else [_narrowed(row, _) for row in rows]
        own = self.groups if sight.arrangement.is_shown else ()
        rack = rack_scene(sight.view, self.order, self.grouping, _, sight.is_pairing, own)
        scene = PanelScene(table_scene(sight, _), rack)
        alt = " ".join(table_text(sight, bare_names(sight, _), self.order, _))
        return Screen(text, rows, Picture("rack.png", partial(draw_panel, scene), alt, is_quick=True, scene=scene))


def _narrowed(row: Row, _: Language) -> Row:
    """Where the words would wrap, Undo and Refresh are arrows; and where that isn't enough, Sort is a sign too."""
    if not isinstance(row, list) or _letters(row) <= ROW_LETTERS:
        return row
    row = _signed(row, UNDO, lambda b: b.control.action == TableAction.UNDO or b.control.detail == Verb.UNSORT)
    row = _signed(row, REFRESH, lambda b: b.label == _("Refresh"))
    return _signed(row, SORT, lambda b: b.control.action == TableAction.SORT) if _letters(row) > MOST_LETTERS else row


def _letters(row: list[Button]) -> int:
    return sum(len(without_icons(button.label)) for button in row)


def _signed(row: list[Button], sign: str, is_meant: Callable[[Button], bool]) -> list[Button]:
    return [button._replace(label="", emoji=sign) if is_meant(button) else button for button in row]


def menu_title(title: str, page: Sequence[Option], pages: int) -> str:
    return f"{title}…" if pages == 1 else f"{title}: {page[0].label} … {page[-1].label}"
