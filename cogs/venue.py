"""Discord's servers, channels and threads, as the application asks about them."""

from typing import TypeGuard

import discord
from cachetools import LRUCache

from bot.league.roles import RoleFacts
from bot.link import Link
from bot.services.venue import Failed, Failure, Venue
from cogs.delivery import sender
from cogs.roles import role_facts

Place = discord.abc.GuildChannel | discord.Thread


class DiscordVenue(Venue):
    def __init__(self, client: discord.Client, link: Link) -> None:
        self.connecting: set[int] = set()  # shards whose servers aren't known yet
        self.unlisted: set[int] = set()  # servers that discord.py still has, though Discord no longer lists them
        self._client = client
        self._link = link
        # An archived thread isn't in discord.py's cache. Its parent and its privacy never change.
        self._archived: LRUCache[int, discord.Thread] = LRUCache(2000)

    @property
    def bot_id(self) -> int:
        return self._client.user.id if self._client.user else 0

    def outage(self) -> float | None:
        return None if self._link.is_up else self._link.failing_for

    async def probe(self) -> None:
        if not self._link.is_answering:
            await sender.probe(self._client)

    def servers(self) -> set[int] | None:
        is_known = self._link.is_up and not self.connecting
        return {guild.id for guild in self._client.guilds} - self.unlisted if is_known else None

    def locale(self, guild_id: int) -> str:
        guild = self._client.get_guild(guild_id)
        return guild.preferred_locale.value if guild else ""

    def has_channel(self, channel_id: int) -> bool:
        return self._client.get_channel(channel_id) is not None

    def has_role(self, guild_id: int, role_id: int) -> bool:
        guild = self._client.get_guild(guild_id)
        return guild is None or guild.get_role(role_id) is not None

    async def role_facts(self, guild_id: int, role_id: int, namer_id: int | None = None) -> RoleFacts | None:
        guild = self._client.get_guild(guild_id)
        if guild is None or guild.unavailable:
            raise Failed(Failure.CHANNEL_GONE, "The server is out of reach")
        return await role_facts(guild, role_id, namer_id)

    async def give_role(self, guild_id: int, member_id: int, role_id: int) -> None:
        await sender.give_role(self._client, guild_id, member_id, role_id)

    async def take_role(self, guild_id: int, member_id: int, role_id: int) -> None:
        await sender.take_role(self._client, guild_id, member_id, role_id)

    async def admits(self, member: discord.Member | discord.User, channel_id: int) -> bool:
        """When Discord won't say, the answer is no."""
        try:
            channel = await self._find(channel_id)
            if channel is None or not isinstance(member, discord.Member) or channel.guild.id != member.guild.id:
                return False
            permissions = channel.permissions_for(member)
            if permissions.view_channel and not permissions.manage_threads and _is_private_thread(channel):
                # discord.py gives an outsider the parent's permissions, but this fails for them.
                await sender.thread_member(channel, member.id)
        except Failed:
            return False
        return permissions.view_channel

    async def is_seen_by(self, member_id: int, channel_id: int) -> bool:
        if (channel := await self._find(channel_id)) is None:
            return False
        try:
            member = await sender.member(channel.guild, member_id)  # the cache has no members, or stale ones
        except Failed as failed:
            if failed.failure is Failure.PASSING:
                raise
            return False
        return await self.admits(member, channel_id)

    async def home_of(self, channel_id: int) -> int:
        channel = await self._find(channel_id)
        return channel.parent_id if isinstance(channel, discord.Thread) else channel_id

    async def is_closed_to_bot(self, channel_id: int) -> bool:
        try:
            await sender.channel(self._client, channel_id)
        except Failed as failed:
            return failed.failure is Failure.NO_ACCESS
        return False

    async def is_public(self, channel_id: int) -> bool:
        channel = await self._find(channel_id)
        if channel is None or _is_private_thread(channel):
            return False
        return channel.permissions_for(channel.guild.default_role).view_channel

    async def channel_name(self, channel_id: int) -> str:
        channel = await self._find(channel_id)
        return f"#{channel.name}" if channel else ""

    async def own_threads(self, channel_id: int) -> dict[int, str]:
        threads, me = await sender.active_threads(self._client, channel_id), self._client.user
        return {t.id: t.name for t in threads if me and (t.parent_id, t.owner_id) == (channel_id, me.id)}

    async def make_thread(self, channel_id: int, name: str) -> int:
        parent = await self._find(channel_id)
        assert isinstance(parent, discord.TextChannel)
        return await sender.create_thread(parent, name)

    async def archive(self, thread_id: int) -> None:
        await sender.archive(self._client, thread_id)

    async def _find(self, channel_id: int) -> Place | None:
        channel = self._client.get_channel(channel_id) or self._archived.get(channel_id)
        channel = channel or await sender.channel(self._client, channel_id)
        if not isinstance(channel, discord.Thread):
            return channel if isinstance(channel, discord.abc.GuildChannel) else None
        if channel.archived:
            self._archived[channel_id] = channel
        return channel if channel.parent else None


def _is_private_thread(channel: Place) -> TypeGuard[discord.Thread]:
    return isinstance(channel, discord.Thread) and channel.is_private()
