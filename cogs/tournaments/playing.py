"""What any member can do: enter, leave, ask where to go, and read the results."""

import discord
from discord import app_commands

from bot.league.tournament import entries
from bot.present.controls import Control
from bot.present.language import N_
from bot.present.tournaments.controls import SURE, TournamentAction, page_asked
from bot.present.tournaments.export import export_screen
from bot.present.tournaments.overview import page_screen
from bot.present.tournaments.status import leave_question
from cogs.desk import handles
from cogs.request import Request
from cogs.tournaments.desk import WHICH, Named, TournamentDesk, suggestions


class PlayingCommands(TournamentDesk):
    @app_commands.command(description=N_("Sign up, check in, enter late or come back"))
    @app_commands.describe(tournament=WHICH)
    @app_commands.autocomplete(tournament=suggestions)
    async def join(self, interaction: discord.Interaction, tournament: Named | None = None) -> None:
        await self.press(interaction, TournamentAction.JOIN, tournament)

    @app_commands.command(description=N_("Drop out of the tournament; your results stand"))
    @app_commands.describe(tournament=WHICH)
    @app_commands.autocomplete(tournament=suggestions)
    async def leave(self, interaction: discord.Interaction, tournament: Named | None = None) -> None:
        await self.press(interaction, TournamentAction.LEAVE, tournament)

    @app_commands.command(description=N_("See where you play, or what is holding things up"))
    @app_commands.describe(tournament=WHICH)
    @app_commands.autocomplete(tournament=suggestions)
    async def status(self, interaction: discord.Interaction, tournament: Named | None = None) -> None:
        await self.press(interaction, TournamentAction.STATUS, tournament)

    @app_commands.command(description=N_("See the tournament's standings or bracket"))
    @app_commands.describe(tournament=WHICH)
    @app_commands.autocomplete(tournament=suggestions)
    async def standings(self, interaction: discord.Interaction, tournament: Named | None = None) -> None:
        await self.press(interaction, TournamentAction.STANDINGS, tournament)

    @app_commands.command(description=N_("Get the tournament's results as a spreadsheet"))
    @app_commands.describe(tournament=WHICH)
    @app_commands.autocomplete(tournament=suggestions)
    async def export(self, interaction: discord.Interaction, tournament: Named | None = None) -> None:
        await self.press(interaction, TournamentAction.EXPORT, tournament)

    @handles(TournamentAction.JOIN)
    async def on_join(self, request: Request, control: Control) -> None:
        async with self.pressing(request, control) as tournament:
            await self.show_status(
                request, await self.change(tournament, lambda t, _: entries.join(t, *request.member))
            )

    @handles(TournamentAction.LEAVE)
    async def on_leave(self, request: Request, control: Control) -> None:
        async with self.pressing(request, control) as tournament:
            is_playing = tournament.has_started and not tournament.is_over and request.member.id in tournament.active
            if is_playing and control.detail != SURE:
                await request.show(leave_question(tournament, request.language))
            else:
                await self.show_status(
                    request, await self.change(tournament, lambda t, _: entries.leave(t, request.member.id))
                )

    @handles(TournamentAction.STATUS)
    async def on_status(self, request: Request, control: Control) -> None:
        async with self.pressing(request, control) as tournament:
            await self.show_status(request, tournament)

    @handles(TournamentAction.STANDINGS)
    async def on_standings(self, request: Request, control: Control) -> None:
        async with self.pressing(request, control) as tournament:
            await request.show(page_screen(tournament, *page_asked(control), request.member.id, request.language))

    @handles(TournamentAction.EXPORT)
    async def on_export(self, request: Request, control: Control) -> None:
        async with self.pressing(request, control) as tournament:
            await request.send(export_screen(tournament, request.language))
