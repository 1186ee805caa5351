"""Coming and going, and setting a table up."""

from bot.declines import Declined
from bot.present.controls import Control, TableAction
from bot.present.language import N_
from bot.present.lobby.house_rules import editor_screen, number_form
from bot.present.panel.more import ASK_FIRST, leaving_screen
from bot.table.sight import sight
from cogs.desk import Desk, handles, pressing
from cogs.request import Request


class LobbyDesk(Desk):
    join = pressing("join", N_("Take a seat at this channel's table"), TableAction.JOIN)
    leave = pressing("leave", N_("Give up your seat; the others play on"), TableAction.LEAVE)
    start = pressing("start", N_("Start the match, or say that you are ready to go on"), TableAction.START)

    @handles(TableAction.JOIN)
    async def on_join(self, request: Request, control: Control) -> None:
        table = await self.app.lobbies.join(request.actor, control.subject)
        if table.hands:
            await self.panels.show(request, table.id)
        else:
            await request.confirm(request.language("You have a seat. Your rack will appear here at the deal."))
            self.panels.keep_token(request, table.id)

    @handles(TableAction.LEAVE)
    async def on_leave(self, request: Request, control: Control) -> None:
        _, table = request.language, await self.tables.get(control.subject)
        if control.detail == ASK_FIRST:
            await self.panels.aside(request, table.id, leaving_screen(sight(table, table.seat_of(request.actor.id)), _))
            return
        table = await self.app.lobbies.leave(request.actor, table.id, from_lobby=control.detail == "lobby")
        if table.hands and not table.ended:
            await request.confirm(_("You have left, and your seat is played for you. `/remi join` takes it back."))
        else:
            await request.confirm(_("You have left the table."))

    @handles(TableAction.START)
    async def on_start(self, request: Request, control: Control) -> None:
        table = await self.tables.get(control.subject)
        if table.tournament and not table.hands:
            await self.on_join(request, control)
        else:
            await self.panels.answer(request, table.id, self.app.lobbies.start)

    @handles(TableAction.SETUP)
    async def on_setup(self, request: Request, control: Control) -> None:
        try:
            await self.app.lobbies.set_up(request.actor, control.subject, ",".join(request.values))
        except Declined:
            # Until it is redrawn, the menu shows the pick that was refused.
            await self.hall.table_posts.redraw_table(control.subject)
            raise
        await request.acknowledge()
        self.panels.keep_token(request, control.subject)

    @handles(TableAction.HOUSE)
    async def on_house_rules(self, request: Request, control: Control) -> None:
        _, change = request.language, "".join(request.values) or control.detail + request.typed
        table = await self.app.lobbies.lobby_of(request.actor, control.subject)
        if form := number_form(table.setup.rules, change, control, _):
            await request.open_form(form)
            return
        if change:
            table = await self.app.lobbies.change_rule(request.actor, table.id, change)
        await request.show(editor_screen(table.setup.rules, control, _("This table's rules"), _))
        self.panels.keep_token(request, table.id)
