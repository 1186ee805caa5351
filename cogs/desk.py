"""What every group of commands is built on."""

import inspect
from collections.abc import Callable
from typing import TypeVar, cast

import discord
from discord.ext import commands

from bot.app import RemiBot
from bot.present.controls import Control
from cogs.hall import Hall
from cogs.request import Answered, Request

T = TypeVar("T")


def handles(*actions: str) -> Callable[[T], T]:
    """Make a method of a `Desk` the one that answers these controls."""

    def mark(method: T) -> T:
        vars(method)["handles"] = actions
        return method

    return mark


class Desk(commands.Cog):
    def __init__(self, bot: RemiBot) -> None:
        hall = self.hall = cast(Hall, bot.cogs["Hall"])
        self.tables, self.servers, self.preferences = hall.tables, hall.servers, hall.preferences
        self.channels, self.panels, self.publisher = hall.channels, hall.panels, hall.publisher
        self.answering, self.table_for = hall.answering, hall.table_for
        for name, method in inspect.getmembers(type(self), inspect.isfunction):
            for action in getattr(method, "handles", ()):
                assert action not in hall.handlers, action
                hall.handlers[action] = getattr(self, name)

    async def run(self, interaction: discord.Interaction, control: Control) -> None:
        """Let a command take the road of its button, at the channel's table."""
        async with self.answering(interaction) as request:
            await self.hall.handlers[control.action](
                request, control._replace(subject=(await self.table_for(request)).id)
            )

    async def require_play_allowed(self, request: Request) -> None:
        """A thread goes by its channel."""
        guild, channel = request.interaction.guild, request.interaction.channel
        listed = (await self.servers.get(request.guild_id)).channels
        allowed = [channel_id for channel_id in listed if guild is None or guild.get_channel(channel_id)]
        here = channel.parent_id if isinstance(channel, discord.Thread) else request.channel_id
        if allowed and here not in allowed:
            mentions = ", ".join(f"<#{channel_id}>" for channel_id in allowed)
            raise Answered(request.language("In this server remi is played in {channels}.", channels=mentions))
