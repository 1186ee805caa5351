"""Coming and going, and setting a table up."""

from bot.declines import Declined
from bot.present.confirmation import AskAction
from bot.present.controls import Control, TableAction
from bot.present.language import N_
from bot.present.lobby.house_rules import editor_screen, number_form
from bot.present.lobby.setups import SetupsAction
from bot.present.panel.costs import left_words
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
        if control.detail == "ask":  # on messages of 0.1.0
            await self.hall.handlers[AskAction.LEAVE](request, control)
        else:
            table = await self.app.lobbies.leave(request.actor, control.subject, from_lobby=control.detail == "lobby")
            await request.confirm(left_words(sight(table), request.language))

    @handles(TableAction.START)
    async def on_start(self, request: Request, control: Control) -> None:
        table = await self.tables.get(control.subject)
        if table.tournament and not table.hands:
            await self.on_join(request, control)
        else:
            await self.panels.answer(request, table.id, self.app.lobbies.start, control.detail == "ready")

    @handles(TableAction.SETUP)
    async def on_setup(self, request: Request, control: Control) -> None:
        if request.values == [SetupsAction.SHOW]:
            await self.hall.handlers[SetupsAction.SHOW](request, control)
            await self.hall.table_posts.redraw_table(control.subject)  # or the menu would go on showing this pick
            return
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
        refusal = None
        try:
            table = await self.app.lobbies.change_rule(request.actor, table.id, change) if change else table
        except Declined as declined:
            refusal = declined
        await request.show(editor_screen(table.setup.rules, control, _("This table's rules"), _, refusal))
        self.panels.keep_token(request, table.id)
