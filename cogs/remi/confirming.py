"""The buttons that ask before something at a table that can't be undone."""

from bot.present.confirmation import AskAction
from bot.present.controls import Control
from bot.present.panel import costs
from bot.table.sight import Sight, sight
from cogs.desk import Desk, handles
from cogs.remi.votes import acknowledge_vote
from cogs.request import Request


class ConfirmingDesk(Desk):
    @handles(AskAction.LEAVE, AskAction.END)
    async def on_leave_or_end(self, request: Request, control: Control) -> None:
        question = costs.ending_question if control.action == AskAction.END else costs.leaving_question
        seen = await self._as_player(request, control)
        await self.panels.aside(request, control.subject, question(seen, request.language))

    @handles(AskAction.AYE)
    async def on_agree(self, request: Request, control: Control) -> None:
        seen = await self._as_player(request, control)
        if await self.app.votes.cast(request.actor, control.subject, control.number, aye=True, may_end=False):
            await acknowledge_vote(self, request, control.subject)
        else:
            await self.panels.aside(
                request, control.subject, costs.agreeing_question(seen, control.number, request.language)
            )

    @handles(AskAction.REDEAL)
    async def on_redeal(self, request: Request, control: Control) -> None:
        seen = await self._as_player(request, control)
        if seen.is_pairing and seen.revision == control.revision:
            await self.panels.aside(request, control.subject, costs.redeal_question(seen, request.language))
        else:
            await self.panels.show(request, control.subject)

    @handles(AskAction.MODERATE)
    async def on_end_as_moderator(self, request: Request, control: Control) -> None:
        (await self.table_for(request, control.subject)).check_open()
        await self.app.votes.check_moderates(request.actor, control.subject)
        seen = await self.app.play.look(request.actor, control.subject)
        await self.panels.aside(request, control.subject, costs.moderating_question(seen, request.language))

    async def _as_player(self, request: Request, control: Control) -> Sight:
        (await self.table_for(request, control.subject)).check_open()
        table = (await self.app.play.act(request.actor, control.subject)).table
        return sight(table, table.seat_of(request.actor.id))
