"""Whom a table admits: invitations, the lock, and removing somebody."""

from bot.present.controls import Control
from bot.present.lobby.controls import LobbyAction
from bot.present.lobby.screen import removal_question
from bot.present.moderation.controls import read_id
from bot.table.sight import sight
from cogs.desk import Desk, handles
from cogs.request import Request


class HostsDesk(Desk):
    @handles(LobbyAction.DECLINE)
    async def on_decline(self, request: Request, control: Control) -> None:
        await self.app.hosts.decline(request.actor, control.subject)
        await request.say(request.language("You have declined. If you change your mind, press Join."))

    @handles(LobbyAction.LOCK)
    async def on_lock(self, request: Request, control: Control) -> None:
        await self.app.hosts.lock(request.actor, control.subject, bool(control.number))
        await self.panels.acknowledge(request, control.subject)

    @handles(LobbyAction.FREE_SEATS)
    async def on_free_seats(self, request: Request, control: Control) -> None:
        await self.app.hosts.free_seats(request.actor, control.subject)
        await self.panels.acknowledge(request, control.subject)

    @handles(LobbyAction.ASK_REMOVE)
    async def on_ask_remove(self, request: Request, control: Control) -> None:
        if not control.detail:
            await request.confirm(request.language("Nobody was removed."))
            return
        table, seat = await self.app.hosts.removable(request.actor, control.subject, read_id(control.detail))
        await request.show(removal_question(sight(table), seat, request.language))

    @handles(LobbyAction.REMOVE)
    async def on_remove(self, request: Request, control: Control) -> None:
        await self.app.hosts.remove(request.actor, control.subject, read_id(control.detail))
        await request.confirm(request.language("That player is out, and can't sit at this table again."))
        self.panels.keep_token(request, control.subject)

    @handles(LobbyAction.CANCEL_WAIT)
    async def on_cancel_wait(self, request: Request, control: Control) -> None:
        await self.app.hosts.cancel_wait(request.actor, control.subject, read_id(control.detail))
        await request.say(request.language("The computer keeps its seat."))
