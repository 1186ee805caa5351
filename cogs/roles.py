"""What Discord says of a role: its powers, and who can give it."""

import discord

from bot.league.roles import RoleFacts
from bot.present.champions import POWERS
from bot.services.venue import Failed, Failure
from cogs.delivery import sender


async def role_facts(guild: discord.Guild, role_id: int, namer_id: int | None) -> RoleFacts | None:
    namer = await _member(guild, namer_id) if namer_id else None
    if (role := guild.get_role(role_id)) is None:
        return None
    return RoleFacts(
        is_automatic=role.is_default() or role.managed,
        powers=_powers(role),
        namer_could_give=namer is not None and _could_give(namer, role),
        bot_manages_roles=guild.me.guild_permissions.manage_roles,
        is_below_bot=role < guild.me.top_role,
    )


async def _member(guild: discord.Guild, member_id: int) -> discord.Member | None:
    """Asked afresh, since the bot is told of nobody's roles but its own."""
    try:
        return await sender.member(guild, member_id)
    except Failed as failed:
        if failed.failure is Failure.PASSING:
            raise
        return None


def _could_give(member: discord.Member, role: discord.Role) -> bool:
    return member.id == role.guild.owner_id or (member.guild_permissions.manage_roles and role < member.top_role)


def _powers(role: discord.Role) -> tuple[str, ...]:
    """What everybody may do anyway is no power. A channel's override is one, as it outranks everybody's."""
    granted = role.permissions & ~role.guild.default_role.permissions
    for channel in role.guild.channels:
        granted |= channel.overwrites_for(role).pair()[0]
    return tuple(power for power in POWERS if getattr(granted, power))
