"""What the organiser or a moderator can do."""

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.league.seating.sizes import FULL_TABLE, MAX_PLAYERS, MAX_ROUNDS, MIN_PLAYERS
from bot.league.tournament.corrections import Amend
from bot.league.tournament.terms import NAME_LENGTH, REASON_LENGTH, ROUND_DAYS
from bot.present.controls import Control
from bot.present.language import N_
from bot.present.screens import lines
from bot.present.series.words import editing_words
from bot.present.tournaments.controls import SURE, TournamentAction, readmission_asked
from bot.present.tournaments.corrections import corrected_words
from bot.present.tournaments.questions import cancel_question, removed_screen, start_question, started_words
from bot.present.tournaments.terms import terms_text
from bot.present.words.names import one_line
from cogs.desk import command, handles
from cogs.request import Request
from cogs.tournaments.desk import Named, TournamentDesk, names_tournament, pressing

MOST_SCORE = 100_000


class OrganisingDesk(TournamentDesk):
    @command(N_("Organisers: change the tournament before it starts"))
    @app_commands.describe(
        start=N_("A new start, such as 20:30 or tomorrow 20:00; the players are told"),
        limit=N_("The most players; further ones join a waiting list"),
        rounds=N_("How many rounds, except in a knockout"),
        name=N_("What it is called"),
        days=N_("How many days a league's round lasts"),
    )
    @names_tournament
    async def edit(
        self,
        request: Request,
        start: Range[str, 1, 100] | None = None,
        limit: Range[int, MIN_PLAYERS, MAX_PLAYERS] | None = None,
        rounds: Range[int, 1, MAX_ROUNDS] | None = None,
        name: Range[str, 1, NAME_LENGTH] | None = None,
        tournament: Named | None = None,
        days: Range[int, ROUND_DAYS.start, ROUND_DAYS.stop - 1] | None = None,
    ) -> None:
        _, meant = request.language, await self.meant(request, tournament)
        edited = await self.app.organising.edit(
            request.actor, meant, start, name=name, rounds=rounds, limit=limit, days=days
        )
        await request.say(lines(_("Changed."), terms_text(edited, _), editing_words(edited, _)))

    start = pressing("start", N_("Organisers: open the check-in, close it, or skip a break"), TournamentAction.START)
    pause = pressing("pause", N_("Organisers: stop every clock of the tournament"), TournamentAction.PAUSE)
    resume = pressing("resume", N_("Organisers: carry on after a pause"), TournamentAction.RESUME)
    cancel = pressing("cancel", N_("Organisers: cancel the tournament"), TournamentAction.CANCEL)

    @command(N_("Organisers: remove a player, who can't come back"))
    @app_commands.describe(player=N_("The player"))
    @names_tournament
    async def remove(self, request: Request, player: discord.User, tournament: Named | None = None) -> None:
        before = await self.app.organising.remove(request.actor, await self.meant(request, tournament), player.id)
        await request.show(removed_screen(before, player.id, request.language))

    @command(N_("Organisers: correct a player's result"))
    @app_commands.describe(
        player=N_("The player"),
        place=N_("Their right place at the table; the others close up"),
        reason=N_("Why; it is announced and kept"),
        score=N_("Their right score, if that changes too"),
        round=N_("The round (their latest unless you choose)"),
        shared=N_("Whether they tie with whoever has that place"),
    )
    @names_tournament
    async def correct(
        self,
        request: Request,
        player: discord.User,
        place: Range[int, 1, FULL_TABLE],
        reason: Range[str, 1, REASON_LENGTH],
        score: Range[int, -MOST_SCORE, MOST_SCORE] | None = None,
        round: Range[int, 1, MAX_ROUNDS + 1] | None = None,
        tournament: Named | None = None,
        shared: bool | None = None,
    ) -> None:
        amend = Amend(player.id, place, one_line(reason), score, round, shared)
        corrected, in_season = await self.app.organising.correct(
            request.actor, await self.app.entering.meant_to_correct(request.actor, tournament), amend
        )
        await request.say(corrected_words(corrected, in_season, request.language))

    @handles(TournamentAction.START)
    async def on_start(self, request: Request, control: Control) -> None:
        at, is_sure = control.detail.removeprefix(SURE), control.detail.startswith(SURE)
        before = await self.app.entering.get(request.actor, control.subject)
        outcome = await self.app.organising.start(request.actor, control.subject, at, is_sure)
        await self.show_or_ask(request, outcome, start_question, started_words(before, request.language))

    @handles(TournamentAction.READMIT)
    async def on_readmit(self, request: Request, control: Control) -> None:
        tournament = await self.app.organising.readmit(request.actor, control.subject, *readmission_asked(control))
        await self.show_status(request, tournament, request.language("The removal is undone."))

    @handles(TournamentAction.PAUSE)
    async def on_pause(self, request: Request, control: Control) -> None:
        await self.show_status(request, await self.app.organising.pause(request.actor, control.subject))

    @handles(TournamentAction.RESUME)
    async def on_resume(self, request: Request, control: Control) -> None:
        await self.show_status(request, await self.app.organising.resume(request.actor, control.subject))

    @handles(TournamentAction.CANCEL)
    async def on_cancel(self, request: Request, control: Control) -> None:
        outcome = await self.app.organising.cancel(request.actor, control.subject, control.detail == SURE)
        await self.show_or_ask(request, outcome, cancel_question)
