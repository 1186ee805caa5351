"""A page of earlier matches, and the way into their replays."""

from collections.abc import Sequence

from bot.present.controls import Control
from bot.present.language import Language
from bot.present.replay.buttons import Mark, ReplayAction
from bot.present.rulebook import PRESET_NAMES
from bot.present.screens import Button, Menu, Option, Row, Screen, lines, small
from bot.present.table.account import in_a_line, standing
from bot.present.words.names import bare_names, names
from bot.present.words.tiles import figure
from bot.table.sight import Sight
from data.history import PastMatch

_NAME_ROOM = 13


def history_screen(
    matches: Sequence[tuple[PastMatch, Sight]], player: int | None, is_newest: bool, older: int | None, _: Language
) -> Screen:
    """`player` is whose matches these are, if one was named; the next page lies below the id `older`."""
    if player is None:
        told = [_("**Your matches, and this channel's**")]
    else:
        mention = f"<@{player}>"
        told = [_("**Matches of {mention}**", mention=mention)]
    options = []
    for number, (match, sight) in enumerate(matches, 1):
        totals, about = [figure(total) for total in sight.totals], " · ".join((_about(match, _), *standing(sight, _)))
        told.append(f"**{number}.** " + in_a_line(sight, names(sight, _, _NAME_ROOM), [f"**{t}**" for t in totals], _))
        at = match.ended_at or match.opened_at
        told.append(small([f"<t:{at}:t> <t:{at}:d> · {about} · <#{match.channel_id}>"]))
        label = f"{number}. " + in_a_line(sight, bare_names(sight, _, _NAME_ROOM), totals, _, crowned=False)
        options.append(Option(label, str(Mark(match.id, 1)), about))
    if not matches:
        told.append(_("I found no finished hand that you can see."))
    pages = [] if is_newest else [(_("Newest"), 0)]
    pages += [(_("Older"), older)] if older else []
    rows: list[Row] = [Menu(_("Replay a match…"), Control(ReplayAction.REPLAY), options)] if options else []
    if pages:
        rows.append(
            [Button(label, Control(ReplayAction.HISTORY, detail=f"{player or 0}.{below}")) for label, below in pages]
        )
    return Screen(lines(*told), rows)


def _about(match: PastMatch, _: Language) -> str:
    if match.ended_at is None:
        hands = _.ngettext("{count} hand so far", "{count} hands so far", match.hands)
    else:
        hands = _.ngettext("{count} hand", "{count} hands", match.hands)
    return f"{_(PRESET_NAMES[match.preset])} · {hands}"
