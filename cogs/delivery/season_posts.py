"""Announces each season's podium once, and keeps it true afterwards."""

from contextlib import suppress
from functools import partial

import discord

from bot.present.seasons.history import podium_screen
from bot.services.application import Application
from bot.services.league.podiums import Duty, Owed
from bot.services.scheduler import RETRY_SECONDS, SWEEP_SECONDS, Alarm
from bot.services.venue import Failed, Failure
from cogs.delivery import sender
from cogs.delivery.poster import Post, Poster


class SeasonPosts:
    def __init__(self, app: Application, poster: Poster, client: discord.Client) -> None:
        self.alarm = Alarm(app.clock, self._sweep)
        self._app, self._podiums = app, app.leagues.podiums
        self._poster = poster
        self._client = client

    async def _sweep(self) -> float:
        wait = SWEEP_SECONDS
        for owed in await self._podiums.owed():
            try:
                await self._deliver(owed)
            except Failed as failed:
                failed.log(f"Server {owed.season.guild_id}, season {owed.season.number}")
                wait = RETRY_SECONDS
        return self._app.clock() + wait

    async def _deliver(self, owed: Owed) -> None:
        """Fails only in a way that may pass."""
        old = owed.posted.channel_id, owed.posted.message_id
        is_wanted = owed.duty in (Duty.ANNOUNCE, Duty.CROWN) or (owed.duty is Duty.REDRAW and old[1])
        new = await self._show(owed) if is_wanted else (old[0], None)
        is_left_up = old[0] and old[1] and old != new and not await self._poster.remove(old[0], old[1])
        if is_left_up and new[1] is None:
            raise Failed(Failure.PASSING, "its podium is still up")
        await self._podiums.shown(owed, *new)

    async def _show(self, owed: Owed) -> tuple[int | None, int | None]:
        season, posted, is_new_champion = owed.season, owed.posted, owed.duty is Duty.CROWN
        _ = await self._app.servers.public_language(season.guild_id)
        league = await self._app.leagues.of(season.guild_id)
        podium, notes = (
            await league.podium(season),
            (is_new_champion, posted.after_ban, await league.leaves_out(season)),
        )
        name = f"season {season.id} {season.ended_at}" + f" {posted.wanted}" * bool(posted.wanted)
        screen = podium_screen(season, podium, _, *notes)
        unnamed = [line._replace(name="") for line in podium]
        nameless = partial(podium_screen, season._replace(name=""), unnamed, _, *notes)
        message_id = posted.message_id if owed.duty is Duty.REDRAW else None
        for channel_id in [posted.channel_id or 0] if message_id else await self._channels_for(owed):
            try:
                post = Post(channel_id, name, screen, message_id, nameless, stays_deleted=True)
                return channel_id, await self._poster.show(post)
            except Failed as failed:
                if failed.failure is Failure.PASSING:
                    raise
                failed.log(f"Server {season.guild_id}, season {season.number}")
        return posted.channel_id, None

    async def _channels_for(self, owed: Owed) -> list[int]:
        """Where it was last played, a thread's channel before the thread; then wherever else might do."""
        guild_id, played_in = owed.season.guild_id, owed.season.channel_id or owed.posted.channel_id
        guild, server = self._client.get_guild(guild_id), await self._app.servers.get(guild_id)
        parent = await self._parent_of(played_in) if played_in else None
        system = guild.system_channel.id if guild and guild.system_channel else None
        return list(dict.fromkeys(filter(None, (parent, played_in, *server.channels, system))))

    async def _parent_of(self, channel_id: int) -> int | None:
        # An archived thread isn't in discord.py's cache.
        with suppress(Failed):
            thread = self._client.get_channel(channel_id) or await sender.channel(self._client, channel_id)
            if isinstance(thread, discord.Thread) and isinstance(thread.parent, discord.TextChannel):
                return thread.parent_id
        return None
