"""Offering, answering and accepting swaps, and calling a redeal."""

from bot.declines import Declined, Why
from bot.game.tiles import Tile
from bot.present.controls import Control, TableAction
from bot.present.panel.pairs import read_deed
from bot.table import pairs, turns
from bot.table.state import Moment, Table
from cogs.desk import Desk, handles
from cogs.request import Request


class PairsCommands(Desk):
    @handles(TableAction.PAIRS)
    async def on_pairs(self, request: Request, control: Control) -> None:
        def act(table: Table, seat: int, at: Moment) -> Table:
            match read_deed("".join(request.values) or control.detail):
                case "ready", None, None, _:
                    # A late press only shows the rack.
                    return table if table.offers is None else turns.ready(table, seat)
                case "redeal", None, None, _:
                    return pairs.redeal(table, seat, at)
                case "offer", tile, None, _:
                    return pairs.offer(table, seat, tile)
                case "answer", Tile() as tile, int(other), shown:
                    return pairs.answer(table, seat, tile, other, shown)
                case "accept", Tile() as tile, int(other), shown:
                    return pairs.accept(table, seat, tile, other, shown)
            raise Declined(Why.UNKNOWN_CONTROL)

        await self.panels.act(request, control.subject, act, revision=control.revision or None)
