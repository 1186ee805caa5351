"""Coming and going, and setting a table up."""

from dataclasses import replace

import discord
from discord import app_commands

from bot.declines import Declined, Why
from bot.present.controls import Control, TableAction
from bot.present.language import N_
from bot.present.lobby.house_rules import changed_rules, editor_screen, number_form
from bot.present.lobby.menus import changed_setup
from bot.present.panel.more import ASK_FIRST, leaving_screen
from bot.services.tables import Change
from bot.table import seating
from bot.table.sight import sight
from bot.table.state import Moment, Table
from cogs.desk import Desk, handles
from cogs.request import Answered, Request
from cogs.threads import open_thread


class LobbyCommands(Desk):
    @app_commands.command(description=N_("Take a seat at this channel's table"))
    async def join(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, Control(TableAction.JOIN))

    @app_commands.command(description=N_("Give up your seat; the others play on"))
    async def leave(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, Control(TableAction.LEAVE))

    @app_commands.command(description=N_("Start the match, or say that you are ready to go on"))
    async def start(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, Control(TableAction.START))

    @handles(TableAction.JOIN)
    async def on_join(self, request: Request, control: Control) -> None:
        if (await self.tables.get(control.subject)).find(request.member.id) is None:
            await self.hall.limits.check_new_seat(request.member.id)
        table = await self.tables.act(
            control.subject, request.member, lambda t, at: seating.join(t, request.member, at)
        )
        if table.hands:
            await self.panels.act(request, table.id)
        else:
            await request.confirm(request.language("You have a seat. Your rack will appear here at the deal."))
            self.panels.keep_token(request, table.id)

    @handles(TableAction.LEAVE)
    async def on_leave(self, request: Request, control: Control) -> None:
        def leave(table: Table, at: Moment) -> Table:
            # The lobby's Leave, pressed just as somebody else starts, must not forfeit a match.
            if control.detail == "lobby" and table.hands:
                raise Declined(Why.STARTED)
            return seating.leave(table, table.seat_of(request.member.id), at)

        _, table = request.language, await self.tables.get(control.subject)
        if control.detail == ASK_FIRST:
            seen = sight(table, table.seat_of(request.member.id))
            await self.panels.aside(request, table.id, leaving_screen(seen, _))
            return
        table = await self.tables.act(table.id, request.member, leave)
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
            await self.panels.act(request, control.subject, seating.go_on)

    @handles(TableAction.SETUP)
    async def on_setup(self, request: Request, control: Control) -> None:
        def set_up(table: Table, at: Moment) -> Table:
            setup, levels = changed_setup(table.setup, table.levels, ",".join(request.values))
            return seating.set_up(table, request.member, setup, levels, at)

        try:
            table = await self.tables.get(control.subject)
            setup, _levels = changed_setup(table.setup, table.levels, ",".join(request.values))
            if setup.is_slow and not isinstance(request.interaction.channel, discord.Thread):
                await self._move_to_thread(request, table.id, set_up)
                return
            await self.tables.act(table.id, request.member, set_up)
        except (Declined, Answered):
            # Until it is redrawn, the menu shows the pick that was refused.
            await self.publisher.redraw_board(control.subject)
            raise
        await request.acknowledge()
        self.panels.keep_token(request, table.id)

    @handles(TableAction.HOUSE)
    async def on_house_rules(self, request: Request, control: Control) -> None:
        _, change = request.language, "".join(request.values) or control.detail + request.typed
        table = await self.tables.get(control.subject)
        seating.check_lobby(table)
        table.seat_of(request.member.id)
        if form := number_form(table.setup.rules, change, control, _):
            await request.open_form(form)
            return

        def set_up(table: Table, at: Moment) -> Table:
            setup = replace(table.setup, rules=changed_rules(table.setup.rules, change))
            return seating.set_up(table, request.member, setup, table.levels, at)

        if change:
            table = await self.tables.act(table.id, request.member, set_up)
        await request.show(editor_screen(table.setup.rules, control, _("This table's rules"), _))
        self.panels.keep_token(request, table.id)

    async def _move_to_thread(self, request: Request, table_id: int, set_up: Change) -> None:
        # The lock keeps a second pick from making a second thread.
        async with self.publisher.channel_locks[request.channel_id]:
            table = await self.tables.get(table_id)
            seating.check_lobby(table)
            table.seat_of(request.member.id)
            thread = await open_thread(request, self.channels)
            table = await self.tables.change(table_id, lambda table, at: seating.move(table, thread.id))
            await self.tables.open(replace(table, channel_id=thread.id, ended=None, moved_to=None), set_up)
        await request.acknowledge()
