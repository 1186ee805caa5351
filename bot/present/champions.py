"""A champion's role: naming it, and what stands in the way of passing it on."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from bot.league.roles import Trouble
from bot.present.language import N_, Language
from bot.present.screens import Screen, lines, small
from bot.present.words.names import mention
from data.league.roles import Holder

# A moderator's powers, by discord.py's names for them.
POWERS = {
    "administrator": N_("Administrator"),
    "manage_guild": N_("Manage Server"),
    "manage_roles": N_("Manage Roles"),
    "manage_channels": N_("Manage Channels"),
    "manage_messages": N_("Manage Messages"),
    "manage_threads": N_("Manage Threads"),
    "manage_webhooks": N_("Manage Webhooks"),
    "manage_nicknames": N_("Manage Nicknames"),
    "manage_expressions": N_("Manage Expressions"),
    "manage_events": N_("Manage Events"),
    "kick_members": N_("Kick Members"),
    "ban_members": N_("Ban Members"),
    "moderate_members": N_("Timeout Members"),
    "mute_members": N_("Mute Members"),
    "deafen_members": N_("Deafen Members"),
    "move_members": N_("Move Members"),
    "mention_everyone": N_("Mention Everyone"),
    "pin_messages": N_("Pin Messages"),
    "view_audit_log": N_("View Audit Log"),
}
_NAMED_AT_MOST = 16


class RoleWhy(Enum):
    DELETED = N_("I can't find that role.")
    AUTOMATIC = N_("Only Discord decides who has {role}. Make a role for the champion, and name that.")
    POWERS = N_("{role} carries a moderator's powers, in the server or in a channel: {powers}. Name one that has none.")
    NAMER = N_("You couldn't give {role} by hand: that takes **Manage Roles**, and a role of yours above it.")
    NO_PERMISSION = N_(
        "To give a role I need **Manage Roles**. Turn it on for my role in Server Settings › Roles, and try again."
    )
    ABOVE_BOT = N_("I can give only the roles below my own. Drag mine above {role} in Server Settings › Roles.")


NAMING_DECLINES = {Trouble[why.name]: why for why in RoleWhy}
_CAUSES = {
    Trouble.DELETED: N_("The role has been deleted. `/settings champion` names another."),
    Trouble.AUTOMATIC: N_("Only Discord decides who has it. `/settings champion` names another."),
    Trouble.POWERS: N_(
        "It now carries a moderator's powers. Take them away, or name another with `/settings champion`."
    ),
    Trouble.NAMER: N_(
        "Whoever named it can no longer give it by hand. A manager who can should name it with `/settings champion`."
    ),
    Trouble.NO_PERMISSION: N_("I need **Manage Roles**, and will do it as soon as I have that."),
    Trouble.ABOVE_BOT: N_("It is above my own role. I will do it as soon as mine is above it."),
    Trouble.LEFT_SERVER: N_("They have left the server. I will do it if they come back in their reign."),
    Trouble.REFUSED: N_("Discord refused it. I will try again every hour."),
}


class Snag(NamedTuple):
    """One trouble with one role, and whom it concerns."""

    trouble: Trouble
    is_taking: bool
    namer: int | None
    holders: tuple[Holder, ...]


class Named(NamedTuple):
    role_id: int | None
    before: int | None
    champions: tuple[int, ...]
    is_given: bool
    snags: Sequence[Snag]


def powers_words(powers: Sequence[str], _: Language) -> str:
    return ", ".join(f"**{_(POWERS[power])}**" for power in powers[:3]) + ", …" * (len(powers) > 3)


def named_screen(named: Named, series: str | None, _: Language) -> Screen:
    """`series` is its title, marked up; without it, the role is the season's."""
    role, snags = f"<@&{named.role_id}>", [snag_words(snag, _) for snag in named.snags[:3]]
    if named.role_id is None:
        head = (
            _("The champion of {series} gets no role.", series=series)
            if series
            else _("The season's champion gets no role.")
        )
        undo = _("It was {role}. Name it again to undo this.", role=f"<@&{named.before}>") if named.before else None
        return Screen(lines(head, undo, *snags))
    if series:
        head = _("👑 The champion of {series} gets {role}, until the next edition is won.", series=series, role=role)
    else:
        head = _("👑 The season's champion gets {role}, until the next season is won.", role=role)
    holder: str | None
    if not named.champions:
        holder = _("Nobody reigns at the moment.")
    elif named.is_given:
        holder = _("I have given it to {champions}.", champions=_mentions(named.champions))
    else:
        holder = None if snags else _("I will give it to {champions} shortly.", champions=_mentions(named.champions))
    note = _("Each time, I check again that you could give it by hand, and that it has no moderator's powers.")
    corrects = _("The series' organiser can correct its results, and so decide who has the role.")
    return Screen(lines(head, holder, *snags, small([note, corrects] if series else [note])))


def snag_screen(snag: Snag, _: Language) -> Screen:
    """It pings whoever named the role, if there is something that they can do."""
    pinged = [snag.namer] if snag.namer and snag.trouble is not Trouble.LEFT_SERVER else []
    return Screen(lines(f"👑 {snag_words(snag, _)}", *map(mention, pinged)), pings=pinged)


def snag_words(snag: Snag, _: Language) -> str:
    role = f"<@&{snag.holders[0].role_id}>"
    members = _mentions([holder.member_id for holder in snag.holders])
    if snag.is_taking:
        what = _("I can't take {role} back from {members}.", role=role, members=members)
    elif snag.trouble is Trouble.DELETED:
        what = _("I can't give the champion's role to {members}.", members=members)
    else:
        what = _("I can't give {role} to {members}.", role=role, members=members)
    return f"{what} {_(_CAUSES[snag.trouble])}"


def _mentions(members: Sequence[int]) -> str:
    rest = len(members) - _NAMED_AT_MOST
    return ", ".join(map(mention, members[:_NAMED_AT_MOST])) + f" +{rest}" * (rest > 0)
