"""Looking things up at a table."""

from bot.declines import Declined, Why
from bot.present.controls import Control, TableAction
from bot.present.language import N_
from bot.present.panel.more import aside_screen, more_screen
from bot.present.replay.records import seal_line
from bot.present.rulebook import rules_text
from bot.present.screens import lines
from bot.present.table.sheets import scores_text
from bot.present.table.text_form import table_text
from bot.present.words.names import names
from cogs.desk import Desk, command, handles
from cogs.request import Request


class AsideDesk(Desk):
    @command(N_("Bring the table down to the end of the channel"))
    async def table(self, request: Request) -> None:
        table = await self.table_for(request)
        await self.app.play.look(request.actor, table.id)
        async with self.hall.table_posts.channel_locks[table.channel_id]:
            await self.hall.table_posts.answer_with_table(request, table.id)
        self.panels.keep_token(request, table.id)

    @handles(TableAction.MORE)
    async def on_more(self, request: Request, control: Control) -> None:
        seen = await self.app.play.look(request.actor, control.subject)
        moderates = await self.app.votes.moderates(request.actor, control.subject)
        panel = await self.panels.frame(request, seen) if seen.seat is not None and seen.hand else None
        seal = (
            seal_line(await self.tables.get(control.subject), seen.hand_number, request.language) if seen.hand else ""
        )
        await self.panels.aside(request, control.subject, more_screen(seen, moderates, request.language, panel, seal))

    @handles(TableAction.RULES, TableAction.SCORES, TableAction.TEXT)
    async def on_look_up(self, request: Request, control: Control) -> None:
        seen, _ = await self.app.play.look(request.actor, control.subject), request.language
        if control.action is TableAction.RULES:
            text = rules_text(seen.setup, _)
        elif control.action is TableAction.SCORES:
            text = scores_text(seen, _)
        elif seen.hand is None:
            raise Declined(Why.NOT_READY if seen.tournament else Why.NOT_STARTED)
        else:
            text = lines(*table_text(seen, names(seen, _), await self.preferences.rack_order(request.actor.id), _))
        await self.panels.aside(request, control.subject, aside_screen(seen, text, _))
