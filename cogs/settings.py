"""The `/settings` group: a server's default rules, language, time zone, channels and organisers."""

from collections.abc import Callable
from dataclasses import replace

import discord
from discord import app_commands
from discord.ext import commands

from bot.app import RemiBot
from bot.declines import Declined, Why
from bot.present.controls import Control
from bot.present.language import N_
from bot.present.lobby.house_rules import changed_rules, editor_screen, number_form
from bot.present.screens import MENU_OPTIONS
from bot.present.settings import SettingsAction, find_zone, settings_screen, zones_like
from bot.table.server import Server
from cogs.desk import Desk, handles
from cogs.personal import AUTOMATIC, LANGUAGES
from cogs.request import Answered, Request


@app_commands.default_permissions(manage_guild=True)
class ServerSettings(
    Desk, commands.GroupCog, group_name="settings", group_description=N_("Set remi up for this server")
):
    @app_commands.command(description=N_("Show this server's settings"))
    async def show(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as request:
            await self._change(request, lambda server: server)

    @app_commands.command(description=N_("Choose the rules that new tables start with"))
    async def rules(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as request:
            await self.on_rules(request, Control(SettingsAction.RULES))

    @app_commands.command(description=N_("Choose the language of public messages"))
    @app_commands.describe(language=N_("The language"))
    @app_commands.choices(language=LANGUAGES)
    async def language(self, interaction: discord.Interaction, language: str) -> None:
        async with self.answering(interaction) as request:
            await self._change(
                request, lambda server: replace(server, language="" if language == AUTOMATIC else language)
            )

    @app_commands.command(description=N_("Set the time zone of nights, seasons and tournaments"))
    @app_commands.describe(zone=N_("Such as Europe/Bucharest"))
    async def timezone(self, interaction: discord.Interaction, zone: app_commands.Range[str, 1, 100]) -> None:
        async with self.answering(interaction) as request:
            request.require_manager()
            _, found = request.language, find_zone(zone)
            if found is None:
                raise Answered(_("I don't know that time zone. Type a big city near you, and pick from the list."))
            await self._change(request, lambda server: replace(server, zone=found))

    @timezone.autocomplete("zone")
    async def zones(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return [app_commands.Choice(name=zone, value=zone) for zone in zones_like(typed)[:MENU_OPTIONS]]

    @app_commands.command(name="channels", description=N_("Choose the channels where remi may be played"))
    async def channels_for_play(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as request:
            await self._change(request, lambda server: server)

    @app_commands.command(description=N_("Choose who may create tournaments"))
    @app_commands.describe(role=N_("Only this role (anybody if you leave it out)"))
    async def organisers(self, interaction: discord.Interaction, role: discord.Role | None = None) -> None:
        async with self.answering(interaction) as request:
            role_id = None if role is None or role.is_default() else role.id
            await self._change(request, lambda server: replace(server, organiser_role=role_id))

    @handles(SettingsAction.RULES)
    async def on_rules(self, request: Request, control: Control) -> None:
        request.require_manager()
        _, change = request.language, "".join(request.values) or control.detail + request.typed
        server = await self.servers.get(request.guild_id)
        if form := number_form(server.rules, change, control, _):
            await request.open_form(form)
            return
        if change:
            server = await self.servers.change(
                request.guild_id, lambda s: replace(s, rules=changed_rules(s.rules, change))
            )
        await request.show(editor_screen(server.rules, control, _("This server's default rules"), _))

    @handles(SettingsAction.CHANNELS)
    async def on_channels(self, request: Request, control: Control) -> None:
        guild = request.interaction.guild
        known = {str(channel.id): channel.id for channel in (guild.channels if guild else ())}
        if not known.keys() >= set(request.values):
            raise Declined(Why.UNKNOWN_CONTROL)
        picked = tuple(known[value] for value in dict.fromkeys(request.values))[:MENU_OPTIONS]
        await self._change(request, lambda server: replace(server, channels=picked))

    async def _change(self, request: Request, change: Callable[[Server], Server]) -> None:
        # A server can open the command to anybody, so its default permission is not enough.
        request.require_manager()
        before = await self.servers.get(request.guild_id)
        server = await self.servers.change(request.guild_id, change)
        await request.show(settings_screen(server, request.language))
        if (server.language, server.zone) != (before.language, before.zone):
            locale = (await self.hall.public_language(request.guild_id)).code
            for table in await self.tables.in_server(request.guild_id):
                await self.tables.change(table.id, lambda table, at: replace(table, locale=locale, zone=server.zone))
            self.hall.bot.dispatch("server_changed", request.guild_id)


async def setup(bot: RemiBot) -> None:
    await bot.add_cog(ServerSettings(bot))
