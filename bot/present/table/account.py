"""The one account of how a match came out, which its result, its mirrors, its replay and the history all give."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.present.language import Language
from bot.table.sight import Sight
from bot.table.state import Halt

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉", 4: "4️⃣"}
NO_MEDAL = "🏳️"  # for a forfeit


class Placed(NamedTuple):
    seat: int
    place: int
    total: int
    note: str  # why the place may not go by the total


def placed(sight: Sight, _: Language, brief: bool = False) -> list[Placed]:
    """The best first."""

    def note(seat: int) -> str:
        if sight.players[seat].left and (seat in sight.forfeits or not sight.is_corrected):
            return _("removed") if sight.players[seat].member_id in sight.removed else _("left")
        if seat not in sight.forfeits:
            return ""
        if sight.fixture and seat in sight.fixture.lost_on_time:
            return _("out of time")
        return _("forfeit") if brief else _("absent for most turns")

    seats = sorted(range(len(sight.players)), key=sight.places.__getitem__)
    return [Placed(seat, sight.places[seat], sight.totals[seat], note(seat)) for seat in seats]


def has_winner(sight: Sight) -> bool:
    somebody_stayed = len(sight.forfeits) < len(sight.players)
    return somebody_stayed and not sight.is_void and (sight.ended is Halt.FINISHED or sight.is_corrected)


def in_a_line(sight: Sight, who: Sequence[str], totals: Sequence[str], _: Language, crowned: bool = True) -> str:
    """`who` and `totals` are by seat, marked up as their place needs."""
    told = []
    for seat, place, _total, note in placed(sight, _, brief=True):
        medal = MEDALS[1] if crowned and place == 1 and seat not in sight.forfeits and has_winner(sight) else ""
        told.append(" ".join(filter(None, (medal, who[seat], totals[seat], note and f"({note})"))))
    return " · ".join(told)


def standing(sight: Sight, _: Language) -> list[str]:
    """A few words for each thing that there is to say about whether it counted."""
    told = [_("Ranked match {number}", number=sight.table_id)] if sight.outcome else []
    if sight.is_void:
        told.append(_("voided"))
    elif sight.is_corrected:
        told.append(_("corrected"))
    elif sight.outcome and not sight.outcome.gains:
        told.append(_("over the daily limit"))
    elif sight.ended and sight.ended is not Halt.FINISHED:
        told.append(_("ended early"))
    elif sight.setup.play_off:
        told.append(_("play-off"))
    return told
