"""What is a member's own, whatever the table: their games, their language and their data."""

from discord import app_commands

from bot.present.controls import Control
from bot.present.language import LANGUAGE_NAMES, N_
from bot.present.member.games import games_screen
from bot.present.member.privacy import PrivacyAction, deleted_screen, holdings_screen, warning_screen
from cogs.desk import Desk, command, handles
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

    @command(N_("See, export or delete what is stored about you"))
    async def privacy(self, request: Request) -> None:
        await self.on_privacy(request, Control(PrivacyAction.SHOW))

    @handles(PrivacyAction.SHOW, PrivacyAction.DELETE)
    async def on_privacy(self, request: Request, control: Control) -> None:
        screen = warning_screen if control.action == PrivacyAction.DELETE else holdings_screen
        await request.show(screen(await self.app.privacy.holdings(request.actor), request.language))

    @handles(PrivacyAction.EXPORT)
    async def on_export(self, request: Request, control: Control) -> None:
        await request.send(await self.app.exports.own_data(request.actor))

    @handles(PrivacyAction.CONFIRM)
    async def on_confirm(self, request: Request, control: Control) -> None:
        is_done, held = await self.app.privacy.delete(request.actor), await self.app.privacy.holdings(request.actor)
        await request.show(deleted_screen(is_done, request.language, bool(held.bans)))
