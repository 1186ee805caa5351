"""Posts the daily puzzle each morning, once, in the servers that ask for it."""

from functools import partial

from bot.present.puzzle.posts import Morning, morning_screen
from bot.services.application import Application
from bot.services.scheduler import RETRY_SECONDS, SWEEP_SECONDS, Alarm
from bot.services.venue import Failed, Failure
from cogs.delivery.poster import Post, Poster


class PuzzlePosts:
    def __init__(self, app: Application, poster: Poster) -> None:
        self.alarm = Alarm(app.clock, self._sweep)
        self._app = app
        self._poster = poster

    async def _sweep(self) -> float:
        """A post that was refused is tried each hour, in case a permission has come back."""
        (owed, next_at), wait = await self._app.mornings.owed(), SWEEP_SECONDS
        for morning in owed:
            try:
                await self._post(morning)
            except Failed as failed:
                failed.log(f"Server {morning.guild_id}, the puzzle of {morning.day}")
                wait = RETRY_SECONDS if failed.failure is Failure.PASSING else wait
        return min(next_at, self._app.clock() + wait)

    async def _post(self, morning: Morning) -> None:
        screen = partial(morning_screen, morning, await self._app.servers.public_language(morning.guild_id))
        nameless = partial(screen, has_names=False)
        await self._poster.show(
            Post(morning.channel_id, f"puzzle {morning.day}", screen(), nameless=nameless, needs_picture=False)
        )
        await self._app.mornings.posted(morning)
