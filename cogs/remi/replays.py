"""Looking back, in private: earlier matches, and a finished hand's replay, record, GIF and review."""

import re
from collections.abc import Awaitable, Callable
from functools import partial

import discord
from discord import app_commands

from bot.declines import Declined, Why
from bot.present.controls import Control, TableAction
from bot.present.language import N_
from bot.present.panel.exercise import Press
from bot.present.replay.buttons import Mark, ReplayAction
from bot.present.replay.history import history_screen
from bot.present.replay.records import record_screen
from bot.present.replay.stepping import gif_screen, replay_screen
from bot.present.review.pages import review_screen
from bot.present.review.retry import RetryPanel, compared_screen
from bot.present.screens import Screen
from bot.table.retry import Spot
from cogs.delivery.sender import Private
from cogs.desk import command, handles
from cogs.remi.exercises import ExerciseDesk
from cogs.request import Request


class Meanwhile:
    """An answer that may have to be a few words first, which the real one then replaces."""

    def __init__(self, answer: Callable[[Screen], Awaitable[Private]], words: str) -> None:
        self._answer = answer
        self._words = words
        self._message: Private | None = None

    async def wait(self) -> None:
        self._message = await self._answer(Screen(self._words))

    async def finish(self, screen: Screen) -> None:
        await (self._message.edit if self._message else self._answer)(screen)


class ReplayDesk(ExerciseDesk):
    @command(N_("Get this channel's last finished hand as a file"))
    async def record(self, request: Request) -> None:
        await request.send(record_screen(*await self.app.replays.last_scored(request.actor), request.language))

    @command(N_("Find earlier matches, and replay them"))
    @app_commands.describe(player=N_("Whose matches; yours and this channel's unless you choose"))
    async def history(self, request: Request, player: discord.User | None = None) -> None:
        await self.on_history(request, Control(ReplayAction.HISTORY, detail=f"{player.id if player else 0}.0"))

    @handles(ReplayAction.HISTORY)
    async def on_history(self, request: Request, control: Control) -> None:
        found = re.fullmatch(r"([0-9]{1,19})\.([0-9]{1,15})", control.detail)
        if found is None or int(found[1]).bit_length() > 63:
            raise Declined(Why.UNKNOWN_CONTROL)
        player, before = int(found[1]) or None, int(found[2]) or None
        shown, older = await self.app.replays.history(request.actor, player, before)
        await request.show(history_screen(shown, player, before is None, older, request.language))

    @handles(ReplayAction.REPLAY, ReplayAction.REPLAYSTEP)
    async def on_replay(self, request: Request, control: Control) -> None:
        mark = _mark(request, control)
        table = await self.app.replays.scored(request.actor, mark.table, mark.hand)
        screen = replay_screen(table, mark, table.find(request.actor.id) is not None, request.language)
        await (request.send(screen) if control.action == ReplayAction.REPLAY else request.show(screen))

    @handles(ReplayAction.REPLAYFILE, TableAction.RECORD)
    async def on_record(self, request: Request, control: Control) -> None:
        mark = Mark(control.subject, control.number) if control.subject else _mark(request, control)
        table = await self.app.replays.scored(request.actor, mark.table, mark.hand)
        await request.send(record_screen(table, mark.hand, request.language))

    @handles(ReplayAction.REPLAYGIF)
    async def on_gif(self, request: Request, control: Control) -> None:
        _, mark = request.language, _mark(request, control)
        answer = Meanwhile(request.send, _("Making the GIF…"))
        playback, gif = await self.app.replays.gif(request.actor, mark.table, mark.hand, answer.wait)
        await answer.finish(gif_screen(playback, gif, _))

    @handles(ReplayAction.REVIEW, ReplayAction.REVIEWSTEP)
    async def on_review(self, request: Request, control: Control) -> None:
        _, mark, is_new = request.language, _mark(request, control), control.action == ReplayAction.REVIEW
        answer = Meanwhile(request.send if is_new else request.show, _("Going through your turns…"))
        playback, reviewed = await self.app.replays.review(request.actor, mark.table, mark.hand, answer.wait)
        await answer.finish(review_screen(playback, reviewed, mark, _))

    @handles(ReplayAction.RETRY)
    async def on_retry(self, request: Request, control: Control) -> None:
        async def compared(panel: RetryPanel) -> Screen:
            waiting = partial(self.show, request, compared_screen(panel, None))
            return compared_screen(panel, await self.app.replays.compare(request.actor, panel.exercise, waiting))

        retry = await self.app.replays.retry(request.actor, Spot.of(control.subject, control.revision))
        await self.exercise(request, retry, Press.read(control), RetryPanel, compared)


def _mark(request: Request, control: Control) -> Mark:
    return Mark.parse(request.values[0] if request.values else control.detail)
