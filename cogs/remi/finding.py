"""Finding a game: in this channel, in another, or by a ping."""

from bot.declines import Declined, Why
from bot.present.controls import Control, TableAction
from bot.present.language import N_
from bot.present.lobby.controls import LobbyAction
from bot.present.lobby.finding import lobbies_screen, no_table_screen, notify_screen, seated_words
from bot.present.screens import Screen, lines
from bot.present.words.declines import decline_words
from bot.table.lobby import LobbyWhy
from cogs.desk import Desk, command, handles
from cogs.request import Request

NO_SEAT_HERE = (Why.STARTED, Why.FULL, Why.REMOVED, LobbyWhy.LOCKED, LobbyWhy.SEATS_KEPT, LobbyWhy.LAST_HAND)


class FindingDesk(Desk):
    @command(N_("Take a seat at this channel's table, or find one in another"))
    async def join(self, request: Request) -> None:
        _ = request.language
        try:
            await self.press(request, Control(TableAction.JOIN))
        except Declined as declined:
            if declined.why is Why.NO_TABLE:
                found = await self.app.finding.elsewhere(request.actor)
                await request.send(no_table_screen(found, await self._why_not_here(request), _))
            elif declined.why in NO_SEAT_HERE and (found := await self.app.finding.elsewhere(request.actor)):
                headline = lines(decline_words(declined, _), _("These are waiting for players:"))
                await request.send(lobbies_screen(headline, found, _))
            else:
                raise

    @command(N_("Turn on or off a ping when somebody wants a game in this channel"))
    async def notify(self, request: Request) -> None:
        await self.on_notify(request, Control(LobbyAction.NOTIFY))

    @handles(LobbyAction.NOTIFY)
    async def on_notify(self, request: Request, control: Control) -> None:
        is_on = await self.app.summons.switch(request.actor, bool(control.number) if control.detail else None)
        await request.show(notify_screen(is_on, request.actor.home_id, request.language))

    @handles(LobbyAction.SIT)
    async def on_sit(self, request: Request, control: Control) -> None:
        table = await self.app.finding.sit(request.actor, control.subject, control.number if control.detail else None)
        is_here = table.channel_id == request.channel_id
        if is_here and table.hands and table.playing(request.actor.id) is not None:
            await self.panels.show(request, table.id)
            return
        await request.show(Screen(seated_words(table, request.actor.id, request.channel_id, request.language)))
        if is_here:  # a panel sent through a token of another channel would appear there
            self.panels.keep_token(request, table.id)

    async def _why_not_here(self, request: Request) -> str | None:
        try:
            await self.app.servers.check_play_allowed(request.actor)
        except Declined as declined:
            return decline_words(declined, request.language)
        return None
