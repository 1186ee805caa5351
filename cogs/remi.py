"""The `/remi` group, put together from its parts: a group can't span cogs."""

from discord.ext import commands

from bot.app import RemiBot
from bot.present.language import N_
from cogs.asides import AsideCommands
from cogs.history import HistoryCommands
from cogs.learning import LearningCommands
from cogs.lobby import LobbyCommands
from cogs.opening import OpeningCommands
from cogs.pairs import PairsCommands
from cogs.personal import PersonalCommands
from cogs.privacy import PrivacyCommands
from cogs.seasons.profile import ProfileCommands
from cogs.turns import TurnCommands
from cogs.typed import TypedCommands


class Remi(
    OpeningCommands,
    LobbyCommands,
    TurnCommands,
    PairsCommands,
    TypedCommands,
    AsideCommands,
    PersonalCommands,
    PrivacyCommands,
    ProfileCommands,
    LearningCommands,
    HistoryCommands,
    commands.GroupCog,
    group_name="remi",
    group_description=N_("Play remi, Romanian tile rummy"),
):
    pass


async def setup(bot: RemiBot) -> None:
    await bot.add_cog(Remi(bot))
