"""A member's tables, those that wait for them first."""

from collections.abc import Sequence

from bot.present.language import Language
from bot.present.screens import Screen, countdown, lines
from bot.present.words.names import names
from bot.table.sight import Sight

LISTED = 12


def games_screen(seats: Sequence[tuple[int, Sight]], _: Language) -> Screen:
    """`seats` are each table's channel and the member's sight of it."""
    if not seats:
        return Screen(_("You have no seat at any table. `/remi new` opens one, and `/remi practice` starts at once."))
    ordered = sorted(seats, key=lambda seat: (not _is_awaited(seat[1]), seat[1].deadline or 0))
    listed = [f"- <#{channel}> · {_state_words(sight, _)}" for channel, sight in ordered[:LISTED]]
    more = len(seats) - LISTED
    return Screen(lines(_("**Your tables**"), *listed, _("…and {count} more.", count=more) if more > 0 else None))


def _is_awaited(sight: Sight) -> bool:
    return sight.is_to_move or ((sight.is_pairing or sight.is_break) and sight.seat not in sight.ready)


def _state_words(sight: Sight, _: Language) -> str:
    if _is_awaited(sight) and not sight.has_clock:
        return _("**Your turn**, with no clock")
    if sight.is_to_move:
        return _("**Your turn**, ends {when}", when=countdown(sight.deadline))
    if _is_awaited(sight):
        return _("**Waiting for you**, until {when}", when=countdown(sight.deadline))
    if sight.mover is not None:
        return _("{name} to play", name=names(sight, _)[sight.mover])
    return _("paused") if sight.paused else _("not started") if sight.hand is None else _("waiting for the others")
