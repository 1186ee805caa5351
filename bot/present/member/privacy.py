"""The screens of `/remi privacy`."""

import gzip
import json
from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from bot.present.confirmation import confirmation
from bot.present.controls import Control
from bot.present.language import Language
from bot.present.screens import Button, Document, Screen, lines, small
from bot.present.words.names import inert

KEPT_DAYS = 30  # a server's data, after the bot is removed
NAMES_LISTED = 5
LARGEST_FILE = 8 * 2**20  # of Discord's 10 MiB


class PrivacyAction(StrEnum):
    """The values are on old messages: add to them, never change them."""

    SHOW = "privacy"
    EXPORT = "privacyexport"
    DELETE = "privacydelete"
    CONFIRM = "privacyconfirm"


class Holdings(NamedTuple):
    names: Sequence[str]
    tables: int
    results: int
    tournaments: int
    reasons: int
    mirrors: int
    predictions: int
    puzzles: int
    setups: int
    pings: int
    calls: int
    bans: int
    bans_given: int
    series: int
    has_preferences: bool
    is_playing: bool


def holdings_screen(held: Holdings, _: Language) -> Screen:
    notes = small(
        [
            _("Chat is never stored."),
            _("A server's data is deleted {days} days after I am removed from it.", days=KEPT_DAYS),
        ]
    )
    if not (items := [f"- {item}" for item in _items(held, _)]):
        return Screen(lines(_("I store nothing about you."), notes))
    buttons = [
        Button(_("Export"), Control(PrivacyAction.EXPORT)),
        Button(_("Delete…"), Control(PrivacyAction.DELETE), "danger"),
    ]
    return Screen(lines(_("**What I store with your Discord id**, in all servers"), *items, notes), [buttons])


def _items(held: Holdings, _: Language) -> Iterator[str]:
    if held.names:
        listed = ", ".join(map(inert, held.names[:NAMES_LISTED])) + ", …" * (len(held.names) > NAMES_LISTED)
        yield _("Your name: {names}", names=listed)
    counts = (
        (_("Tables, with your moves"), held.tables),
        (_("Ranked results and ratings"), held.results),
        (_("Tournaments"), held.tournaments),
        (_("Reasons for changed results"), held.reasons),
        (_("Mirrors that you started"), held.mirrors),
        (_("Picks of a winner"), held.predictions),
        (_("Tries at the daily puzzle"), held.puzzles),
        (_("Bans that you gave, with their reasons"), held.bans_given),
        (_("Servers that ban you from remi, with why and until when"), held.bans),
        (_("Saved set-ups"), held.setups),
        (_("Channels in which you asked to be pinged"), held.pings),
        (_("Open tables that you were called to, or have left"), held.calls),
        (_("Series that ping you"), held.series),
    )
    yield from (f"{what}: **{count}**" for what, count in counts if count)
    if held.has_preferences:
        yield _("Your choice of language and rack order")


def warning_screen(held: Holdings, _: Language) -> Screen:
    playing = _("- **You leave your tables and tournaments now**, and can't go back. A ranked match counts as lost.")
    text = lines(
        _("**Delete your data in all servers?** This can't be undone."),
        playing if held.is_playing else None,
        _("- Your id, name, choices and what you wrote are erased. You lose your ratings and titles."),
        _("- Your tries at the daily puzzle are erased, and with them your streak.") if held.puzzles else None,
        _("- Your matches stay without your name, so the others keep their results."),
        _kept_for_ban(_) if held.bans else None,
        _("- Messages already posted in channels stay. A moderator can delete them."),
    )
    delete, back = Control(PrivacyAction.CONFIRM), Control(PrivacyAction.SHOW)
    return confirmation(text, Button(_("Delete my data"), delete), Button(_("Back"), back))


def _kept_for_ban(_: Language) -> str:
    return _(
        "- **A ban stays.** Until it ends, I keep your id with its reason and dates, and your results off the boards."
    )


def deleted_screen(is_done: bool, _: Language, is_banned: bool = False) -> Screen:
    if is_done and is_banned:
        return Screen(lines(_("Your data is deleted, except for this:"), _kept_for_ban(_)))
    if is_done:
        return Screen(_("Your data is deleted. If you play again, you start afresh."))
    return Screen(_("Your data is being deleted. Look at `/remi privacy` again in a few minutes."))


def export_screen(dossier: Mapping[str, object], _: Language) -> Screen:
    name, content = "remi-data.json", json.dumps(dossier, ensure_ascii=False, indent=1).encode(errors="replace")
    if len(content) > LARGEST_FILE:
        name, content = f"{name}.gz", gzip.compress(content, compresslevel=6)
    words = _("What I store about you. A hand is in it once it has been scored.")
    return Screen(words, attachment=Document(name, content, _("Your data")))
