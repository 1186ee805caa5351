"""The `/watch` group, put together from its parts."""

from discord.ext import commands

from bot.app import RemiBot
from bot.present.language import N_
from cogs.watch.tables import TableCommands
from cogs.watch.tournaments import FollowingCommands


class Watching(
    TableCommands,
    FollowingCommands,
    commands.GroupCog,
    group_name="watch",
    group_description=N_("Watch remi being played"),
):
    pass


async def setup(bot: RemiBot) -> None:
    await bot.add_cog(Watching(bot))
