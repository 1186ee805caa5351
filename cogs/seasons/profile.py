"""`/remi profile`."""

from functools import partial

import discord
from discord import app_commands

from bot.present.controls import Control
from bot.present.language import N_
from bot.present.seasons.card import card_screen
from bot.present.seasons.controls import Look, Mode, SeasonAction
from bot.present.seasons.words import player_name
from bot.present.words.names import inert
from cogs.desk import handles
from cogs.request import Answered, Request
from cogs.seasons.desk import LeagueDesk


class ProfileCommands(LeagueDesk):
    @app_commands.command(description=N_("Show a player's card: rating, places and best hands"))
    @app_commands.describe(member=N_("Whose card (yours if you leave it out)"))
    async def profile(self, interaction: discord.Interaction, member: discord.User | None = None) -> None:
        async with self.answering(interaction) as request:
            whose = member or interaction.user
            await self._show_card(request, Look(SeasonAction.CARD, whose.id), whose.display_name)

    @handles(SeasonAction.CARD)
    async def on_card(self, request: Request, control: Control) -> None:
        await self._show_card(request, Look.of(control), "")

    async def _show_card(self, request: Request, look: Look, name: str) -> None:
        _, league = request.language, await self.league(request.guild_id)
        career = await league.career(look.subject, request.member.id)
        if career is None:
            raise Answered(
                _(
                    "{name} has no ranked match in this server yet. A match between people only is ranked.",
                    name=inert(player_name(name, _)),
                )
            )
        screen = partial(
            card_screen, career._replace(name=name or career.name), request.member.name, look.mode, league.zone
        )
        await (self.tell_everybody(request, screen) if look.mode is Mode.PUBLIC else request.show(screen(_)))
