"""The member behind an interaction, as the use cases know them."""

from enum import Enum

import discord

from bot.declines import Declined, Why
from bot.league.tournament.declines import TournamentWhy
from bot.present.language import N_, language
from bot.present.words.declines import permission_words
from bot.services.actor import Actor
from bot.services.preferences import Preferences
from cogs.venue import DiscordVenue


class PlaceWhy(Enum):
    """Reasons that lie in the channel, or in how Discord delivers an interaction."""

    NOT_IN_THREAD = N_("I am not in this private thread. Mention {bot} here to add me, and then try again.")
    CANNOT_WRITE = N_("I can't post in {channel} without: {permissions}. Nothing has changed.")
    NOWHERE = N_("Discord didn't tell me which channel this is, so nothing was done. Please try again.")


class DiscordActor(Actor):
    def __init__(self, interaction: discord.Interaction, venue: DiscordVenue) -> None:
        user, channel, granted = interaction.user, interaction.channel, interaction.permissions
        super().__init__(user.id, user.display_name, interaction.guild_id or 0, interaction.channel_id or 0)
        if isinstance(channel, discord.Thread):
            self.parent_id, channel = channel.parent_id, channel.parent
        self.has_threads = isinstance(channel, discord.TextChannel)
        self.is_moderator, self.is_manager = _moderates(granted), granted.manage_guild or granted.administrator
        self.language = language(interaction.locale.value)
        self._interaction = interaction
        self._venue = venue
        self._is_bot_outside = False

    async def learn_language(self, preferences: Preferences) -> None:
        self.language = language(await preferences.language(self.id) or self._interaction.locale.value)

    async def learn_access(self) -> None:
        """A command in a private thread reaches the bot, with its parent's permissions, though the bot isn't in it."""
        thread = self._interaction.channel
        if isinstance(thread, discord.Thread) and thread.is_private() and thread.me is None:
            self._is_bot_outside = await self._venue.is_closed_to_bot(thread.id)

    def check_bot_can_post(self, in_new_thread: bool = False) -> None:
        sends = "send_messages_in_threads" if in_new_thread or self.parent_id else "send_messages"
        needed = ["view_channel", sends, "attach_files", *(["create_public_threads"] if in_new_thread else [])]
        granted = self._interaction.app_permissions
        if missing := [name for name in needed if not (granted.administrator or getattr(granted, name))]:
            raise Declined(Why.NO_PERMISSION, permissions=permission_words(missing, self.language))
        if self._is_bot_outside and not in_new_thread:
            raise Declined(PlaceWhy.NOT_IN_THREAD, bot=f"<@{self._venue.bot_id}>")

    def check_bot_can_write(self, channel_id: int) -> None:
        guild = self._interaction.guild
        if guild and (channel := guild.get_channel(channel_id)):
            granted = channel.permissions_for(guild.me)
            if missing := [name for name in ("view_channel", "send_messages") if not getattr(granted, name)]:
                lacking = permission_words(missing, self.language)
                raise Declined(PlaceWhy.CANNOT_WRITE, channel=channel.mention, permissions=lacking)

    def check_can_ping(self, role_id: int) -> None:
        asked = self._interaction
        if role := asked.guild and asked.guild.get_role(role_id):
            if role.is_default() or not (role.mentionable or asked.permissions.mention_everyone):
                raise Declined(TournamentWhy.CANNOT_PING)
            if not (role.mentionable or asked.app_permissions.mention_everyone):
                raise Declined(TournamentWhy.BOT_CANNOT_PING)

    async def can_see(self, channel_id: int) -> bool:
        return channel_id == self.channel_id or await self._venue.admits(self._interaction.user, channel_id)

    def is_shut_out_of(self, channel_id: int) -> bool:
        return not self._permissions(channel_id).view_channel

    def moderates(self, channel_id: int) -> bool:
        return _moderates(self._permissions(channel_id))

    def has_role(self, role_id: int) -> bool:
        member = self._interaction.user
        return isinstance(member, discord.Member) and member.get_role(role_id) is not None

    def _permissions(self, channel_id: int) -> discord.Permissions:
        asked = self._interaction
        channel = asked.guild.get_channel(channel_id) if asked.guild else None
        if channel is None or channel_id == self.channel_id or not isinstance(asked.user, discord.Member):
            return asked.permissions
        return channel.permissions_for(asked.user)


def _moderates(granted: discord.Permissions) -> bool:
    return granted.manage_messages or granted.manage_guild or granted.administrator
