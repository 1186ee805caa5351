"""`/tournament create`: a private preview, and a button that announces it."""

from dataclasses import replace
from zoneinfo import ZoneInfo

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.app import now
from bot.declines import Declined, Why
from bot.game.match import MAX_HANDS, Length
from bot.game.rules import PRESETS
from bot.league.seating.sizes import MAX_PLAYERS, MAX_ROUNDS, MIN_PLAYERS
from bot.league.tournament.declines import TournamentWhy
from bot.league.tournament.start_times import read_start
from bot.league.tournament.terms import NAME_LENGTH, ROUND_MINUTES, Format, Terms
from bot.present.controls import Control
from bot.present.language import N_
from bot.present.tournaments.controls import TournamentAction
from bot.present.tournaments.overview import preview_screen
from bot.present.tournaments.terms import FORMAT_NAMES
from bot.present.words.names import one_line
from bot.table.setup import CLOCKS, TARGETS
from cogs.desk import handles
from cogs.hall import require_permissions
from cogs.opening import RULES
from cogs.request import Request
from cogs.tournaments.desk import Named, TournamentDesk, objecting, suggestions


class CreatingCommands(TournamentDesk):
    @app_commands.command(description=N_("Create a tournament that runs itself"))
    @app_commands.describe(
        name=N_("What it is called"),
        start=N_("Such as 20:00, tomorrow 20:00, 25.12 20:30 or in 2h (when you press Start, unless you choose)"),
        format=N_("Rounds for everybody (unless you choose), Swiss or knockout"),
        rounds=N_("How many rounds, except in a knockout (3 unless you choose)"),
        final=N_("End the rounds with a final table of the top four"),
        rules=N_("The rules to play by (the server's unless you choose)"),
        hands=N_("How many hands in a match (2 unless you choose)"),
        target=N_("Play until somebody has this many points, instead of a number of hands"),
        clock=N_("Seconds for a turn (60 unless you choose)"),
        assistance=N_("Found plays and warnings on the rack (on unless you choose)"),
        limit=N_("The most players; further ones join a waiting list"),
        minutes=N_("A round's time limit, after which each table finishes its hand"),
        role=N_("A role to ping with the announcement"),
        copy=N_("An earlier tournament, for whatever you leave out"),
    )
    @app_commands.choices(format=[Choice(name=name, value=str(key)) for key, name in FORMAT_NAMES.items()], rules=RULES)
    @app_commands.autocomplete(copy=suggestions)
    async def create(
        self,
        interaction: discord.Interaction,
        name: Range[str, 1, NAME_LENGTH] | None = None,
        start: Range[str, 1, 100] | None = None,
        format: str | None = None,
        rounds: Range[int, 1, MAX_ROUNDS] | None = None,
        final: bool | None = None,
        rules: str | None = None,
        hands: Range[int, 1, MAX_HANDS] | None = None,
        target: Range[int, TARGETS.start, TARGETS.stop - 1] | None = None,
        clock: Range[int, CLOCKS.start, CLOCKS.stop - 1] | None = None,
        assistance: bool | None = None,
        limit: Range[int, MIN_PLAYERS, MAX_PLAYERS] | None = None,
        minutes: Range[int, ROUND_MINUTES.start, ROUND_MINUTES.stop - 1] | None = None,
        role: discord.Role | None = None,
        copy: Named | None = None,
    ) -> None:
        async with self.asking(interaction) as request:
            if hands and target:
                raise Declined(Why.TWO_LENGTHS)
            server = await self.servers.get(request.guild_id)
            base = (await self.meant(request, copy)).terms if copy else Terms("", rules=server.rules)
            terms = Terms(
                name=one_line(name or base.name),
                format=Format(format or base.format),
                rounds=rounds or base.rounds,
                final=base.final if final is None else final,
                rules=PRESETS[rules] if rules else base.rules,
                length=Length(target=target) if target else Length(hands) if hands else base.length,
                clock=clock or base.clock,
                assistance=base.assistance if assistance is None else assistance,
                limit=limit or base.limit,
                round_minutes=minutes or base.round_minutes,
                role_id=role.id if role else base.role_id,
                starts_at=read_start(start, int(now()), ZoneInfo(server.zone)) if start else None,
            )
            if terms.role_id and interaction.guild and not interaction.guild.get_role(terms.role_id):
                terms = replace(terms, role_id=None)  # the copied role has been deleted
            await self._check_may_create(request, terms)
            draft = await self.tournaments.draft(request.guild_id, request.channel_id, request.member.id, terms)
            await request.show(preview_screen(draft, server.zone, request.language))

    @handles(TournamentAction.ANNOUNCE)
    async def on_announce(self, request: Request, control: Control) -> None:
        with objecting(request):
            draft = await self.tournaments.get(control.subject)
            if (draft.channel_id, draft.organiser) != (request.channel_id, request.member.id):
                raise Declined(TournamentWhy.NO_TOURNAMENT)
            await self._check_may_create(request, draft.terms)
            tournament = await self.tournaments.announce(draft)
            self.director.kick(tournament.id)
            await self.show_status(request, tournament)

    async def _check_may_create(self, request: Request, terms: Terms) -> None:
        interaction, member = request.interaction, request.interaction.user
        if not isinstance(interaction.channel, discord.TextChannel) or not isinstance(member, discord.Member):
            raise Declined(TournamentWhy.NO_THREADS_HERE)
        await self.require_play_allowed(request)
        needed = (await self.servers.get(request.guild_id)).organiser_role
        if needed and not member.get_role(needed) and not interaction.permissions.manage_guild:
            raise Declined(TournamentWhy.NEEDS_ROLE, role=f"<@&{needed}>")
        require_tournament_permissions(request)
        if role := member.guild.get_role(terms.role_id or 0):
            if role.is_default() or not (role.mentionable or interaction.permissions.mention_everyone):
                raise Declined(TournamentWhy.CANNOT_PING)
            if not (role.mentionable or interaction.app_permissions.mention_everyone):
                raise Declined(TournamentWhy.BOT_CANNOT_PING)


def require_tournament_permissions(request: Request) -> None:
    """The board is in the channel, and the tables are in its threads."""
    require_permissions(request)
    require_permissions(request, for_new_thread=True)
