"""A page of earlier matches, and the way into their replays."""

from collections.abc import Sequence

from bot.present.controls import Control
from bot.present.language import Language
from bot.present.replay.buttons import Mark, ReplayAction
from bot.present.rulebook import PRESET_NAMES
from bot.present.screens import Button, Menu, Option, Row, Screen, clip, lines, small
from bot.present.words.names import inert, one_line, seat_name
from bot.present.words.tiles import figure
from data.history import PastMatch

_NAME_ROOM = 16


def history_screen(
    matches: Sequence[PastMatch], player: int | None, is_newest: bool, older: int | None, _: Language
) -> Screen:
    """`player` is whose matches these are, if one was named; the next page lies below the id `older`."""
    if player is None:
        told = [_("**Your matches, and this channel's**")]
    else:
        mention = f"<@{player}>"
        told = [_("**Matches of {mention}**", mention=mention)]
    options = []
    for number, match in enumerate(matches, 1):
        scores, about = _scores(match, _), _about(match, _)
        told.append(f"**{number}.** " + " · ".join(f"{inert(name)} **{total}**" for name, total in scores))
        told.append(small([f"<t:{match.opened_at}:d> · {about} · <#{match.channel_id}>"]))
        label = f"{number}. " + " · ".join(f"{name} {total}" for name, total in scores)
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


def _scores(match: PastMatch, _: Language) -> list[tuple[str, str]]:
    """The highest total first."""
    seats = sorted(enumerate(match.seats), key=lambda numbered: -numbered[1].total)
    return [(clip(one_line(seat.name), _NAME_ROOM) or seat_name(n, _), figure(seat.total)) for n, seat in seats]


def _about(match: PastMatch, _: Language) -> str:
    if match.ended_at is None:
        hands = _.ngettext("{count} hand so far", "{count} hands so far", match.hands)
    else:
        hands = _.ngettext("{count} hand", "{count} hands", match.hands)
    return f"{_(PRESET_NAMES[match.preset])} · {hands}"
