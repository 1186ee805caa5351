"""`/settings champion`."""

import discord
from discord import app_commands

from bot.league.series.editions import edition_of
from bot.present.champions import named_screen
from bot.present.language import N_
from bot.present.series.words import series_title
from cogs.desk import command
from cogs.request import Request
from cogs.tournaments.desk import Named
from cogs.tournaments.series import NamesSeries


class ChampionDesk(NamesSeries):
    @command(N_("Name a role for the champion of the season, or of a series"))
    @app_commands.describe(
        role=N_("A role without a moderator's powers (none if you leave it out)"),
        series=N_("The series whose champion gets it (the season's if you leave it out)"),
    )
    @app_commands.autocomplete(series=NamesSeries.series_like)
    async def champion(self, request: Request, role: discord.Role | None = None, series: Named | None = None) -> None:
        _, actor, following = request.language, request.actor, self.app.following
        edition = edition_of(await following.get(actor, await following.meant(actor, series))) if series else None
        named = await self.app.champions.name_role(
            actor, role.id if role else None, edition.series_id if edition else None
        )
        await request.show(named_screen(named, series_title(edition, _) if edition else None, _))
