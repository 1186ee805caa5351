"""Looking things up at a table, and pausing or ending its match."""

import discord
from discord import app_commands

from bot.declines import Declined, Why
from bot.present.controls import Control, TableAction
from bot.present.language import N_
from bot.present.panel.more import aside_screen, more_screen
from bot.present.replay.records import record_screen
from bot.present.rulebook import rules_text
from bot.present.screens import lines
from bot.present.table.sheets import scores_text
from bot.present.table.text_form import table_text
from bot.present.words.names import names
from bot.table import votes
from bot.table.sight import Sight, sight
from bot.table.state import Halt, Moment, Motion, Table
from cogs.desk import Desk, handles
from cogs.request import Request


class AsideCommands(Desk):
    @app_commands.command(description=N_("Bring the table down to the end of the channel"))
    async def table(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as request:
            table = await self.table_for(request)
            await self._attend(request, table.id)
            async with self.publisher.channel_locks[table.channel_id]:
                await self.publisher.answer_with_board(request, table.id)
            self.panels.keep_token(request, table.id)

    @app_commands.command(description=N_("Get this channel's last finished hand as a file"))
    async def record(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as request:
            table, hand = await self.tables.last_scored_hand(request.channel_id)
            await request.send(record_screen(table, hand, request.language))

    @app_commands.command(description=N_("Ask the players to pause the match; a moderator pauses it at once"))
    async def pause(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, Control(TableAction.PROPOSE, detail=Motion.PAUSE))

    @app_commands.command(description=N_("Ask the players to end the match; a moderator ends it at once"))
    async def end(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, Control(TableAction.PROPOSE, detail=Motion.END))

    @handles(TableAction.MORE)
    async def on_more(self, request: Request, control: Control) -> None:
        seen = await self._attend(request, control.subject)
        moderates = _moderates(await self.tables.get(control.subject), request)
        await self.panels.aside(request, control.subject, more_screen(seen, moderates, request.language))

    @handles(TableAction.RULES, TableAction.SCORES, TableAction.TEXT)
    async def on_look_up(self, request: Request, control: Control) -> None:
        seen, _ = await self._attend(request, control.subject), request.language
        if control.action is TableAction.RULES:
            text = rules_text(seen.setup, _)
        elif control.action is TableAction.SCORES:
            text = scores_text(seen, _)
        elif seen.hand is None:
            raise Declined(Why.NOT_STARTED)
        else:
            text = lines(*table_text(seen, names(seen, _), await self.preferences.rack_order(request.member.id), _))
        await self.panels.aside(request, control.subject, aside_screen(seen, text, _))

    @handles(TableAction.RECORD)
    async def on_record(self, request: Request, control: Control) -> None:
        table = await self.tables.get(control.subject)
        if not 1 <= control.number <= len(table.match.sheets):
            raise Declined(Why.NO_RECORD)
        await request.send(record_screen(table, control.number, request.language))

    @handles(TableAction.PROPOSE, TableAction.MODERATE)
    async def on_motion(self, request: Request, control: Control) -> None:
        if control.detail not in tuple(Motion):
            raise Declined(Why.UNKNOWN_CONTROL)
        motion, member, _ = Motion(control.detail), request.member, request.language
        # A moderator's own buttons are on the More screen; the players' buttons always ask for a vote.
        moderates = _moderates(await self.tables.get(control.subject), request)
        decrees = control.action is TableAction.MODERATE or (
            moderates and (not request.is_click or motion is Motion.RESUME)
        )
        if decrees and not moderates:
            raise Declined(Why.PLAYER_MODERATES if request.moderates else Why.NOT_MODERATOR)

        def move(table: Table, at: Moment) -> Table:
            if decrees:
                return votes.carry_out(table, motion, Halt.MODERATOR, at)
            return votes.propose(table, table.seat_of(member.id), motion, at)

        table = await self.tables.act(control.subject, member, move)
        if table.hands and _seat(table, request) is not None:
            await self.panels.act(request, table.id)
        else:
            await request.confirm(_("Done."))

    @handles(TableAction.AYE, TableAction.NO)
    async def on_vote(self, request: Request, control: Control) -> None:
        def cast(table: Table, at: Moment) -> Table:
            return votes.cast(
                table, table.seat_of(request.member.id), control.number, control.action is TableAction.AYE
            )

        await self.tables.act(control.subject, request.member, cast)
        await self.panels.acknowledge(request, control.subject)

    async def _attend(self, request: Request, table_id: int) -> Sight:
        table = await self.tables.act(table_id, request.member, lambda table, at: table)
        return sight(table, _seat(table, request))


def _moderates(table: Table, request: Request) -> bool:
    """Nobody rules over a ranked match of their own, or they could void a loss."""
    return request.moderates and not (table.is_ranked and table.hands and table.find(request.member.id) is not None)


def _seat(table: Table, request: Request) -> int | None:
    seat = table.find(request.member.id)
    return None if seat is None or table.players[seat].left else seat
