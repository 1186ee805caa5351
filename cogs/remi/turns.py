"""Playing a turn with the panel's buttons and menus."""

from bot.game.moves import Draw
from bot.present.controls import Control, TableAction
from bot.present.language import N_
from bot.present.panel.pairs import read_deed
from bot.present.panel.taps import TAPS, read_tap
from bot.table.arranging import Order
from bot.table.taps import Discard, Make, Undo
from cogs.desk import Desk, command, handles, pressing
from cogs.request import Request


class TurnDesk(Desk):
    rack = pressing("rack", N_("Show your rack, only to you"), TableAction.RACK)

    @command(N_("Draw a tile from the stock"))
    async def draw(self, request: Request) -> None:
        await self.panels.answer(request, (await self.table_for(request)).id, self.app.play.move, (Draw(),))

    @handles(TableAction.RACK)
    async def on_rack(self, request: Request, control: Control) -> None:
        await self.panels.show(request, control.subject)

    @handles(TableAction.MENUS)
    async def on_menus(self, request: Request, control: Control) -> None:
        await self.preferences.set_prefers_menus(request.actor.id, bool(control.number))
        await self.panels.show(request, control.subject)

    @handles(TableAction.SORT, *TAPS)
    async def on_tap(self, request: Request, control: Control) -> None:
        if control.action is TableAction.SORT:
            await self.preferences.set_rack_order(request.actor.id, control.choice(Order))
        tap, order = read_tap(control, request.values), await self.preferences.rack_order(request.actor.id)
        if isinstance(tap, Discard | Make) and not request.values:
            tap = tap._replace(is_hasty=self.panels.have_tiles_just_come(request, control.subject))
        # A typed Undo has no revision.
        revision = (control.revision or None) if isinstance(tap, Undo) else control.revision
        await self.panels.answer(request, control.subject, self.app.play.tap, tap, revision, order)

    @handles(TableAction.HINT)
    async def on_hint(self, request: Request, control: Control) -> None:
        hint = await self.app.play.hint(request.actor, control.subject)
        await self.panels.answer(request, control.subject, self.app.play.show_hint, hint)

    @handles(TableAction.NEXT)
    async def on_next(self, request: Request, control: Control) -> None:
        if request.is_on_private or control.number != len((await self.tables.get(control.subject)).hands):
            await self.panels.answer(request, control.subject, self.app.play.next_hand, control.number)
        else:
            await self.app.play.next_hand(request.actor, control.subject, control.number)
            await self.panels.acknowledge(request, control.subject)

    @handles(TableAction.PAIRS)
    async def on_pairs(self, request: Request, control: Control) -> None:
        deed = read_deed("".join(request.values) or control.detail)
        await self.panels.answer(request, control.subject, self.app.play.trade, deed, control.revision or None)
