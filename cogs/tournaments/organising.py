"""What the organiser or a moderator can do."""

from dataclasses import replace
from zoneinfo import ZoneInfo

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.declines import Declined
from bot.league.seating.sizes import FULL_TABLE, MAX_PLAYERS, MAX_ROUNDS, MIN_PLAYERS
from bot.league.tournament import course, entries, rounds
from bot.league.tournament.corrections import Amend
from bot.league.tournament.declines import TournamentWhy
from bot.league.tournament.start_times import read_start
from bot.league.tournament.state import Cause, Stage, Tournament
from bot.league.tournament.terms import NAME_LENGTH, REASON_LENGTH
from bot.present.controls import Control
from bot.present.language import N_
from bot.present.screens import lines
from bot.present.tournaments.controls import SURE, TournamentAction, step
from bot.present.tournaments.status import cancel_question, start_question
from bot.present.tournaments.terms import terms_text
from bot.present.words.names import one_line
from bot.services.tournaments.store import Change
from cogs.desk import handles
from cogs.request import Request
from cogs.tournaments.creating import require_tournament_permissions
from cogs.tournaments.desk import WHICH, Named, TournamentDesk, suggestions

MOST_SCORE = 100_000


class OrganisingCommands(TournamentDesk):
    @app_commands.command(description=N_("Organisers: change the tournament before it starts"))
    @app_commands.describe(
        start=N_("A new start, such as 20:30 or tomorrow 20:00; the players are told"),
        limit=N_("The most players; further ones join a waiting list"),
        rounds=N_("How many rounds, except in a knockout"),
        name=N_("What it is called"),
        tournament=WHICH,
    )
    @app_commands.autocomplete(tournament=suggestions)
    async def edit(
        self,
        interaction: discord.Interaction,
        start: Range[str, 1, 100] | None = None,
        limit: Range[int, MIN_PLAYERS, MAX_PLAYERS] | None = None,
        rounds: Range[int, 1, MAX_ROUNDS] | None = None,
        name: Range[str, 1, NAME_LENGTH] | None = None,
        tournament: Named | None = None,
    ) -> None:
        async with self.asking(interaction) as request:
            found = await self.meant(request, tournament)
            self._require_organiser(request, found)
            zone = ZoneInfo((await self.servers.get(request.guild_id)).zone)

            def edited(old: Tournament, now: int) -> Tournament:
                terms = replace(
                    old.terms,
                    name=one_line(name or old.terms.name),
                    rounds=rounds or old.terms.rounds,
                    limit=limit or old.terms.limit,
                    starts_at=read_start(start, now, zone) if start else old.terms.starts_at,
                )
                return course.edit(old, terms, now)

            _ = request.language
            await request.say(lines(_("Changed."), terms_text(await self.change(found, edited), _)))

    @app_commands.command(description=N_("Organisers: open the check-in, close it, or skip a break"))
    @app_commands.describe(tournament=WHICH)
    @app_commands.autocomplete(tournament=suggestions)
    async def start(self, interaction: discord.Interaction, tournament: Named | None = None) -> None:
        await self.press(interaction, TournamentAction.START, tournament)

    @app_commands.command(description=N_("Organisers: stop every clock of the tournament"))
    @app_commands.describe(tournament=WHICH)
    @app_commands.autocomplete(tournament=suggestions)
    async def pause(self, interaction: discord.Interaction, tournament: Named | None = None) -> None:
        await self.press(interaction, TournamentAction.PAUSE, tournament)

    @app_commands.command(description=N_("Organisers: carry on after a pause"))
    @app_commands.describe(tournament=WHICH)
    @app_commands.autocomplete(tournament=suggestions)
    async def resume(self, interaction: discord.Interaction, tournament: Named | None = None) -> None:
        await self.press(interaction, TournamentAction.RESUME, tournament)

    @app_commands.command(description=N_("Organisers: cancel the tournament"))
    @app_commands.describe(tournament=WHICH)
    @app_commands.autocomplete(tournament=suggestions)
    async def cancel(self, interaction: discord.Interaction, tournament: Named | None = None) -> None:
        await self.press(interaction, TournamentAction.CANCEL, tournament)

    @app_commands.command(description=N_("Organisers: remove a player, who can't come back"))
    @app_commands.describe(player=N_("The player"), tournament=WHICH)
    @app_commands.autocomplete(tournament=suggestions)
    async def remove(
        self, interaction: discord.Interaction, player: discord.User, tournament: Named | None = None
    ) -> None:
        async with self.asking(interaction) as request:
            found = await self.meant(request, tournament)
            self._require_organiser(request, found)
            await self.show_status(request, await self.change(found, lambda t, _: entries.remove(t, player.id)))

    @app_commands.command(description=N_("Organisers: correct a player's result"))
    @app_commands.describe(
        player=N_("The player"),
        place=N_("Their right place at the table; the others close up"),
        reason=N_("Why; it is announced and kept"),
        score=N_("Their right score, if that changes too"),
        round=N_("The round (their latest unless you choose)"),
        tournament=WHICH,
    )
    @app_commands.autocomplete(tournament=suggestions)
    async def correct(
        self,
        interaction: discord.Interaction,
        player: discord.User,
        place: Range[int, 1, FULL_TABLE],
        reason: Range[str, 1, REASON_LENGTH],
        score: Range[int, -MOST_SCORE, MOST_SCORE] | None = None,
        round: Range[int, 1, MAX_ROUNDS + 1] | None = None,
        tournament: Named | None = None,
    ) -> None:
        async with self.asking(interaction) as request:
            found = await self.meant(request, tournament)
            self._require_organiser(request, found)
            _ = request.language
            # Anybody can be an organiser, so only a manager's word changes the season.
            in_season = interaction.permissions.manage_guild or interaction.permissions.administrator
            amend = Amend(player.id, place, one_line(reason), score, round)
            await self.tournaments.correct(found.id, amend, request.member, in_season)
            self.director.kick(found.id)
            if in_season:
                self.hall.bot.dispatch("result_amended")
                await request.say(_("Corrected, in the tournament and in the season."))
            else:
                await request.say(_("Corrected in the tournament. The season changes only if a manager corrects it."))

    @handles(TournamentAction.START)
    async def on_start(self, request: Request, control: Control) -> None:
        def start(tournament: Tournament, now: int) -> Tournament:
            if control.detail.removeprefix(SURE) not in ("", step(tournament)):
                raise Declined(TournamentWhy.MOVED_ON)
            return course.start(tournament, now)

        async with self.pressing(request, control) as tournament:
            self._require_organiser(request, tournament)
            is_early = tournament.stage is Stage.SIGN_UP and tournament.terms.starts_at is not None
            if is_early and not control.detail.startswith(SURE):
                await request.show(start_question(tournament, request.language))
            else:
                await self.show_status(request, await self.change(tournament, start))

    @handles(TournamentAction.PAUSE)
    async def on_pause(self, request: Request, control: Control) -> None:
        await self._order(request, control, lambda tournament, now: course.pause(tournament, Cause.ORGANISER, now))

    @handles(TournamentAction.RESUME)
    async def on_resume(self, request: Request, control: Control) -> None:
        async with self.pressing(request, control) as tournament:
            self._require_organiser(request, tournament)
            if request.channel_id == tournament.channel_id:
                require_tournament_permissions(request)
            for table in (await self.tournaments.tables_in_play(tournament)).values():
                if self.publisher.is_blocked(table):
                    await self.publisher.unblock(table.id)
            await self.show_status(request, await self.change(tournament, course.resume))

    @handles(TournamentAction.CANCEL)
    async def on_cancel(self, request: Request, control: Control) -> None:
        if control.detail == SURE:
            await self._order(request, control, lambda tournament, _: rounds.cancel(tournament, Cause.ORGANISER))
            return
        async with self.pressing(request, control) as tournament:
            self._require_organiser(request, tournament)
            tournament.check_open()
            await request.show(cancel_question(tournament, request.language))

    async def _order(self, request: Request, control: Control, change: Change) -> None:
        async with self.pressing(request, control) as tournament:
            self._require_organiser(request, tournament)
            await self.show_status(request, await self.change(tournament, change))

    def _require_organiser(self, request: Request, tournament: Tournament) -> None:
        if not self.manages(request, tournament):
            raise Declined(TournamentWhy.NOT_ORGANISER)
