"""`/remi daily`, and `/settings puzzle`."""

from datetime import date
from functools import partial

import discord
from discord import app_commands

from bot.present.controls import Control, TableAction
from bot.present.language import N_
from bot.present.panel.exercise import Press
from bot.present.puzzle.controls import PuzzleAction, day_of
from bot.present.puzzle.panel import GivingUpPanel, PuzzlePanel
from bot.present.puzzle.posts import share_screen
from bot.present.puzzle.result import result_screen
from bot.present.puzzle.words import posting_words
from bot.present.screens import Screen
from bot.table.puzzle import Attempt, Result
from cogs.desk import Desk, command, handles
from cogs.remi.exercises import ExerciseDesk
from cogs.request import Request


class PuzzleDesk(ExerciseDesk):
    @command(N_("Solve today's puzzle: go out for the most points"))
    async def daily(self, request: Request) -> None:
        await self.on_today(request, Control(PuzzleAction.TODAY))

    @handles(PuzzleAction.TODAY)
    async def on_today(self, request: Request, control: Control) -> None:
        await self._play(request, await self.app.puzzles.today(request.guild_id), Press())

    @handles(PuzzleAction.PLAY)
    async def on_play(self, request: Request, control: Control) -> None:
        await self._play(request, day_of(control), Press.read(control))

    @handles(PuzzleAction.GIVE_UP)
    async def on_give_up(self, request: Request, control: Control) -> None:
        result = await self.app.puzzles.give_up(request.actor, day_of(control))
        await self.show(request, await self._result_screen(request, result))

    @handles(PuzzleAction.START, PuzzleAction.ANSWER)
    async def on_look(self, request: Request, control: Control) -> None:
        result = await self.app.puzzles.result(request.actor, day_of(control))
        await self.show(request, await self._result_screen(request, result, control.action == PuzzleAction.START))

    @handles(PuzzleAction.SHARE)
    async def on_share(self, request: Request, control: Control) -> None:
        result = await self.app.puzzles.share(request.actor, day_of(control))
        label = await self.app.names.label(request.guild_id, request.member)
        await self.tell_everybody(request, partial(share_screen, result, label))

    async def _play(self, request: Request, day: date, press: Press) -> None:
        async def finish(panel: PuzzlePanel) -> Screen:
            return await self._result_screen(request, await self.app.puzzles.finish(request.actor, panel.exercise))

        found = await self.app.puzzles.open(request.actor, day)
        if isinstance(found, Result):
            await self.show(request, await self._result_screen(request, found))
        elif press.control.action == TableAction.MORE:
            await self.exercise(request, found, Press(press.played), GivingUpPanel, finish)
        else:
            await self.exercise(request, found, press, PuzzlePanel, finish)

    async def _result_screen(self, request: Request, result: Result, shows_start: bool = False) -> Screen:
        start = await self.frame(request, Attempt.begin(result.day, request.member), PuzzlePanel)
        return result_screen(start, result, shows_start)


class PuzzleSettingsDesk(Desk):
    @command(N_("Have the daily puzzle posted each morning, with yesterday's solvers"))
    @app_commands.describe(channel=N_("Where to post it (nowhere if you leave it out)"))
    async def puzzle(self, request: Request, channel: discord.TextChannel | None = None) -> None:
        await self.app.mornings.choose_channel(request.actor, channel.id if channel else None)
        await request.say(posting_words(await self.app.mornings.channel(request.guild_id), request.language))
