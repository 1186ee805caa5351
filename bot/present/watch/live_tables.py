"""A server's live tables, for a member who wants to watch one."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from bot.present.controls import Control
from bot.present.language import Language
from bot.present.rulebook import PRESET_NAMES
from bot.present.screens import MENU_OPTIONS, Menu, Option, Screen, lines, small
from bot.present.table.screen import hand_words
from bot.present.watch.mirror import WatchAction
from bot.present.words.names import bare_names, names, one_line
from bot.present.words.tiles import figure
from bot.table.sight import Sight

ROOM = 1700  # characters of a message's 2000


class Live(NamedTuple):
    sight: Sight
    channel_id: int
    channel_name: str
    can_mirror: bool
    watched_in: int  # where spectators are sent
    title: str = ""  # a tournament's table has one


def in_order(tables: Sequence[Live]) -> list[Live]:
    """Matches in play first: a tournament's, and then those with the most people."""

    def dullness(live: Live) -> tuple[bool, bool, bool, int]:
        people = sum(not player.level for player in live.sight.players)
        return live.sight.hand is None, bool(live.sight.paused), not live.title, -people

    return sorted(tables, key=dullness)


def list_screen(tables: Sequence[Live], _: Language) -> Screen:
    if not tables:
        return Screen(_("There is no table to watch just now. `/remi new` opens one."))
    entries = [_entry(live, _) for live in tables]
    fitting = sum(length <= ROOM for length in accumulate(len(entry.encode("utf-16-le")) // 2 + 1 for entry in entries))
    more = len(tables) - fitting
    text = lines(_("**Live tables**"), *entries[:fitting], _("…and {count} more.", count=more) if more else None)
    options = [Option(table_label(live, _), str(live.channel_id)) for live in tables if live.can_mirror]
    menu = Menu(_("Mirror a table in this channel"), Control(WatchAction.TABLE), options[:MENU_OPTIONS])
    return Screen(text, [menu] if options else [])


def table_label(live: Live, _: Language) -> str:
    return " · ".join(filter(None, (", ".join(bare_names(live.sight, _)), one_line(live.channel_name))))


def _entry(live: Live, _: Language) -> str:
    sight, who = live.sight, names(live.sight, _)
    facts = [live.title or _(PRESET_NAMES[sight.setup.rules.preset])]
    if sight.hand is None:
        facts.append(_("not started"))
        players = ", ".join(who)
    else:
        facts.append(hand_words(sight.hand_number, sight.match, _))
        players = " · ".join(f"{name} **{figure(total)}**" for name, total in zip(who, sight.match.totals, strict=True))
    facts += [_("paused")] if sight.paused else []
    facts += [] if sight.setup.mirrors else [_("no spectators")]
    return lines(f"<#{live.watched_in}> {players}", small([" · ".join(facts)]))
