"""`/remi privacy`: see, export or delete what is stored about oneself."""

import asyncio

from bot.present.controls import Control
from bot.present.language import N_
from bot.present.member.privacy import PrivacyAction, deleted_screen, export_screen, holdings_screen, warning_screen
from cogs.desk import Desk, command, handles
from cogs.request import Request


class PrivacyDesk(Desk):
    @command(N_("See, export or delete what is stored about you"))
    async def privacy(self, request: Request) -> None:
        await self.on_privacy(request, Control(PrivacyAction.SHOW))

    @handles(PrivacyAction.SHOW, PrivacyAction.DELETE)
    async def on_privacy(self, request: Request, control: Control) -> None:
        screen = warning_screen if control.action == PrivacyAction.DELETE else holdings_screen
        await request.show(screen(await self.app.privacy.holdings(request.actor), request.language))

    @handles(PrivacyAction.EXPORT)
    async def on_export(self, request: Request, control: Control) -> None:
        found = await self.app.privacy.export(request.actor)
        await request.send(await asyncio.to_thread(export_screen, found, request.language))

    @handles(PrivacyAction.CONFIRM)
    async def on_confirm(self, request: Request, control: Control) -> None:
        await request.show(deleted_screen(await self.app.privacy.delete(request.actor), request.language))
