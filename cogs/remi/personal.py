"""What is a member's own, whatever the table."""

from discord import app_commands

from bot.present.language import LANGUAGE_NAMES, N_
from bot.present.member.games import games_screen
from cogs.desk import Desk, command
from cogs.request import Request

AUTOMATIC = "auto"
LANGUAGES = [
    *(app_commands.Choice(name=name, value=code) for code, name in LANGUAGE_NAMES.items()),
    app_commands.Choice(name=N_("As Discord is set"), value=AUTOMATIC),
]


class PersonalDesk(Desk):
    @command(N_("List your tables, and where it is your turn"))
    async def games(self, request: Request) -> None:
        await request.send(games_screen(await self.app.play.games(request.actor), request.language))

    @command(N_("Choose the language of your rack and of what only you see"))
    @app_commands.describe(language=N_("The language"))
    @app_commands.choices(language=LANGUAGES)
    async def language(self, request: Request, language: str) -> None:
        await self.preferences.set_language(request.actor.id, None if language == AUTOMATIC else language)
        await request.actor.learn_language(self.preferences)
        _ = request.language
        await request.say(_("What only you see is now in {language}.", language=LANGUAGE_NAMES[_.code]))
