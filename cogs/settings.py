"""The `/settings` group: a server's default rules, language, time zone, channels, organisers and ranked matches."""

from collections.abc import Callable
from dataclasses import replace

import discord
from discord import app_commands

from bot.declines import Declined, Why
from bot.game.match import MAX_HANDS
from bot.game.rules import MAX_SEATS, MIN_SEATS
from bot.present.controls import Control
from bot.present.language import N_
from bot.present.lobby.house_rules import editor_screen, number_question
from bot.present.screens import MENU_OPTIONS, Form
from bot.present.settings import SettingsAction, find_zone, settings_screen, zones_like
from bot.services.actor import Actor
from bot.services.application import Application
from bot.table.server import Server
from bot.table.setup import changed_rules
from cogs.desk import Desk, command, handles, suggests
from cogs.remi.personal import AUTOMATIC, LANGUAGES
from cogs.request import Request


class SettingsDesk(Desk):
    @command(N_("Show this server's settings"))
    async def show(self, request: Request) -> None:
        await self._change(request, lambda server: server)

    @command(N_("Choose the rules that new tables start with"))
    async def rules(self, request: Request) -> None:
        await self.on_rules(request, Control(SettingsAction.RULES))

    @command(N_("Choose the language of public messages"))
    @app_commands.describe(language=N_("The language"))
    @app_commands.choices(language=LANGUAGES)
    async def language(self, request: Request, language: str) -> None:
        await self._change(request, lambda server: replace(server, language="" if language == AUTOMATIC else language))

    @command(N_("Set the time zone of nights, seasons and tournaments"))
    @app_commands.describe(zone=N_("Such as Europe/Bucharest"))
    async def timezone(self, request: Request, zone: app_commands.Range[str, 1, 100]) -> None:
        if (found := find_zone(zone)) is None:
            raise Declined(Why.NO_ZONE)
        await self._change(request, lambda server: replace(server, zone=found))

    @timezone.autocomplete("zone")
    @suggests
    async def zones(self, actor: Actor, typed: str) -> list[tuple[str, str]]:
        return [(zone, zone) for zone in zones_like(typed)]

    @command(N_("Choose the channels where remi may be played"), name="channels")
    async def channels_for_play(self, request: Request) -> None:
        await self._change(request, lambda server: server)

    @command(N_("Choose who may create tournaments"))
    @app_commands.describe(role=N_("Only this role (anybody if you leave it out)"))
    async def organisers(self, request: Request, role: discord.Role | None = None) -> None:
        role_id = None if role is None or role.is_default() else role.id
        await self._change(request, lambda server: replace(server, organiser_role=role_id))

    @command(N_("Say what a ranked match takes; what you leave out stays as it is"))
    @app_commands.describe(
        hands=N_("The fewest hands (1 asks nothing)"),
        players=N_("The fewest players (2 asks nothing)"),
        assistance=N_("Whether a ranked match may have assistance; False asks for it to be off"),
    )
    async def ranked(
        self,
        request: Request,
        hands: app_commands.Range[int, 1, MAX_HANDS] | None = None,
        players: app_commands.Range[int, MIN_SEATS, MAX_SEATS] | None = None,
        assistance: bool | None = None,
    ) -> None:
        await self._change(
            request, lambda s: replace(s, ranked_terms=s.ranked_terms.changed(hands, players, assistance))
        )

    @handles(SettingsAction.RULES)
    async def on_rules(self, request: Request, control: Control) -> None:
        request.actor.check_manager()
        _, change = request.language, "".join(request.values) or control.detail + request.typed
        server = await self.servers.get(request.guild_id)
        if asked := number_question(server.rules, change, control, bool(request.values), _):
            await (request.open_form(asked) if isinstance(asked, Form) else request.show(asked))
            return
        refusal = None
        try:
            if change:
                server = await self.servers.manage(
                    request.actor, lambda s: replace(s, rules=changed_rules(s.rules, change))
                )
        except Declined as declined:
            refusal = declined
        await request.show(editor_screen(server.rules, control, _("This server's default rules"), _, refusal))

    @handles(SettingsAction.CHANNELS)
    async def on_channels(self, request: Request, control: Control) -> None:
        guild = request.interaction.guild
        known = {str(channel.id): channel.id for channel in (guild.channels if guild else ())}
        # An older menu may still have a deleted channel ticked.
        picked = tuple(known[value] for value in dict.fromkeys(request.values) if value in known)[:MENU_OPTIONS]
        if request.values and not picked:
            raise Declined(Why.UNKNOWN_CONTROL)
        await self._change(request, lambda server: replace(server, channels=picked))

    async def _change(self, request: Request, change: Callable[[Server], Server]) -> None:
        await show_settings(self.app, request, await self.app.servers.manage(request.actor, change))


async def show_settings(app: Application, request: Request, server: Server) -> None:
    role, channel = await app.champions.role_of(request.guild_id), await app.mornings.channel(request.guild_id)
    await request.show(settings_screen(server, request.language, role, channel))
