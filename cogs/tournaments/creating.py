"""`/tournament create`: a private preview, and a button that announces it."""

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.declines import Declined, Why
from bot.game.match import MAX_HANDS, Length
from bot.game.rules import PRESETS
from bot.league.seating.sizes import MAX_PLAYERS, MAX_ROUNDS, MIN_PLAYERS
from bot.league.series.recurrence import Repeat
from bot.league.tournament.terms import NAME_LENGTH, ROUND_DAYS, ROUND_MINUTES, Format
from bot.present.controls import Control
from bot.present.language import N_
from bot.present.series.words import REPEAT_NAMES
from bot.present.tournaments.controls import TournamentAction
from bot.present.tournaments.overview import preview_screen
from bot.present.tournaments.terms import FORMAT_NAMES
from bot.table.setup import CLOCKS, TARGETS
from cogs.desk import command, handles
from cogs.remi.opening import RULES
from cogs.request import Request
from cogs.tournaments.desk import Named, TournamentDesk

FORMATS = [Choice(name=name, value=str(key)) for key, name in FORMAT_NAMES.items()]
REPEATS = [Choice(name=name, value=str(key)) for key, name in REPEAT_NAMES.items()]


def length_of(hands: int | None, target: int | None) -> Length | None:
    if hands and target:
        raise Declined(Why.TWO_LENGTHS)
    return Length(target=target) if target else Length(hands) if hands else None


class CreatingDesk(TournamentDesk):
    @command(N_("Create a tournament that runs itself"))
    @app_commands.describe(
        name=N_("What it is called"),
        start=N_("Such as 20:00, tomorrow 20:00, 25.12 20:30 or in 2h (when you press Start, unless you choose)"),
        format=N_("Rounds for everybody (unless you choose), Swiss, knockout, or a league over weeks"),
        rounds=N_("How many rounds, except in a knockout (3 unless you choose, and 4 in a league)"),
        final=N_("End the rounds with a final table of the top four"),
        rules=N_("The rules to play by (the server's unless you choose)"),
        hands=N_("How many hands in a match (2 unless you choose, and 1 in a league)"),
        target=N_("Play until somebody has this many points, instead of a number of hands"),
        clock=N_("Seconds for a turn, in a league when a table plays live (60 unless you choose)"),
        assistance=N_("Found plays and warnings on the rack (on unless you choose)"),
        limit=N_("The most players; further ones join a waiting list"),
        minutes=N_("A round's time limit, after which each table finishes its hand"),
        role=N_("A role to ping with the announcement, and as a final starts"),
        copy=N_("An earlier tournament, for whatever you leave out"),
        days=N_("How many days a league's round lasts (7 unless you choose)"),
        repeat=N_("Make it a series, whose editions announce themselves; or give a start such as every Friday at 21"),
        crowd=N_("Ping the role again as the final starts (on unless you choose)"),
    )
    @app_commands.choices(format=FORMATS, rules=RULES, repeat=REPEATS)
    @app_commands.autocomplete(copy=TournamentDesk.tournaments_like)
    async def create(
        self,
        request: Request,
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
        days: Range[int, ROUND_DAYS.start, ROUND_DAYS.stop - 1] | None = None,
        repeat: str | None = None,
        crowd: bool | None = None,
    ) -> None:
        draft = await self.app.organising.draft(
            request.actor,
            start,
            copy,
            Repeat(repeat) if repeat else None,
            name=name,
            format=Format(format) if format else None,
            rounds=rounds,
            final=final,
            rules=PRESETS[rules] if rules else None,
            length=length_of(hands, target),
            clock=clock,
            assistance=assistance,
            limit=limit,
            round_minutes=minutes,
            days=days,
            role_id=role and role.id,
            calls_crowd=crowd,
        )
        await request.show(preview_screen(draft, (await self.servers.get(request.guild_id)).zone, request.language))

    @handles(TournamentAction.ANNOUNCE)
    async def on_announce(self, request: Request, control: Control) -> None:
        await self.show_status(request, await self.app.organising.announce(request.actor, control.subject))
