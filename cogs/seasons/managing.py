"""The `/season` commands of a server's managers. A group has one default permission, so each checks for itself."""

from functools import partial

import discord
from discord import app_commands

from bot.present.language import N_, Language
from bot.present.screens import MENU_OPTIONS, Screen
from bot.present.seasons.history import REASON_LENGTH, match_label, void_screen
from bot.present.seasons.words import NAME_LENGTH, season_name
from bot.present.words.names import inert, one_line
from cogs.request import Answered, private_language
from cogs.seasons.upkeep import Upkeep
from data.league.results import Status
from data.league.seasons import Season

_MOST_MATCHES = 2**53 - 1  # Discord's largest integer


class ManagingCommands(Upkeep):
    @app_commands.command(description=N_("Managers: end this season and start one that runs until you end it"))
    @app_commands.describe(name=N_("The season's name"))
    async def start(self, interaction: discord.Interaction, name: app_commands.Range[str, 1, NAME_LENGTH] = "") -> None:
        async with self.answering(interaction) as request:
            request.require_manager()
            season = await (await self.league(request.guild_id)).start_season(one_line(name), request.channel_id)
            await self.tell_everybody(
                request,
                lambda _: Screen(_("**{season}** has begun. Ranked matches count from now.", season=_name(season, _))),
            )
        self.look_at_calendar()

    @app_commands.command(description=N_("Managers: end this season now, and announce its podium here"))
    async def end(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as request:
            request.require_manager()
            _, season = request.language, await (await self.league(request.guild_id)).end_season(request.channel_id)
            await request.say(
                _(
                    "**{season}** has ended. Matches earn no points until `/season start` or `/season monthly`.",
                    season=_name(season, _),
                )
            )
        self.look_at_calendar()

    @app_commands.command(description=N_("Managers: name this season"))
    @app_commands.describe(name=N_("The season's name"))
    async def rename(self, interaction: discord.Interaction, name: app_commands.Range[str, 1, NAME_LENGTH]) -> None:
        async with self.answering(interaction) as request:
            request.require_manager()
            _ = request.language
            if not one_line(name):
                raise Answered(_("That name is blank."))
            season = await (await self.league(request.guild_id)).rename_season(one_line(name))
            await request.say(_("This season is now **{season}**.", season=_name(season, _)))

    @app_commands.command(description=N_("Managers: let seasons follow the months again"))
    async def monthly(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as request:
            request.require_manager()
            _, season = request.language, await (await self.league(request.guild_id)).make_monthly()
            await request.say(_("Seasons follow the months. **{season}** ends with this one.", season=_name(season, _)))
        self.look_at_calendar()

    @app_commands.command(description=N_("Managers: take a match out of the standings and the ratings"))
    @app_commands.describe(match=N_("The number on its result"), reason=N_("Why; everybody can read it"))
    async def void(
        self,
        interaction: discord.Interaction,
        match: app_commands.Range[int, 1, _MOST_MATCHES],
        reason: app_commands.Range[str, 1, REASON_LENGTH],
    ) -> None:
        async with self.answering(interaction) as request:
            request.require_manager()
            _, reason = request.language, one_line(reason)
            if not reason:
                raise Answered(_("Give a reason. It is kept with the match."))
            before = await (await self.league(request.guild_id)).void(match, request.member, reason)
            if before is None:
                raise Answered(_("This server has no ranked match {number}. Pick one from the list.", number=match))
            if before.status is not Status.COUNTED:
                raise Answered(_("Match {number} already counts for nobody.", number=match))
            await self.on_result_amended()
            await self.tell_everybody(request, partial(void_screen, match, request.member.name, reason))

    @void.autocomplete("match")
    async def match_choices(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[int]]:
        _ = await private_language(interaction, self.preferences)
        matches = await (await self.league(interaction.guild_id or 0)).latest_matches(MENU_OPTIONS)
        labels = {number: match_label(number, placings, _) for number, placings in matches}
        return [
            app_commands.Choice(name=label, value=number)
            for number, label in labels.items()
            if str(typed).casefold() in label.casefold()
        ]


def _name(season: Season | None, _: Language) -> str:
    if season is None:
        raise Answered(_("No season is running. `/season start` or `/season monthly` begins one."))
    return inert(season_name(season, _))
