"""The `/tournament` group, put together from its parts."""

from discord.ext import commands

from bot.app import RemiBot
from bot.present.language import N_
from cogs.tournaments.creating import CreatingCommands
from cogs.tournaments.organising import OrganisingCommands
from cogs.tournaments.playing import PlayingCommands


class TournamentCommands(
    CreatingCommands,
    PlayingCommands,
    OrganisingCommands,
    commands.GroupCog,
    group_name="tournament",
    group_description=N_("Remi tournaments that run themselves"),
):
    pass


async def setup(bot: RemiBot) -> None:
    await bot.add_cog(TournamentCommands(bot))
