"""Who can see a channel."""

from typing import TypeGuard

import discord
from cachetools import LRUCache

from cogs.request import Request
from cogs.sender import SEND_ERRORS

Place = discord.abc.GuildChannel | discord.Thread


class Audience:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        # An archived thread isn't in discord.py's cache. Its parent and its privacy never change.
        self._archived: LRUCache[int, discord.Thread] = LRUCache(2000)

    async def includes(self, member: discord.Member | discord.User, channel_id: int) -> bool:
        """When Discord won't say, the answer is no."""
        try:
            channel = await self._find(channel_id)
            if channel is None or not isinstance(member, discord.Member) or channel.guild.id != member.guild.id:
                return False
            permissions = channel.permissions_for(member)
            if permissions.view_channel and not permissions.manage_threads and _is_private_thread(channel):
                # discord.py gives an outsider the parent's permissions, but this fails for them.
                await channel.fetch_member(member.id)
        except SEND_ERRORS:
            return False
        return permissions.view_channel

    async def is_everybody(self, channel_id: int) -> bool:
        channel = await self._find(channel_id)
        if channel is None or _is_private_thread(channel):
            return False
        return channel.permissions_for(channel.guild.default_role).view_channel

    async def name_of(self, channel_id: int) -> str:
        channel = await self._find(channel_id)
        return f"#{channel.name}" if channel else ""

    async def _find(self, channel_id: int) -> Place | None:
        channel = self._client.get_channel(channel_id) or self._archived.get(channel_id)
        channel = channel or await self._client.fetch_channel(channel_id)
        if not isinstance(channel, discord.Thread):
            return channel if isinstance(channel, discord.abc.GuildChannel) else None
        if channel.archived:
            self._archived[channel_id] = channel
        return channel if channel.parent else None


async def can_see(request: Request, channel_id: int) -> bool:
    """False for a channel of another server, and for one that is gone or closed to the bot."""
    asked = request.interaction
    return channel_id == request.channel_id or await Audience(asked.client).includes(asked.user, channel_id)


def _is_private_thread(channel: Place) -> TypeGuard[discord.Thread]:
    return isinstance(channel, discord.Thread) and channel.is_private()
