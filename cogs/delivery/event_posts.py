"""Keeps a tournament's scheduled event in step with it. It is an extra, so no failure here holds the tournament up."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

import discord

from bot.declines import Declined
from bot.league.tournament.state import Tournament
from bot.present.tournaments.listing import Listing, listing, location
from bot.present.tournaments.terms import unnamed
from bot.services.application import Application
from bot.services.scheduler import RETRY_SECONDS, SWEEP_SECONDS, Alarm, Coalescer
from bot.services.venue import Failed, Failure
from cogs.delivery import sender
from data.listings import Listed, Step


class EventPosts:
    def __init__(self, app: Application, client: discord.Client) -> None:
        self.alarm = Alarm(app.clock, self._sweep)
        self.work = Coalescer(self._attempt)
        self._app, self._listings = app, app.listings
        self._client = client
        # What Discord has refused for each tournament, so that a sign-up doesn't ask for it again.
        self._refused: dict[int, Listing | None] = {}

    def stop(self) -> None:
        self.alarm.stop()
        self.work.stop()

    async def _sweep(self) -> float:
        self._refused.clear()
        for tournament_id in await self._listings.concerned():
            await self.work.kick(tournament_id)
        return self._app.clock() + SWEEP_SECONDS

    async def _attempt(self, tournament_id: int) -> None:
        with suppress(Declined):  # its server's data has been deleted
            tournament = await self._app.tournaments.get(tournament_id)
            guild = self._client.get_guild(tournament.guild_id)
            if guild is None or guild.me is None or not _may_keep_events(guild):
                return
            _ = await self._app.servers.public_language(guild.id)
            wanted = listing(tournament, _) if _is_open_to_all(guild, tournament.channel_id) else None
            if tournament_id in self._refused and self._refused[tournament_id] == wanted:
                return
            try:
                await self._keep(guild, tournament, wanted, listing(unnamed(tournament), _))
            except Failed as failed:
                failed.log(f"Tournament {tournament_id}, its scheduled event")
                if failed.failure is Failure.PASSING:
                    self.alarm.set(self._app.clock() + RETRY_SECONDS)
                else:
                    self._refused[tournament_id] = wanted

    async def _keep(
        self, guild: discord.Guild, tournament: Tournament, wanted: Listing | None, nameless: Listing | None
    ) -> None:
        had, now = await self._listings.get(tournament.id), self._app.clock()
        if had and had.step is Step.ASKED:
            had = await self._find(guild, tournament, had)
        # Discord begins an event by itself, and one that has begun can't be moved.
        if had and (wanted is None or (had.starts_at <= now and had.starts_at != wanted.starts_at)):
            if had.step is Step.MADE:
                await _unless_gone(sender.delete_event(self._client, guild.id, had.event_id))
            await self._listings.put(tournament.id, had := None)
        if wanted is None or nameless is None:
            return
        if had is None and wanted.starts_at > now and guild.me.guild_permissions.create_events:
            await _or_nameless(partial(self._make, guild.id, tournament.id, wanted.mark), wanted, nameless)
        elif had and had.step is Step.MADE and had.mark != wanted.mark:
            edit = partial(sender.edit_event, self._client, guild.id, had.event_id, moves=had.starts_at > now)
            step = Step.MADE if await _unless_gone(_or_nameless(edit, wanted, nameless)) else Step.GONE
            await self._listings.put(tournament.id, Listed(step, had.event_id, "", wanted.starts_at, wanted.mark))

    async def _make(self, guild_id: int, tournament_id: int, mark: str, shown: Listing) -> None:
        await self._listings.put(tournament_id, Listed(Step.ASKED, 0, shown.name, shown.starts_at, mark))
        event_id = await sender.create_event(self._client, guild_id, shown)
        await self._listings.put(tournament_id, Listed(Step.MADE, event_id, "", shown.starts_at, mark))

    async def _find(self, guild: discord.Guild, tournament: Tournament, asked: Listed) -> Listed | None:
        """An event has no nonce, so one whose making was cut short is looked for."""
        found, sought = None, (guild.me.id, asked.name, location(tournament), asked.starts_at)
        for event in await sender.events(guild):
            is_like = (event.creator_id, event.name, event.location, int(event.start_time.timestamp())) == sought
            if is_like and not await self._listings.is_taken(event.id):
                found = asked._replace(step=Step.MADE, event_id=event.id, name="")
        await self._listings.put(tournament.id, found)
        return found


def _may_keep_events(guild: discord.Guild) -> bool:
    return guild.me.guild_permissions.create_events or guild.me.guild_permissions.manage_events


def _is_open_to_all(guild: discord.Guild, channel_id: int) -> bool:
    """The whole server sees an event, so a private channel's tournament has none."""
    channel = guild.get_channel(channel_id)
    return channel is not None and channel.permissions_for(guild.default_role).view_channel


async def _or_nameless(send: Callable[[Listing], Awaitable[None]], wanted: Listing, nameless: Listing) -> None:
    try:
        await send(wanted)
    except Failed as failed:
        if failed.failure is not Failure.AUTOMOD:
            raise
        await send(nameless)


async def _unless_gone(request: Awaitable[None]) -> bool:
    try:
        await request
    except Failed as failed:
        if failed.failure is not Failure.EVENT_GONE:
            raise
        return False
    return True
