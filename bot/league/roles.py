"""Whether a champion may be given a role. It is asked when the role is named, and again each time that it is given."""

from enum import StrEnum, auto
from typing import NamedTuple


class RoleFacts(NamedTuple):
    """What Discord says of a role today."""

    is_automatic: bool = False  # everyone's, a bot's or the boosters'
    powers: tuple[str, ...] = ()  # a moderator's permissions, in the server or in any channel
    namer_could_give: bool = True
    bot_manages_roles: bool = True
    is_below_bot: bool = True


class Trouble(StrEnum):
    """The values are stored."""

    DELETED = auto()
    AUTOMATIC = auto()
    POWERS = auto()
    NAMER = auto()
    NO_PERMISSION = auto()
    ABOVE_BOT = auto()
    LEFT_SERVER = auto()
    REFUSED = auto()


def giving_trouble(role: RoleFacts | None) -> Trouble | None:
    if role is None:
        return Trouble.DELETED
    if role.is_automatic:
        return Trouble.AUTOMATIC
    if role.powers:
        return Trouble.POWERS
    return taking_trouble(role) if role.namer_could_give else Trouble.NAMER


def taking_trouble(role: RoleFacts) -> Trouble | None:
    """Taking a role back empowers nobody, so only Discord's own limits count."""
    if not role.bot_manages_roles:
        return Trouble.NO_PERMISSION
    return None if role.is_below_bot else Trouble.ABOVE_BOT
