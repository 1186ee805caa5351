"""`/tournament series` and `/tournament editions`, and the controls of a series."""

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.game.match import MAX_HANDS
from bot.game.rules import PRESETS
from bot.league.seating.sizes import MAX_PLAYERS, MAX_ROUNDS, MIN_PLAYERS
from bot.league.series.recurrence import Repeat
from bot.league.tournament.terms import NAME_LENGTH, ROUND_DAYS, ROUND_MINUTES, Format
from bot.present.controls import Control
from bot.present.language import N_
from bot.present.series.controls import SeriesAction, date_asked
from bot.present.series.screen import changed_screen, series_screen, skip_question, stop_question, stopped_screen
from bot.present.series.words import series_name
from bot.services.actor import Actor
from bot.table.setup import CLOCKS, TARGETS
from cogs.desk import Desk, command, handles, suggests
from cogs.remi.opening import RULES
from cogs.request import Request
from cogs.tournaments.creating import FORMATS, REPEATS, length_of
from cogs.tournaments.desk import Named


class NamesSeries(Desk):
    @suggests
    async def series_like(self, actor: Actor, typed: str) -> list[tuple[str, str]]:
        found = await self.app.following.like(actor, typed)
        return [(f"#{row.id} {series_name(row.id, row.name, actor.language)}", f"#{row.id}") for row in found]


class SeriesDesk(NamesSeries):
    @command(N_("See a recurring tournament's next date, champion and standings; skip or stop it"))
    @app_commands.describe(series=N_("Which series, if there are several"))
    @app_commands.autocomplete(series=NamesSeries.series_like)
    async def series(self, request: Request, series: Named | None = None) -> None:
        await self._show(request, await self.app.following.meant(request.actor, series))

    @command(N_("Organisers: change a series' editions to come; what you leave out stays"))
    @app_commands.describe(
        start=N_("A new day and hour, such as every Saturday at 20"),
        repeat=N_("How often it is played"),
        name=N_("What it is called"),
        format=N_("Rounds for everybody, Swiss, knockout, or a league over weeks"),
        rounds=N_("How many rounds, except in a knockout"),
        final=N_("End the rounds with a final table of the top four"),
        rules=N_("The rules to play by"),
        hands=N_("How many hands in a match"),
        target=N_("Play until somebody has this many points, instead of a number of hands"),
        clock=N_("Seconds for a turn, in a league when a table plays live"),
        assistance=N_("Found plays and warnings on the rack"),
        limit=N_("The most players; further ones join a waiting list"),
        minutes=N_("A round's time limit, after which each table finishes its hand"),
        days=N_("How many days a league's round lasts"),
        role=N_("A role to ping with each announcement (everyone takes it away)"),
        crowd=N_("Ping the role again as the final starts"),
        series=N_("Which series, if there are several"),
    )
    @app_commands.choices(format=FORMATS, rules=RULES, repeat=REPEATS)
    @app_commands.autocomplete(series=NamesSeries.series_like)
    async def editions(
        self,
        request: Request,
        start: Range[str, 1, 100] | None = None,
        repeat: str | None = None,
        name: Range[str, 1, NAME_LENGTH] | None = None,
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
        days: Range[int, ROUND_DAYS.start, ROUND_DAYS.stop - 1] | None = None,
        role: discord.Role | None = None,
        crowd: bool | None = None,
        series: Named | None = None,
    ) -> None:
        latest = await self.app.planning.change(
            request.actor,
            await self.app.following.meant(request.actor, series),
            start,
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
            role_id=role and (0 if role.is_default() else role.id),
            calls_crowd=crowd,
        )
        await request.show(changed_screen(latest, self.app.tournaments.now(), request.language))

    @handles(SeriesAction.SHOW)
    async def on_show(self, request: Request, control: Control) -> None:
        await self._show(request, control.subject, page=control.number if control.detail else 0)

    @handles(SeriesAction.FOLLOW)
    async def on_follow(self, request: Request, control: Control) -> None:
        await self.app.following.follow(request.actor, control.subject)
        news = request.language("🔔 I will ping you when each new edition is announced. That doesn't sign you up.")
        await self._show(request, control.subject, news)

    @handles(SeriesAction.UNFOLLOW)
    async def on_unfollow(self, request: Request, control: Control) -> None:
        await self.app.following.unfollow(request.actor, control.subject)
        await self._show(request, control.subject, request.language("🔕 I won't ping you about new editions."))

    @handles(SeriesAction.ASK_SKIP)
    async def on_ask_skip(self, request: Request, control: Control) -> None:
        latest = await self.app.planning.running(request.actor, control.subject)
        await request.show(skip_question(latest, self.app.tournaments.now(), request.language))

    @handles(SeriesAction.SKIP)
    async def on_skip(self, request: Request, control: Control) -> None:
        await self.app.planning.skip(request.actor, control.subject, date := date_asked(control))
        await self._show(request, control.subject, request.language("The series skips {time}.", time=f"<t:{date}:F>"))

    @handles(SeriesAction.ASK_STOP)
    async def on_ask_stop(self, request: Request, control: Control) -> None:
        latest = await self.app.planning.running(request.actor, control.subject)
        await request.show(stop_question(latest, request.language))

    @handles(SeriesAction.STOP)
    async def on_stop(self, request: Request, control: Control) -> None:
        latest = await self.app.planning.stop(request.actor, control.subject)
        await request.show(stopped_screen(latest, request.language))

    @handles(SeriesAction.AGAIN)
    async def on_again(self, request: Request, control: Control) -> None:
        await self.app.planning.start_again(request.actor, control.subject)
        await self._show(request, control.subject, request.language("The series goes on after all."))

    async def _show(self, request: Request, series_id: int, news: str | None = None, page: int = 0) -> None:
        outlook = await self.app.following.outlook(request.actor, series_id)
        await request.show(series_screen(outlook, request.language, page, news))
