"""The application's clock, told by discord.py, so that a simulated Discord can move it."""

from collections.abc import Callable

import discord
from discord.ext import tasks

from bot.services.scheduler import Clock


def now() -> float:
    return discord.utils.utcnow().timestamp()


class DiscordClock(Clock):
    def __call__(self) -> float:
        return now()

    def call_at(self, at: float, callback: Callable[[], None]) -> Callable[[], None]:
        @tasks.loop(seconds=max(0, at - now()))
        async def timer() -> None:
            if timer.current_loop:  # the first run is at once
                timer.stop()
                callback()

        timer.start()
        return timer.cancel
