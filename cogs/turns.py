"""Playing a turn with the panel's buttons and menus."""

from functools import partial

import discord
from discord import app_commands

from bot.advice.computers.decide import decide
from bot.advice.computers.levels import Level
from bot.advice.slips import slip
from bot.declines import Declined, Why
from bot.game.choices import placements
from bot.game.moves import Draw, Lay, Moves, Throw
from bot.game.referee import check_moment, is_legal
from bot.game.refusals import Refused
from bot.present.controls import Control, TableAction, unpack_moves
from bot.present.language import N_
from bot.present.panel.frame import Panel
from bot.present.panel.picking import pick_screen, picked_tiles, tile_pages
from bot.present.panel.questions import hint_screen, warning_screen
from bot.present.panel.rack import Order
from bot.present.panel.turn import panel_screen
from bot.present.screens import Screen
from bot.present.words.names import names
from bot.present.words.refusals import refusal_words
from bot.table import turns
from bot.table.sight import Sight, sight
from bot.table.state import Moment, Table
from cogs.desk import Desk, handles
from cogs.request import Request


class TurnCommands(Desk):
    @app_commands.command(description=N_("Show your rack, only to you"))
    async def rack(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, Control(TableAction.RACK))

    @app_commands.command(description=N_("Draw a tile from the stock"))
    async def draw(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as request:
            await self.make(request, (await self.table_for(request)).id, (Draw(),))

    async def make(self, request: Request, table_id: int, moves: Moves, revision: int | None = None) -> None:
        await self.panels.act(
            request, table_id, lambda table, seat, at: turns.play(table, seat, moves, at), revision=revision
        )

    @handles(TableAction.RACK)
    async def on_rack(self, request: Request, control: Control) -> None:
        await self.panels.act(request, control.subject)

    @handles(TableAction.SORT)
    async def on_sort(self, request: Request, control: Control) -> None:
        if control.detail not in tuple(Order):
            raise Declined(Why.UNKNOWN_CONTROL)
        await self.preferences.set_rack_order(request.member.id, Order(control.detail))
        await self.panels.act(request, control.subject)

    @handles(TableAction.PLAY, TableAction.OBEY)
    async def on_play(self, request: Request, control: Control) -> None:
        moves = unpack_moves(request.values[0] if request.values else control.detail)
        await self.make(request, control.subject, moves, control.revision)

    @handles(TableAction.THROW)
    async def on_throw(self, request: Request, control: Control) -> None:
        """A throw from the menu, which asks first if it looks like a slip."""
        throw, seen = unpack_moves("".join(request.values))[0], await self._sight(request, control)
        if not isinstance(throw, Throw):
            raise Declined(Why.UNKNOWN_CONTROL)
        asks = seen.setup.assistance and seen.is_to_move and is_legal(seen.view, seen.view.mover, throw)
        if asks and (warning := slip(seen.view, throw.tile)):
            draw = partial(warning_screen, throw=throw, warning=warning)
            await self.panels.act(request, control.subject, _check_running, revision=control.revision, draw=draw)
        else:
            await self.make(request, control.subject, (throw,), control.revision)

    @handles(TableAction.HINT)
    async def on_hint(self, request: Request, control: Control) -> None:
        seen = await self._sight(request, control)
        if not seen.gives_hints:
            raise Declined(Why.RANKED_HINT if seen.is_ranked else Why.NO_HINTS)
        if not seen.is_to_move:
            raise Declined(Why.HINT_ON_TURN)
        draw = partial(hint_screen, decision=await self.hall.thinker.run(decide, seen.view, Level.HARD))
        await self.panels.act(request, control.subject, _check_running, revision=seen.revision, draw=draw)

    @handles(TableAction.UNDO, TableAction.RESET)
    async def on_undo(self, request: Request, control: Control) -> None:
        await self.panels.act(
            request,
            control.subject,
            lambda table, seat, at: turns.undo(table, seat, everything=control.action is TableAction.RESET),
            revision=control.revision or None,
        )

    @handles(TableAction.NEXT)
    async def on_next(self, request: Request, control: Control) -> None:
        def ready(table: Table, seat: int, at: Moment) -> Table:
            # A late press, for a hand that has been dealt meanwhile, only shows the new rack.
            return turns.ready(table, seat) if control.number == len(table.hands) else table

        table = await self.tables.get(control.subject)
        if request.is_on_private or control.number != len(table.hands):
            await self.panels.act(request, table.id, ready)
            return
        await self.tables.act(table.id, request.member, lambda t, at: ready(t, t.seat_of(request.member.id), at))
        await request.acknowledge()
        self.panels.keep_token(request, table.id)

    @handles(TableAction.PICK)
    async def on_pick(self, request: Request, control: Control) -> None:
        picked = picked_tiles(control.detail, request.values)
        seen = await self._sight(request, control)
        plays: list[Moves] = []
        note = None
        if picked and seen.is_to_move:
            try:
                plays = placements(seen.view, picked)
            except Refused as refused:
                note = refusal_words(refused, names(seen, request.language), request.language)
        # With several menus, the player may have more tiles to pick.
        has_one_menu = len(tile_pages(seen.view.rack)) == 1
        if len(plays) == 1 and has_one_menu:
            await self.make(request, control.subject, plays[0], control.revision)
            return

        def check(table: Table, seat: int, at: Moment) -> Table:
            turns.check_running(table)
            check_moment(table.drafted, Lay)
            return table

        def draw(panel: Panel) -> Screen:
            if not panel.sight.is_to_move:
                return panel_screen(panel)
            return pick_screen(panel, picked, plays, note if has_one_menu or len(picked) > 2 else None)

        await self.panels.act(request, control.subject, check, revision=control.revision, draw=draw)

    async def _sight(self, request: Request, control: Control) -> Sight:
        table = await self.tables.get(control.subject)
        table.dealt_hand()
        return sight(table, table.seat_of(request.member.id))


def _check_running(table: Table, seat: int, at: Moment) -> Table:
    turns.check_running(table)
    return table
