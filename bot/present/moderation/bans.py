"""Bans and removals in words: for the member, for the moderator, and for the table."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from bot.present.controls import Control
from bot.present.language import Language
from bot.present.moderation.controls import ModerationAction, page_buttons
from bot.present.screens import Button, Menu, Option, Row, Screen, clip, lines, small
from bot.present.seasons.facts import Page
from bot.present.seasons.words import day
from bot.present.words.names import inert, mention, player_name
from bot.table.sight import Sight
from data.bans import Ban

REASON_LENGTH = 150
MOST_DAYS = 3650
PAGE_BANS = 4  # as many as fit a message
_PLACES_LISTED = 8


@dataclass
class Ousted:
    """What a ban took from the member, and what it left them because its moderator plays there. All are channels."""

    tables: list[int] = field(default_factory=list)
    tournaments: list[int] = field(default_factory=list)
    mirrors: list[int] = field(default_factory=list)
    spared: list[int] = field(default_factory=list)


def term_words(ban: Ban, _: Language) -> str:
    return _("until a moderator lifts it") if ban.until is None else _("until {time}", time=f"<t:{ban.until}:f>")


def reason_line(ban: Ban, _: Language) -> str:
    """To follow a sentence."""
    return "\n" + _("Reason: {reason}", reason=inert(ban.reason)) if ban.reason else ""


def banned_screen(ban: Ban, ousted: Ousted, _: Language) -> Screen:
    text = lines(
        _("⛔ {member} is banned from remi {term}.", member=_who(ban, _), term=term_words(ban, _))
        + reason_line(ban, _),
        *_ousted_words(ousted, _),
        small([_("They are off the boards, and are told all this when they try to play. I send no direct messages.")]),
    )
    return Screen(text, [[Button(_("Lift the ban"), Control(ModerationAction.UNBAN, detail=str(ban.member_id)))]])


def lifted_words(ban: Ban, _: Language) -> str:
    return lines(
        _("{member} can play again, and is back on the boards.", member=_who(ban, _)),
        small([_("A seat or an entry that the ban took is theirs to ask for again, if there is still time.")]),
    )


def bans_screen(page: Page[Ban], _: Language, news: str | None = None) -> Screen:
    if not page.total:
        return Screen(lines(news, _("Nobody is banned from remi in this server.")))
    options = [Option(_label(ban, _), str(ban.member_id), ban.reason) for ban in page.items]
    rows: list[Row] = [Menu(_("Lift a ban…"), Control(ModerationAction.UNBAN, revision=page.number), options)]
    rows += filter(None, [page_buttons(Control(ModerationAction.BANS), page, _)])
    heading = _("**Banned from remi:** {count}", count=page.total)
    told = (_ban_words(ban, _) for ban in page.items)
    return Screen(lines(news, heading, *told, small(filter(None, [page.label]))), rows)


def removed_screen(sight: Sight, member: str, moderator: str, had_seat: bool, _: Language) -> Screen:
    """For the table."""
    facts = {"name": inert(player_name(member, _)), "moderator": inert(player_name(moderator, _))}
    if sight.hand is None and not sight.tournament:
        return Screen(_("**{moderator}** removed **{name}** from the lobby, and they can't join it again.", **facts))
    if sight.ended:
        cost = _("The table has closed, as too few players are left.")
    elif not had_seat:
        cost = _("The computer keeps its seat.")
    elif sight.is_ranked:
        cost = _("They place last, and can't come back. The others play on.")
    else:
        cost = _("Their seat is played for them, and they can't come back. The others play on.")
    return Screen(lines(_("**{moderator}** removed **{name}** from the match.", **facts), cost))


def _ousted_words(ousted: Ousted, _: Language) -> Iterator[str]:
    if ousted.tables:
        yield _("- Removed from the table in {channels}.", channels=_channels(ousted.tables))
    if ousted.tournaments:
        yield _("- Taken out of the tournament in {channels}.", channels=_channels(ousted.tournaments))
    if ousted.mirrors:
        yield _("- Their mirror in {channels} has stopped.", channels=_channels(ousted.mirrors))
    if ousted.spared:
        yield _(
            "- **They play on in {channels}**, because you play there too. Another moderator's ban takes them out.",
            channels=_channels(ousted.spared),
        )


def _ban_words(ban: Ban, _: Language) -> str:
    given = _("Banned by {name} on {day}", name=inert(player_name(ban.moderator, _)), day=day(ban.since))
    return lines(f"{_who(ban, _)} · {term_words(ban, _)}", small(filter(None, [reason_line(ban, _).strip(), given])))


def _who(ban: Ban, _: Language) -> str:
    """A phone shows the mention of somebody whom it hasn't seen lately as an unknown user, so the name comes too."""
    name = f"**{inert(player_name(ban.name, _))}** " if ban.name else ""
    return f"{name}({mention(ban.member_id)})" if name else mention(ban.member_id)


def _label(ban: Ban, _: Language) -> str:
    return clip(player_name(ban.name, _), 100)


def _channels(channels: list[int]) -> str:
    listed = list(dict.fromkeys(channels))
    return ", ".join(f"<#{channel}>" for channel in listed[:_PLACES_LISTED]) + ", …" * (len(listed) > _PLACES_LISTED)
