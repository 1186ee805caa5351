"""Playing a turn with the panel's buttons and menus."""

from bot.declines import Declined, Why
from bot.game.moves import Draw, Throw
from bot.present.controls import Control, TableAction, unpack_moves
from bot.present.language import N_
from bot.present.panel.pairs import read_deed
from bot.present.panel.picking import picked_tiles
from bot.present.panel.rack import Order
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

    @handles(TableAction.SORT)
    async def on_sort(self, request: Request, control: Control) -> None:
        await self.preferences.set_rack_order(request.actor.id, control.choice(Order))
        await self.panels.show(request, control.subject)

    @handles(TableAction.PLAY, TableAction.OBEY)
    async def on_play(self, request: Request, control: Control) -> None:
        moves = unpack_moves(request.values[0] if request.values else control.detail)
        await self.panels.answer(request, control.subject, self.app.play.move, moves, control.revision)

    @handles(TableAction.THROW)
    async def on_throw(self, request: Request, control: Control) -> None:
        if not isinstance(throw := unpack_moves("".join(request.values))[0], Throw):
            raise Declined(Why.UNKNOWN_CONTROL)
        await self.panels.answer(request, control.subject, self.app.play.throw, throw, control.revision)

    @handles(TableAction.HINT)
    async def on_hint(self, request: Request, control: Control) -> None:
        hint = await self.app.play.hint(request.actor, control.subject)
        await self.panels.answer(request, control.subject, self.app.play.act, lambda *_: hint, hint.revision)

    @handles(TableAction.UNDO, TableAction.RESET)
    async def on_undo(self, request: Request, control: Control) -> None:
        everything = control.action is TableAction.RESET
        await self.panels.answer(request, control.subject, self.app.play.undo, everything, control.revision or None)

    @handles(TableAction.NEXT)
    async def on_next(self, request: Request, control: Control) -> None:
        if request.is_on_private or control.number != len((await self.tables.get(control.subject)).hands):
            await self.panels.answer(request, control.subject, self.app.play.next_hand, control.number)
        else:
            await self.app.play.next_hand(request.actor, control.subject, control.number)
            await self.panels.acknowledge(request, control.subject)

    @handles(TableAction.PICK)
    async def on_pick(self, request: Request, control: Control) -> None:
        picked = picked_tiles(control.detail, request.values)
        await self.panels.answer(request, control.subject, self.app.play.pick, picked, control.revision)

    @handles(TableAction.PAIRS)
    async def on_pairs(self, request: Request, control: Control) -> None:
        deed = read_deed("".join(request.values) or control.detail)
        await self.panels.answer(request, control.subject, self.app.play.trade, deed, control.revision or None)
