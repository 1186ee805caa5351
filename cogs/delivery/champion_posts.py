"""Says once why a champion's role can't be passed on."""

from bot.present.champions import Snag, snag_screen
from bot.services.application import Application
from bot.services.scheduler import RETRY_SECONDS, SWEEP_SECONDS, Alarm
from bot.services.venue import Failed, Failure
from cogs.delivery.poster import Post, Poster


class ChampionPosts:
    def __init__(self, app: Application, poster: Poster) -> None:
        self.alarm = Alarm(app.clock, self._sweep)
        self._app = app
        self._poster = poster

    async def _sweep(self) -> float:
        wait = SWEEP_SECONDS
        for snag in await self._app.champions.untold():
            if await self._tell(snag):
                await self._app.champions.told(snag)
            else:
                wait = RETRY_SECONDS
        return self._app.clock() + wait

    async def _tell(self, snag: Snag) -> bool:
        """False if it must be tried again."""
        first = snag.holders[0]
        screen = snag_screen(snag, await self._app.servers.public_language(first.guild_id))
        name = f"role {first.role_id} {first.member_id} {snag.trouble} {snag.is_taking}"
        for channel_id in (*first.channels, *(await self._app.servers.get(first.guild_id)).channels):
            try:
                await self._poster.show(Post(channel_id, name, screen))
                break
            except Failed as failed:
                failed.log(f"Server {first.guild_id}, a champion's role")
                if failed.failure is Failure.PASSING:
                    return False
        return True
