"""The `/season` group, put together from its parts."""

from discord.ext import commands

from bot.app import RemiBot
from bot.present.language import N_
from cogs.seasons.managing import ManagingCommands
from cogs.seasons.reading import ReadingCommands


class Seasons(
    ReadingCommands,
    ManagingCommands,
    commands.GroupCog,
    group_name="season",
    group_description=N_("Standings, ratings and champions"),
):
    pass


async def setup(bot: RemiBot) -> None:
    await bot.add_cog(Seasons(bot))
