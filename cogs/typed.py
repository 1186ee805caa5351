"""Playing a turn by typing it."""

from contextlib import suppress

import discord
from discord import app_commands

from bot.game.choices import legal_throws
from bot.game.intents import Intent, is_draw, readings
from bot.game.moves import Draw, Moves
from bot.game.refusals import Refused
from bot.present.language import N_
from bot.present.panel.frame import Panel
from bot.present.panel.questions import question_screen
from bot.present.panel.turn import panel_screen
from bot.present.screens import MENU_OPTIONS, Screen
from bot.present.typed.lines import parse_line, read_tile, unreadable_words
from bot.present.typed.table_words import table_control, throw_matches
from bot.present.typed.vocabulary import Unreadable
from bot.present.words.names import inert
from bot.present.words.tiles import tile_words
from bot.table import turns
from bot.table.sight import sight
from bot.table.state import Moment, Table
from cogs.desk import Desk
from cogs.request import Answered, Request, private_language

TYPED_LENGTH = 500


class TypedCommands(Desk):
    @app_commands.command(description=N_("Throw a tile and end your turn"))
    @app_commands.describe(tile=N_("The tile, such as r7 or 7 red"))
    async def throw(self, interaction: discord.Interaction, tile: app_commands.Range[str, 1, TYPED_LENGTH]) -> None:
        async with self.answering(interaction) as request:
            table = await self.table_for(request)
            await self._play(request, table, _read(request, tile, as_throw=True))

    @throw.autocomplete("tile")
    async def throwable(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        table_id = self.tables.in_channel(interaction.channel_id or 0)
        table = None if table_id is None else await self.tables.get(table_id)
        if table is None or table.mover is None or table.mover != table.find(interaction.user.id):
            return []
        _ = await private_language(interaction, self.preferences)
        tiles = [throw.tile for throw in legal_throws(sight(table, table.mover).view)]
        matches = throw_matches(tiles, typed, _)[:MENU_OPTIONS]
        return [app_commands.Choice(name=tile_words(tile, _), value=str(tile)) for tile in matches]

    @app_commands.command(description=N_("Type your moves"))
    @app_commands.describe(moves=N_("Such as: 7r 8r 9r; add 2 k5; throw 13 blue. Also take, buy, atu, undo"))
    async def play(self, interaction: discord.Interaction, moves: app_commands.Range[str, 1, TYPED_LENGTH]) -> None:
        async with self.answering(interaction) as request:
            table = await self.table_for(request)
            control = table_control(moves, table.id)
            if control is not None:
                await self.hall.handlers[control.action](request, control)
            else:
                await self._play(request, table, _read(request, moves))

    async def _play(self, request: Request, table: Table, intents: tuple[Intent, ...]) -> None:
        if is_draw(intents[0]) and len(intents) > 1:
            # The draw stands whatever becomes of the rest, or a refusal would be a free look at the stock.
            # If it is refused itself, the whole line is, below. A line typed again finds its draw made.
            def draw_once(table: Table, at: Moment) -> Table:
                seat = table.seat_of(request.member.id)
                has_drawn = seat == table.mover and table.drafted.progress.drawn
                return table if has_drawn else turns.play(table, seat, (Draw(),), at)

            with suppress(Refused):
                await self.tables.act(table.id, request.member, draw_once)
                intents = intents[1:]
        plays: list[Moves] = []

        def play(table: Table, seat: int, at: Moment) -> Table:
            turns.check_running(table)
            plays.extend([(Draw(),)] if is_draw(intents[0]) else readings(sight(table, seat).view, intents))
            return turns.play(table, seat, plays[0], at) if len(plays) == 1 else table

        def draw(panel: Panel) -> Screen:
            return panel_screen(panel) if len(plays) == 1 else question_screen(panel, plays)

        await self.panels.act(request, table.id, play, draw=draw)


def _read(request: Request, text: str, as_throw: bool = False) -> tuple[Intent, ...]:
    try:
        if as_throw:
            read_tile(text)
        return parse_line(f"throw {text}" if as_throw else text)
    except Unreadable as error:
        raise Answered(inert(unreadable_words(error, request.language))) from error
