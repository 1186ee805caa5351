"""What is a member's own, whatever the table."""

import discord
from discord import app_commands

from bot.present.language import LANGUAGE_NAMES, N_
from bot.present.member.games import games_screen
from bot.table.sight import sight
from cogs.desk import Desk
from cogs.request import private_language

AUTOMATIC = "auto"
LANGUAGES = [
    *(app_commands.Choice(name=name, value=code) for code, name in LANGUAGE_NAMES.items()),
    app_commands.Choice(name=N_("As Discord is set"), value=AUTOMATIC),
]


class PersonalCommands(Desk):
    @app_commands.command(description=N_("List your tables, and where it is your turn"))
    async def games(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as request:
            seats = [
                (table, table.find(request.member.id)) for table in await self.tables.with_member(request.member.id)
            ]
            held = [
                (t.channel_id, sight(t, seat)) for t, seat in seats if seat is not None and not t.players[seat].left
            ]
            await request.send(games_screen(held, request.language))

    @app_commands.command(description=N_("Choose the language of your rack and of what only you see"))
    @app_commands.describe(language=N_("The language"))
    @app_commands.choices(language=LANGUAGES)
    async def language(self, interaction: discord.Interaction, language: str) -> None:
        async with self.answering(interaction) as request:
            await self.preferences.set_language(request.member.id, None if language == AUTOMATIC else language)
            _ = await private_language(interaction, self.preferences)
            await request.say(_("What only you see is now in {language}.", language=LANGUAGE_NAMES[_.code]))
