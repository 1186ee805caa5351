"""Playing a turn by typing it."""

from discord import app_commands

from bot.present.language import N_
from bot.present.typed.arranging import read_arranging
from bot.present.typed.lines import parse_line, read_tile
from bot.present.typed.table_words import table_control, throw_matches
from bot.present.words.tiles import tile_words
from bot.services.actor import Actor
from cogs.desk import Desk, command, suggests
from cogs.request import Request

Typed = app_commands.Range[str, 1, 500]


class TypedDesk(Desk):
    @command(N_("Throw a tile and end your turn"))
    @app_commands.describe(tile=N_("The tile, such as r7 or 7 red"))
    async def throw(self, request: Request, tile: Typed) -> None:
        table = await self.table_for(request)
        read_tile(tile)
        await self.panels.answer(request, table.id, self.app.play.type_line, parse_line(f"throw {tile}"))

    @throw.autocomplete("tile")
    @suggests
    async def throwable(self, actor: Actor, typed: str) -> list[tuple[str, str]]:
        matches = throw_matches(await self.app.play.throwable(actor), typed, actor.language)
        return [(tile_words(tile, actor.language), str(tile)) for tile in matches]

    @command(N_("Type your moves"))
    @app_commands.describe(moves=N_("Such as: 7r 8r 9r; add 2 k5; throw 13 blue. Also take, buy, atu, undo"))
    async def play(self, request: Request, moves: Typed) -> None:
        table = await self.table_for(request)
        if control := table_control(moves, table.id):
            await self.press(request, control)
        elif arranging := read_arranging(moves):
            order = await self.preferences.rack_order(request.actor.id)
            await self.panels.answer(request, table.id, self.app.play.tap, arranging, order=order)
        else:
            intents = parse_line(moves, [player.name for player in table.players])
            await self.panels.answer(request, table.id, self.app.play.type_line, intents)
