"""Announces each season's podium once."""

from functools import partial

import discord

from bot.present.seasons.history import podium_screen
from bot.services.application import Application
from bot.services.scheduler import RETRY_SECONDS, SWEEP_SECONDS, Alarm
from bot.services.venue import Failed, Failure
from cogs.delivery.poster import Post, Poster
from data.league.seasons import Season


class SeasonPosts:
    def __init__(self, app: Application, poster: Poster, client: discord.Client) -> None:
        self.alarm = Alarm(app.clock, self._sweep)
        self._app = app
        self._poster = poster
        self._client = client

    async def _sweep(self) -> float:
        wait = SWEEP_SECONDS
        for season in await self._app.leagues.unannounced():
            if await self._announce(season):
                await self._app.leagues.announced(season)
            else:
                wait = RETRY_SECONDS
        return self._app.clock() + wait

    async def _announce(self, season: Season) -> bool:
        """True when it is done, or never can be."""
        _ = await self._app.servers.public_language(season.guild_id)
        podium = await (await self._app.leagues.of(season.guild_id)).podium(season)
        name, screen = f"season {season.id} {season.ended_at}", podium_screen(season, podium, _)
        nameless = partial(podium_screen, season._replace(name=""), [line._replace(name="") for line in podium], _)
        for channel_id in await self._channels_for(season):
            try:
                await self._poster.show(Post(channel_id, name, screen, nameless=nameless))
                break
            except Failed as failed:
                failed.log(f"Server {season.guild_id}, season {season.number}")
                if failed.failure is Failure.PASSING:
                    return False
        return True

    async def _channels_for(self, season: Season) -> list[int]:
        """Where it was last played, a thread's channel before the thread; then wherever else might do."""
        guild, server = self._client.get_guild(season.guild_id), await self._app.servers.get(season.guild_id)
        thread = guild.get_thread(season.channel_id or 0) if guild else None
        parent = thread.parent_id if thread and isinstance(thread.parent, discord.TextChannel) else None
        system = guild.system_channel.id if guild and guild.system_channel else None
        return list(dict.fromkeys(filter(None, (parent, season.channel_id, *server.channels, system))))
