"""Picking the winner: a mirror's buttons, how the crowd leans, and who called it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, StrEnum, unique

from bot.present.controls import Control
from bot.present.language import N_, Language
from bot.present.screens import Button, Screen, lines, small
from bot.present.table.account import has_winner
from bot.present.tournaments.terms import name_list
from bot.present.words.names import bare_names, inert, names, player_name
from bot.table.predicting import counts_in_season, first_seats, turns_to_pick
from bot.table.sight import Sight
from data.predictions import Pick

_NAME_LENGTH = 12
_CALLERS_ROOM = 400  # characters


class CrowdAction(StrEnum):
    """The values are on old messages: add to them, never change them."""

    PICK = "watchpick"
    CALLERS = "watchcallers"


@unique
class CrowdWhy(Enum):
    OWN_MATCH = N_("You play in this match, so you can't pick its winner.")
    TOO_LATE = N_("Picks for this match have closed.")
    PICK_STANDS = N_("Picks for this match have closed. Yours stays **{name}**.")
    NOBODY_TO_CALL = N_("To call the crowd, a tournament needs a `role` to ping and a final to watch.")


def with_crowd(mirror: Screen, sight: Sight, picks: Sequence[Pick], _: Language) -> Screen:
    if sight.ended and picks:
        season = sight.outcome.season if sight.outcome and counts_in_season(sight) else None
        board = [[callers_button(_("Best predictors"), season)]] if season else []
        return replace(mirror, text=lines(mirror.text, _verdict(sight, picks, _)), rows=[*mirror.rows, *board])
    if not turns_to_pick(sight):
        return replace(mirror, text=lines(mirror.text, _lean(sight, picks, _)))
    buttons = [
        Button(name, Control(CrowdAction.PICK, sight.table_id, detail=str(seat)), "primary")
        for seat, name in enumerate(bare_names(sight, _, _NAME_LENGTH))
    ]
    text = lines(mirror.text, _lean(sight, picks, _), _invitation(sight, bool(picks), _))
    return replace(mirror, text=text, rows=[buttons, *mirror.rows])


def picked_screen(sight: Sight, seat: int, picks: Sequence[Pick], _: Language) -> Screen:
    """The mirror waits for its next turn, so this is where a pick is seen at once."""
    notes = [_("Until picks close, another name changes yours.")]
    if not sight.is_ranked or sight.setup.play_off:
        notes.append(_("Calls on this match don't count for the season."))
    picked = _("You picked **{name}** to win.", name=names(sight, _)[seat])
    return Screen(lines(picked, _lean(sight, picks, _), small(notes)), [[callers_button(_("Best predictors"))]])


def callers_button(label: str, season: int = 0, page: int = 0) -> Button:
    """Season 0 is the latest."""
    return Button(label, Control(CrowdAction.CALLERS, season, detail=str(page)))


def _invitation(sight: Sight, has_picks: bool, _: Language) -> str:
    words = _.ngettext(
        "**Who wins?** Tap a name within {count} turn.",
        "**Who wins?** Tap a name within {count} turns.",
        turns_to_pick(sight),
    )
    return words if has_picks else f"🔮 {words}"


def _lean(sight: Sight, picks: Sequence[Pick], _: Language) -> str | None:
    """In counts, since a share would be taken for a player's chances."""
    who, votes = names(sight, _, _NAME_LENGTH), Counter(sorted(pick.seat for pick in picks))
    told = " · ".join(f"{who[seat]} **{count}**" for seat, count in votes.most_common())
    return _("🔮 The crowd picks: {picks}", picks=told) if picks else None


def _verdict(sight: Sight, picks: Sequence[Pick], _: Language) -> str:
    if not has_winner(sight):
        return _("🔮 With no winner, the crowd's picks don't count.")
    first = first_seats(sight)
    right = [inert(player_name(pick.label, _)) for pick in picks if pick.seat in first]
    if not right:
        return _("🔮 Nobody in the crowd called it.")
    named = name_list(right, _CALLERS_ROOM, _)
    called = _("🔮 **Called it** ({right} of {count}): {names}", right=len(right), count=len(picks), names=named)
    note = [] if counts_in_season(sight) else [_("Calls on this match don't count for the season.")]
    return lines(called, small(note))
