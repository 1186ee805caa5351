"""Using, saving and deleting saved set-ups."""

from collections.abc import Awaitable

from bot.declines import Declined
from bot.present.controls import Control
from bot.present.lobby.setups import FOR_SERVER, SetupsAction, delete_question, name_form, setups_screen
from bot.present.words.declines import decline_words
from bot.present.words.names import inert
from bot.table.saved import USE
from cogs.desk import Desk, handles
from cogs.request import Request


class SetupsDesk(Desk):
    @handles(SetupsAction.SHOW)
    async def on_show(self, request: Request, control: Control) -> None:
        await self._show(request, control.subject)

    @handles(SetupsAction.USE)
    async def on_use(self, request: Request, control: Control) -> None:
        async def use() -> str:
            table = await self.app.lobbies.set_up(request.actor, control.subject, USE + "".join(request.values))
            if table.id != control.subject:
                return request.language("Your table is open in {thread}.", thread=f"<#{table.channel_id}>")
            self.panels.keep_token(request, table.id)
            return request.language("✅ The table has that set-up now.")

        await self._report(request, control.subject, use())

    @handles(SetupsAction.NAME)
    async def on_name(self, request: Request, control: Control) -> None:
        await request.open_form(name_form(control, request.language))

    @handles(SetupsAction.SAVE)
    async def on_save(self, request: Request, control: Control) -> None:
        async def save() -> str:
            table = await self.app.play.table_for(request.actor, control.subject)
            name = await self.app.setups.save(request.actor, table.setup, request.typed, control.detail == FOR_SERVER)
            return request.language("✅ Saved as **{name}**.", name=inert(name))

        await self._report(request, control.subject, save())

    @handles(SetupsAction.ASK_DELETE)
    async def on_ask_delete(self, request: Request, control: Control) -> None:
        saved = await self.app.setups.deletable(request.actor, "".join(request.values))
        await request.show(delete_question(saved, control.subject, request.language))

    @handles(SetupsAction.DELETE)
    async def on_delete(self, request: Request, control: Control) -> None:
        async def delete() -> str:
            saved = await self.app.setups.delete(request.actor, control.detail)
            return request.language("✅ Deleted **{name}**.", name=inert(saved.name))

        await self._report(request, control.subject, delete())

    async def _report(self, request: Request, table_id: int, deed: Awaitable[str]) -> None:
        """A refusal is told on the screen too, since a menu shows the refused pick until it is redrawn."""
        try:
            news = await deed
        except Declined as declined:
            news = f"⚠️ {decline_words(declined, request.language)}"
        await self._show(request, table_id, news)

    async def _show(self, request: Request, table_id: int, news: str | None = None) -> None:
        actor = request.actor
        table = await self.app.play.table_for(actor, table_id) if table_id else None
        current = table.setup if table and not (table.hands or table.ended) else None
        saved = await self.app.setups.available(actor)
        await request.show(setups_screen(saved, table_id, current, actor.is_manager, news, request.language))
