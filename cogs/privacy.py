"""`/remi privacy`: see, export or delete what is stored about oneself."""

import asyncio

import discord
from discord import app_commands
from discord.ext import commands

from bot.app import RemiBot, now
from bot.present.controls import Control
from bot.present.language import N_
from bot.present.member.privacy import PrivacyAction, deleted_screen, export_screen, holdings_screen, warning_screen
from bot.services.privacy.dossier import dossier, holdings
from bot.services.privacy.erasing import Eraser
from cogs.background import Alarm
from cogs.desk import Desk, handles
from cogs.request import Request

SOON_SECONDS = 60
SWEEP_SECONDS = 24 * 60 * 60


class PrivacyCommands(Desk):
    def __init__(self, bot: RemiBot) -> None:
        super().__init__(bot)
        self._eraser = Eraser(self.tables)
        self._erasures = Alarm(self._sweep_erasures)

    async def cog_unload(self) -> None:
        self._erasures.stop()

    @commands.Cog.listener("on_hall_open")
    async def resume_erasures(self) -> None:
        self._erasures.start()

    @app_commands.command(description=N_("See, export or delete what is stored about you"))
    async def privacy(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as request:
            await self.on_privacy(request, Control(PrivacyAction.SHOW))

    @handles(PrivacyAction.SHOW, PrivacyAction.DELETE)
    async def on_privacy(self, request: Request, control: Control) -> None:
        screen = warning_screen if control.action == PrivacyAction.DELETE else holdings_screen
        await request.show(screen(await holdings(self.tables.database, request.member.id), request.language))

    @handles(PrivacyAction.EXPORT)
    async def on_privacy_export(self, request: Request, control: Control) -> None:
        found = await dossier(self.tables.database, request.member.id)
        await request.send(await asyncio.to_thread(export_screen, found, request.language))

    @handles(PrivacyAction.CONFIRM)
    async def on_privacy_confirm(self, request: Request, control: Control) -> None:
        await self._eraser.order(request.member.id)
        self.preferences.drop(request.member.id)
        self._erasures.set(await self._sweep_erasures())
        await request.show(deleted_screen(not await self._eraser.is_owed(request.member.id), request.language))

    async def _sweep_erasures(self) -> float:
        touched, is_done = await self._eraser.work()
        for guild_id in touched:
            self.hall.bot.dispatch("member_forgotten", guild_id)
        served = self.hall.bot.served
        is_alone = len(served.ids) == served.total  # or else another process may take an order
        return now() + (SWEEP_SECONDS if is_done and is_alone else SOON_SECONDS)
