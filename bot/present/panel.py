"""A player's private panel: the table, their rack, and what they can do now."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.game.choices import legal_takes, legal_throws
from bot.game.duties import check_duties
from bot.game.moves import Draw, Moves, PullAtu, Take, Throw
from bot.game.referee import is_legal
from bot.game.refusals import Refused
from bot.present.board import resume_button, status_words
from bot.present.controls import Action, Control, pack_moves
from bot.present.language import Language
from bot.present.names import bare_names, names
from bot.present.narration import draft_words, last_turns
from bot.present.plays import play_options, take_option
from bot.present.rack import Order, fresh_tiles, in_order, rack_scene
from bot.present.refusals import refusal_words
from bot.present.screens import Button, Menu, Option, Picture, Row, Screen, Style, lines, menu_pages, small
from bot.present.sheets import next_button, waiting_words
from bot.present.table_scene import table_scene
from bot.present.text_form import table_text
from bot.present.words import points_words, tile_words
from bot.table.sight import Sight
from render.scenes import PanelScene


@dataclass(frozen=True, slots=True)
class Panel:
    """One seat's sight, in that player's language and order."""

    sight: Sight
    order: Order
    language: Language

    @property
    def seat(self) -> int:
        assert self.sight.seat is not None
        return self.sight.seat

    def control(self, action: Action, detail: str = "") -> Control:
        return Control(action, self.sight.table_id, self.sight.revision, detail)

    def button(self, label: str, action: Action, detail: str = "", style: Style = "secondary") -> Button:
        return Button(label, self.control(action, detail), style)

    def screen(self, prompt: str | None, rows: Sequence[Row], note: str | None = None) -> Screen:
        """The note comes last, where a phone still shows it above the picture."""
        sight, _ = self.sight, self.language
        text = lines(
            small([] if sight.draft else last_turns(sight, len(sight.players) - sight.is_to_move, _)),
            status_words(sight, _),
            _("So far, seen only by you: {deeds}.", deeds=draft_words(sight, _)) if sight.draft else None,
            f"⚠️ {note}" if note else prompt,
        )
        scene = PanelScene(table_scene(sight, _), rack_scene(sight.view, self.order, _))
        return Screen(text, rows, Picture(scene, " ".join(table_text(sight, bare_names(sight, _), self.order, _))))


def panel_screen(panel: Panel, note: str | None = None) -> Screen:
    sight = panel.sight
    if not sight.is_to_move or sight.players[panel.seat].is_away:
        prompt, rows = _waiting(panel)
    else:
        prompt, rows = _building(panel) if sight.view.progress.got_tile else _getting(panel)
    return panel.screen(prompt, rows, note)


def question_screen(panel: Panel, plays: Sequence[Moves]) -> Screen:
    _ = panel.language
    rows: list[Row] = [choice_menu(panel, plays), [panel.button(_("Back"), Action.RACK)]]
    return panel.screen(_("That can be played in more than one way. Which do you mean?"), rows)


def choice_menu(panel: Panel, plays: Sequence[Moves]) -> Menu:
    _ = panel.language
    options = play_options(panel.sight.view, plays, bare_names(panel.sight, _), _)
    return Menu(_("Choose how…"), panel.control(Action.PLAY, "choice"), menu_pages(options)[0])


def _waiting(panel: Panel) -> tuple[str | None, list[Row]]:
    sight, _ = panel.sight, panel.language
    buttons = [*resume_button(sight, _), _sort_button(panel), panel.button(_("Refresh"), Action.RACK), _more(panel)]
    prompt = None
    if sight.view.ended:
        prompt = _("You scored {points}.", points=points_words(sight.match.sheets[-1][panel.seat].points, _))
    if sight.is_break and panel.seat in sight.ready:
        prompt = lines(prompt, waiting_words(sight, _))
    elif sight.is_break:
        buttons = [next_button(sight, _), _more(panel)]
    elif sight.players[panel.seat].is_away and not sight.paused and not sight.ended:
        prompt = _("You missed two turns, so the clock is playing for you.")
        buttons = [panel.button(_("I'm back"), Action.RACK, style="success")]
    return prompt, [] if sight.ended else [buttons]


def _getting(panel: Panel) -> tuple[str, list[Row]]:
    view, _ = panel.sight.view, panel.language
    takes = legal_takes(view)
    buttons = [panel.button(_("Draw"), Action.PLAY, pack_moves((Draw(),)), "primary")]
    rows: list[Row] = []
    if Take(1) in takes:
        label = _("Take {tile}", tile=tile_words(view.row[-1], _))
        buttons.append(panel.button(label, Action.PLAY, pack_moves((Take(1),))))
    if len(takes) > 1:
        rows += _menus(panel, "take", _("Take from the row"), [take_option(view, take, _) for take in takes])
    rows.append([*buttons, *_atu_button(panel), _sort_button(panel), _more(panel)])
    return _("Draw, or take from the row.") if takes else _("Draw a tile."), rows


def _building(panel: Panel) -> tuple[str, list[Row]]:
    sight, _ = panel.sight, panel.language
    view = sight.view
    fresh, legal = fresh_tiles(view), legal_throws(view)
    throws = [
        Option(tile_words(tile, _), pack_moves((Throw(tile),)), _("new") if tile in fresh else "")
        for tile in dict.fromkeys(in_order(view.rack, panel.order))
        if Throw(tile) in legal
    ]
    buttons = []
    if not view.is_first_turn:
        buttons += [panel.button(_("Pick tiles"), Action.PICK, style="primary"), *_atu_button(panel)]
    drafting = [panel.button(_("Undo"), Action.UNDO), panel.button(_("Reset"), Action.RESET)] if sight.draft else []
    rows: list[Row] = [*_menus(panel, "throw", _("Throw a tile"), throws)]
    always = [_sort_button(panel), _more(panel)]
    rows += [buttons + drafting, always] if drafting else [buttons + always]
    return _building_prompt(panel), rows


def _building_prompt(panel: Panel) -> str:
    view, _ = panel.sight.view, panel.language
    try:
        check_duties(view)
    except Refused as owed:
        return refusal_words(owed, names(panel.sight, _), _)
    if len(view.rack) == 1:
        return _("Throw your last tile to go out.")
    if view.turn == 0:
        return _("You start: throw a tile.")
    drawn = view.progress.drawn
    if drawn is None or panel.sight.draft:
        return _("Build on, or throw a tile to end your turn.")
    if view.is_first_turn:
        return _("You drew **{tile}**. Now throw a tile.", tile=tile_words(drawn, _))
    return _("You drew **{tile}**. Build if you can, then throw.", tile=tile_words(drawn, _))


def _menus(panel: Panel, name: str, title: str, options: Sequence[Option]) -> list[Menu]:
    pages = menu_pages(options)
    return [
        Menu(menu_title(title, page, len(pages)), panel.control(Action.PLAY, f"{name}{number}"), page)
        for number, page in enumerate(pages)
    ]


def menu_title(title: str, page: Sequence[Option], pages: int) -> str:
    return f"{title}…" if pages == 1 else f"{title}: {page[0].label} … {page[-1].label}"


def _atu_button(panel: Panel) -> list[Button]:
    legal = is_legal(panel.sight.view, panel.seat, PullAtu())
    return [panel.button(panel.language("Atu"), Action.PLAY, pack_moves((PullAtu(),)))] if legal else []


def _sort_button(panel: Panel) -> Button:
    orders = list(Order)
    return panel.button(panel.language("Sort"), Action.SORT, orders[(orders.index(panel.order) + 1) % len(orders)])


def _more(panel: Panel) -> Button:
    return panel.button(panel.language("More"), Action.MORE)
