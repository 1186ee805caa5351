"""Finding a game: the lobbies of other channels, and asking to be pinged."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.present.controls import Control
from bot.present.language import Language
from bot.present.lobby.controls import LobbyAction
from bot.present.lobby.screen import notify_button, terms_words
from bot.present.screens import Button, Row, Screen, clip, lines, small
from bot.present.words.names import bare_names, names, one_line
from bot.table.night import BEDTIME, MORNING
from bot.table.sight import Sight
from bot.table.state import Table

MOST_LISTED = 4  # a row each, and one is left for opening a table
REST_MINUTES = 60  # between a member's pings, however many lobbies open


class Found(NamedTuple):
    sight: Sight
    channel_id: int
    channel_name: str


def no_table_screen(found: Sequence[Found], not_here: str | None, _: Language) -> Screen:
    """`not_here` says why no table can be opened in this channel, if none can."""
    if found:
        listed = lobbies_screen(_("There is no table in this channel, but these are waiting for players:"), found, _)
    else:
        listed = Screen(_("There is no table in this channel, and I see no open lobby for you in this server."))
    own = [Button(_("Open a table here"), Control(LobbyAction.OPEN), "primary"), notify_button(_)]
    return Screen(lines(listed.text, not_here), [*listed.rows, *([] if not_here else [own])])


def lobbies_screen(headline: str, found: Sequence[Found], _: Language, own_lobby: int | None = None) -> Screen:
    rows: list[Row] = [[_sit_button(one, own_lobby, _)] for one in found if one.sight.seat is None]
    note = small([_("If you join one while you are alone in yours, yours closes.")]) if own_lobby else None
    return Screen(lines(headline, *(_entry(one, _) for one in found), note), rows)


def seated_words(table: Table, member_id: int, channel_id: int, _: Language) -> str:
    """`channel_id` is where they are reading."""
    if table.playing(member_id) is None:
        return _("You take over from a computer at the next deal, if there is one, and I'll ping you then.")
    if table.channel_id == channel_id:
        return _("You have a seat. Your rack will appear here at the deal.")
    return _("You have a seat in {channel}. Go there to play.", channel=f"<#{table.channel_id}>")


def notify_screen(is_on: bool, channel_id: int, _: Language) -> Screen:
    channel, back = f"<#{channel_id}>", Control(LobbyAction.NOTIFY, detail=str(int(not is_on)))
    if not is_on:
        return Screen(_("🔕 I won't ping you for games in {channel}.", channel=channel), [[Button(_("Ping me"), back)]])
    limits = _(
        "At most once in {minutes} minutes, not from {bedtime} to {morning} server time, nor while you play.",
        minutes=REST_MINUTES,
        bedtime=f"{BEDTIME:%H:%M}",
        morning=f"{MORNING:%H:%M}",
    )
    text = _("🔔 I'll ping you when somebody wants a game in {channel}.", channel=channel)
    return Screen(lines(text, small([limits])), [[Button(_("Stop pinging me"), back)]])


def _entry(found: Found, _: Language) -> str:
    sight, facts = found.sight, [terms_words(found.sight, _)]
    if count := len(sight.setup.rules.house_options()):
        facts.append(_.ngettext("{count} house rule", "{count} house rules", count))
    facts += [] if sight.seat is None else [_("you have a seat")]
    return lines(f"<#{found.channel_id}> {', '.join(names(sight, _, 32))}", small([" · ".join(facts)]))


def _sit_button(found: Found, own_lobby: int | None, _: Language) -> Button:
    facts = {"name": bare_names(found.sight, _, 14)[0], "channel": clip(one_line(found.channel_name), 20)}
    control = Control(LobbyAction.SIT, found.sight.table_id, detail=str(own_lobby or ""))
    return Button(_("Join {name} in {channel}", **facts), control, "success")
