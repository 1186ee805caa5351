"""What the tournament commands share: naming a tournament, and showing its status."""

from collections.abc import Callable
from typing import TypeVar

from discord import app_commands

from bot.league.tournament.state import Tournament
from bot.present.controls import Control
from bot.present.language import N_, Language
from bot.present.screens import Screen
from bot.present.tournaments.status import status_screen
from bot.services.actor import Actor
from bot.services.tournaments.entering import AskFirst
from bot.services.tournaments.organising import organises
from bot.table.sight import sight
from cogs.desk import Command, Desk, command, suggests
from cogs.request import Request

T = TypeVar("T")
Named = app_commands.Range[str, 1, 100]  # a tournament, by its name or number


class TournamentDesk(Desk):
    @suggests
    async def tournaments_like(self, actor: Actor, typed: str) -> list[tuple[str, str]]:
        return [(f"#{row.id} {row.name}", f"#{row.id}") for row in await self.app.entering.like(actor, typed)]

    async def meant(self, request: Request, typed: str | None) -> int:
        return (await self.app.entering.meant(request.actor, typed)).id

    async def show_status(self, request: Request, tournament: Tournament, news: str | None = None) -> None:
        actor, tables = request.actor, await self.app.tournaments.tables_in_play(tournament)
        sights = {table_id: sight(table) for table_id, table in tables.items()}
        manages, is_barred = organises(actor, tournament), await self.app.entering.is_barred(actor, tournament)
        await request.show(status_screen(tournament, sights, actor.id, manages, request.language, news, is_barred))

    async def show_or_ask(
        self,
        request: Request,
        outcome: Tournament | AskFirst,
        question: Callable[[Tournament, Language], Screen],
        news: str | None = None,
    ) -> None:
        if isinstance(outcome, AskFirst):
            await request.show(question(outcome.tournament, request.language))
        else:
            await self.show_status(request, outcome, news)


def names_tournament(method: T) -> T:
    """Describe and complete a command's `tournament` option."""
    described = app_commands.describe(tournament=N_("Which tournament, if there are several"))(method)
    return app_commands.autocomplete(tournament=TournamentDesk.tournaments_like)(described)


def pressing(name: str, description: str, action: str) -> Command:
    """A command that takes the road of a button at the tournament that it means."""

    async def press(desk: TournamentDesk, request: Request, tournament: Named | None = None) -> None:
        await desk.hall.handlers[action](request, Control(action, await desk.meant(request, tournament)))

    return command(description, name)(names_tournament(press))
