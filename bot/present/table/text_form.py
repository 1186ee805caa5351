"""The pictures as text, for alt text and for those who would rather read."""

from collections.abc import Sequence

from bot.present.language import Language
from bot.present.panel.rack import Order, in_order
from bot.present.words.tiles import meld_words, points_words, tile_count, tile_words, tiles_words
from bot.table.sight import Sight


def table_text(sight: Sight, who: Sequence[str], order: Order, _: Language) -> list[str]:
    """What matters most comes first, since alt text is cut short."""
    view = sight.view
    told = []
    if sight.seat is not None:
        told.append(_("Your rack: {tiles}.", tiles=tiles_words(in_order(view.rack, order), _) or _("empty")))
    told.append(_("Stock: {tiles}. Atu: {atu}.", tiles=tile_count(len(view.stock), _), atu=tile_words(view.atu, _)))
    if view.is_doubled:
        told.append(_("Scores are doubled."))
    for seat, name in enumerate(who):
        melds = [
            f"({number}) {meld_words(meld, _) if meld.is_run else tiles_words(meld.tiles, _)}"
            for number, meld in enumerate(view.melds, 1)
            if meld.owner == seat
        ]
        holding = f"{name}: {tile_count(len(view.racks[seat]), _)}, {points_words(sight.match.totals[seat], _)}"
        told.append("; ".join([holding, *(melds or ([] if view.rules.is_closed else [_("not opened")]))]) + ".")
    told.append(_("Discards, newest first: {tiles}.", tiles=tiles_words(reversed(view.row), _) or _("none")))
    return told
