"""What came of a player's offers and answers. It is told until their first throw."""

from bot.game.moves import Swap
from bot.present.language import Language
from bot.present.screens import lines
from bot.present.words.icons import tile_shown
from bot.present.words.names import names
from bot.table.sight import Sight
from bot.table.state import NoSwap


def swap_words(sight: Sight, _: Language) -> str:
    view = sight.hand
    if (
        view is None
        or sight.seat is None
        or sight.ended
        or view.turn > (sight.seat - view.starter) % len(sight.players)
    ):
        return ""
    who, told = names(sight, _), []
    for step in view.history:
        if isinstance(swap := step.move, Swap) and sight.seat in (step.seat, swap.partner):
            gave, got, other = swap.given, swap.received, swap.partner
            if other == sight.seat:
                gave, got, other = got, gave, step.seat
            facts = {"name": who[other], "gave": tile_shown(gave, _), "got": tile_shown(got, _)}
            told.append(_("You gave {name} {gave}, and got **{got}**.", **facts))
    return lines(*told, *(_no_swap_words(no_swap, who, _) for no_swap in sight.no_swaps))


def _no_swap_words(no_swap: NoSwap, who: list[str], _: Language) -> str:
    if no_swap.to is None and no_swap.is_late:
        return _("The time ran out before you accepted an answer, so your offer made no swap.")
    if no_swap.to is None:
        return _("Play began with no swap for your offer.")
    if no_swap.is_late:
        return _("The time ran out before {name} accepted your answer.", name=who[no_swap.to])
    return _("{name} didn't take your answer.", name=who[no_swap.to])
