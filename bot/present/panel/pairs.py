"""The panel in the pairs phase."""

import re

from bot.declines import Declined, Why
from bot.game.moves import Redeal
from bot.game.referee import is_legal
from bot.game.tiles import Tile, by_colour, pairs_in, tile_class
from bot.present.confirmation import AskAction
from bot.present.controls import Control, TableAction, pack_tiles, unpack_tiles
from bot.present.language import N_
from bot.present.panel.frame import WORDED_BUTTONS, Panel
from bot.present.screens import MENU_OPTIONS, Button, Menu, Option, Row, lines
from bot.present.words.icons import tile_shown
from bot.present.words.names import bare_names, names
from bot.table.pairs import Deed
from bot.table.sight import SeenOffer

CLASS_WORDS = {"low": N_("a 2–9"), "high": N_("a 10–13"), "ace": N_("an ace"), "joker": N_("a joker")}


def write_deed(deed: Deed) -> str:
    tile = pack_tiles((deed.tile,) if deed.tile else ())
    return f"{deed.verb} {tile} {'' if deed.other is None else deed.other} {deed.shown}".strip()


def read_deed(text: str) -> Deed:
    found = re.fullmatch(r"([a-z]+)(?: (.)(?: ([0-3]) ([a-z]+))?)?", text)
    if found is None:
        raise Declined(Why.UNKNOWN_CONTROL)
    tile = unpack_tiles(found[2])[0] if found[2] else None
    return Deed(found[1], tile, int(found[3]) if found[3] else None, found[4] or "")


def pairs_prompt_and_rows(panel: Panel) -> tuple[str, list[Row]]:
    sight, _ = panel.sight, panel.language
    offers, rules = sight.offers or (), sight.setup.rules
    held = sorted(pairs_in(sight.view.rack), key=by_colour) if rules.has_swaps else []
    own = next((offer.tile for offer in offers if offer.seat == panel.seat and offer.to is None), None)
    others = [offer for offer in offers if offer.seat != panel.seat]
    accepts = [_swap(panel, "accept", own, offer) for offer in others if offer.to is not None and own]
    answers = [
        _swap(panel, "answer", tile, offer)
        for offer in others
        if offer.to is None
        for tile in held
        if rules.may_swap(tile_class(tile), offer.shown)
    ]
    offerings = [Option(tile_shown(tile, _), write_deed(Deed("offer", tile))) for tile in held if tile != own]
    if own is not None:
        offerings.append(Option(_("Withdraw my offer"), write_deed(Deed("offer"))))
    menus = (_("Accept a swap…"), accepts), (_("Answer an offer…"), answers), (_("Offer one of a pair…"), offerings)
    rows: list[Row] = [
        Menu(title, panel.control(TableAction.PAIRS, str(number)), options[:MENU_OPTIONS])
        for number, (title, options) in enumerate(menus)
        if options
    ]
    buttons: list[Button] = []
    if accepts:
        buttons.append(panel.button(_("No swap"), TableAction.PAIRS, "keep"))
    elif panel.seat not in sight.ready:
        buttons.append(panel.button(_("Ready"), TableAction.PAIRS, "ready", "success"))
    # Never first in its row, where its confirmation comes.
    redeal = (
        [Button(_("Redeal"), Control(AskAction.REDEAL, sight.table_id, sight.revision))]
        if is_legal(sight.view, panel.seat, Redeal())
        else []
    )
    *row, more = panel.button_row(*buttons, room=0 if panel.prefers_menus else WORDED_BUTTONS - len(redeal))
    if accepts:
        step = _("Play waits for you: accept the swap, or press No swap.")
    elif panel.seat in sight.ready:
        step = _("You are ready. Waiting for the others.")
    elif not rules.has_swaps:
        step = (
            _("Call a redeal if you like, or press Ready.") if redeal else _("A redeal takes three pairs. Press Ready.")
        )
    elif held and rules.pairs == "same_class":
        step = _("Swap one of a pair for a tile of the same kind if you like, then press Ready.")
    else:
        step = _("Swap one of a pair if you like, then press Ready.") if held else _("You hold no pair. Press Ready.")
    told = [_offer_words(panel, offer) for offer in offers if held]
    return lines(*told, step), [*rows, [*row, *redeal, more]]


def _swap(panel: Panel, verb: str, tile: Tile, offer: SeenOffer) -> Option:
    _ = panel.language
    label = _("Give {tile} for {other}", tile=tile_shown(tile, _), other=_(CLASS_WORDS[offer.shown]))
    name = bare_names(panel.sight, _)[offer.seat]
    return Option(label, write_deed(Deed(verb, tile, offer.seat, offer.shown)), _("from {name}", name=name))


def _offer_words(panel: Panel, offer: SeenOffer) -> str:
    who, _ = names(panel.sight, panel.language), panel.language
    if offer.tile is None:
        facts = {"name": who[offer.seat], "other": _(CLASS_WORDS[offer.shown])}
        return (
            _("{name} offers {other}.", **facts) if offer.to is None else _("**{name} answers with {other}.**", **facts)
        )
    if offer.to is None:
        return _(
            "You offer {tile}. The others see only {shown}.",
            tile=tile_shown(offer.tile, _),
            shown=_(CLASS_WORDS[offer.shown]),
        )
    return _("You answered {name} with {tile}.", name=who[offer.to], tile=tile_shown(offer.tile, _))
