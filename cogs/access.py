"""Whether a member may look into a channel other than the one they are asking from."""

import discord

from cogs.request import Request


async def can_see(request: Request, channel_id: int) -> bool:
    """False for a channel of another server, and for one that is gone or closed to the bot."""
    guild, member = request.interaction.guild, request.interaction.user
    if channel_id == request.channel_id:
        return True
    if guild is None or not isinstance(member, discord.Member):
        return False
    try:
        # An archived thread is not in the cache.
        channel = guild.get_channel_or_thread(channel_id) or await guild.fetch_channel(channel_id)
        permissions = channel.permissions_for(member)
        if isinstance(channel, discord.Thread) and channel.is_private() and permissions.view_channel:
            # A private thread's permissions are its parent's, and so admit those who were never invited.
            return permissions.manage_threads or bool(await channel.fetch_member(member.id))
    except (discord.NotFound, discord.Forbidden, discord.ClientException):
        return False
    return permissions.view_channel
