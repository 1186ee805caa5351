"""Coming and going, and setting a table up."""

from bot.declines import Declined
from bot.present.confirmation import AskAction
from bot.present.controls import Control, TableAction
from bot.present.language import N_
from bot.present.lobby.finding import seated_words
from bot.present.lobby.house_rules import editor_screen, number_question
from bot.present.lobby.menus import PICKS
from bot.present.panel.costs import left_words
from bot.present.screens import Form, Screen
from bot.table.posts import posts, table_post
from bot.table.sight import sight
from cogs.desk import Desk, handles, pressing
from cogs.request import Request


class LobbyDesk(Desk):
    leave = pressing("leave", N_("Give up your seat; the others play on"), TableAction.LEAVE)
    start = pressing("start", N_("Start the match, or say that you are ready to go on"), TableAction.START)

    @handles(TableAction.JOIN)
    async def on_join(self, request: Request, control: Control) -> None:
        table = await self.app.lobbies.join(request.actor, control.subject)
        if table.hands and table.playing(request.actor.id) is not None:
            await self.panels.show(request, table.id)
            return
        words = seated_words(table, request.actor.id, request.channel_id, request.language)
        await (request.show(Screen(words)) if table.hands else request.confirm(words))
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
        before, picked = await self.tables.get(control.subject), ",".join(request.values)
        name, _colon, detail = picked.partition(":")
        try:
            if action := next((action for action in PICKS if action == name), None):
                await self.hall.handlers[action](request, Control(action, control.subject, detail=detail))
            else:
                await self.app.lobbies.set_up(request.actor, control.subject, picked)
                await request.acknowledge()
                self.panels.keep_token(request, control.subject)
        finally:
            # Until it is redrawn, the menu shows the pick.
            after, post = await self.tables.get(control.subject), table_post(before)
            if posts(after).get(post) == posts(before)[post]:
                await self.hall.table_posts.redraw_table(control.subject)

    @handles(TableAction.HOUSE)
    async def on_house_rules(self, request: Request, control: Control) -> None:
        _, picked = request.language, "".join(request.values if request.is_on_private else ())  # not the lobby's pick
        change = picked or control.detail + request.typed
        table = await self.app.lobbies.lobby_of(request.actor, control.subject)
        if asked := number_question(table.setup.rules, change, control, bool(picked), _):
            await (request.open_form(asked) if isinstance(asked, Form) else request.show(asked))
            return
        refusal = None
        try:
            table = await self.app.lobbies.change_rule(request.actor, table.id, change) if change else table
        except Declined as declined:
            refusal = declined
        await request.show(editor_screen(table.setup.rules, control, _("This table's rules"), _, refusal))
        self.panels.keep_token(request, table.id)
