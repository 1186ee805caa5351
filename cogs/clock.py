"""The application's clock, told by discord.py, so that a simulated Discord can move it."""

from collections.abc import Callable
from typing import ClassVar

import discord
from discord.ext import tasks

from bot.services.clock import Clock


class DiscordClock(Clock):
    latest: ClassVar["DiscordClock | None"] = None  # a process runs one bot

    def watch(self) -> None:
        super().watch()
        DiscordClock.latest = self

    def stop(self) -> None:
        super().stop()
        if DiscordClock.latest is self:
            DiscordClock.latest = None

    def host_time(self) -> float:
        return discord.utils.utcnow().timestamp()

    def call_at(self, at: float, callback: Callable[[], None]) -> Callable[[], None]:
        @tasks.loop(seconds=max(0, at - self()))
        async def timer() -> None:
            if timer.current_loop:  # the first run is at once
                timer.stop()
                callback()

        timer.start()
        return timer.cancel


def now() -> float:
    return (DiscordClock.latest or DiscordClock())()
