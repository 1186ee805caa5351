"""The pictures as text, for alt text and for those who would rather read."""

from collections.abc import Sequence

from bot.present.language import Language
from bot.present.words.tiles import figure, meld_words, points_words, tile_count, tile_words, tiles_words
from bot.table.arranging import Order, in_order
from bot.table.sight import Sight


def table_text(sight: Sight, who: Sequence[str], order: Order, _: Language) -> list[str]:
    """What matters most comes first, since alt text is cut short."""
    view = sight.view
    told = []
    if sight.seat is not None:
        own = sight.arrangement.groups if sight.arrangement.is_shown else ()
        groups = (f"({tiles_words(group, _)})" if len(group) > 1 else tiles_words(group, _) for group in own)
        rack = ", ".join(groups) or tiles_words(in_order(view.rack, order), _)
        told.append(_("Your rack: {tiles}.", tiles=rack or _("empty")))
    told.append(_("Stock: {tiles}. Atu: {atu}.", tiles=tile_count(len(view.stock), _), atu=tile_words(view.atu, _)))
    if view.is_doubled:
        told.append(_("Scores are doubled."))
    for seat, name in enumerate(who):
        melds = [
            f"({number}) {meld_words(meld, _) if meld.is_run else tiles_words(meld.tiles, _)}"
            for number, meld in enumerate(view.melds, 1)
            if meld.owner == seat
        ]
        facts = [tile_count(len(view.racks[seat]), _)]
        facts += [_("{points} put down", points=points_words(view.laid[seat], _))] if view.laid[seat] else []
        facts += [_("total {points}", points=figure(sight.match.totals[seat]))] if sight.match.sheets else []
        holding = f"{name}{' 👑' * sight.players[seat].crown}: {', '.join(facts)}"
        told.append("; ".join([holding, *(melds or ([] if view.rules.is_closed else [_("not opened")]))]) + ".")
    told.append(_("Discards, newest first: {tiles}.", tiles=tiles_words(reversed(view.row), _) or _("none")))
    return told
