"""What a series' organiser or a moderator can do to the editions to come."""

from dataclasses import replace
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from bot.declines import Declined
from bot.league.series import editions
from bot.league.series.declines import SeriesWhy
from bot.league.series.editions import edition_of
from bot.league.series.recurrence import Recurrence, Repeat
from bot.league.series.state import Stop
from bot.league.series.typed import read_dates, with_hour
from bot.league.tournament.state import Tournament
from bot.present.words.names import one_line
from bot.services.actor import Actor
from bot.services.series.announcer import Announcer
from bot.services.series.following import Following
from bot.services.servers import Servers
from bot.services.tournaments import store
from bot.services.tournaments.entering import Entering
from bot.services.tournaments.organising import Organising, check_call, check_room
from bot.services.tournaments.store import Change
from data import series as rows


class Planning:
    def __init__(
        self, following: Following, announcer: Announcer, entering: Entering, organising: Organising, servers: Servers
    ) -> None:
        self._following = following
        self._announcer = announcer
        self._tournaments, self._director = entering.tournaments, entering.director
        self._organising = organising
        self._servers = servers

    async def organised(self, actor: Actor, series_id: int) -> Tournament:
        return await self._organising.organised(actor, (await self._following.get(actor, series_id)).id)

    async def running(self, actor: Actor, series_id: int) -> Tournament:
        """So as not to ask about what would be declined."""
        latest = await self.organised(actor, series_id)
        if edition_of(latest).stopped:
            raise Declined(SeriesWhy.STOPPED)
        return latest

    async def skip(self, actor: Actor, series_id: int, date: int) -> Tournament:
        return await self._change(actor, series_id, lambda latest, now: editions.skip(latest, date, now))

    async def stop(self, actor: Actor, series_id: int) -> Tournament:
        return await self._change(actor, series_id, lambda latest, _: editions.stop(latest, Stop.ORGANISER))

    async def change(
        self, actor: Actor, series_id: int, start: str | None = None, repeat: Repeat | None = None, **given: Any
    ) -> Tournament:
        """`given` are fields of `Terms`. A `role_id` of 0 takes the role away."""
        await self.organised(actor, series_id)
        given = {field: one_line(v) if field == "name" else v for field, v in given.items() if v is not None}
        if given.get("role_id"):
            actor.check_can_ping(given["role_id"])
        elif "role_id" in given:
            given["role_id"] = None
        zone = (await self._servers.get(actor.guild_id)).zone

        def change(latest: Tournament, now: int) -> Tournament:
            check_call(replace(edition_of(latest).terms, **given), given)
            old = edition_of(latest).recurrence
            if start and repeat in (None, old.repeat) and (new := with_hour(old, start, zone)):
                coming = datetime.fromtimestamp(editions.coming_date(latest, now), ZoneInfo(old.zone))
                midnight = int(coming.replace(hour=0, minute=0, second=0, tzinfo=ZoneInfo(zone)).timestamp())
                return editions.change(latest, given, new.after(max(now, midnight - 1)), new, now)
            if start:
                return editions.change(latest, given, *read_dates(start, repeat, now, zone, old.repeat), now)
            if repeat is None or repeat is old.repeat:
                return editions.change(latest, given, None, None, now)
            date = old.after(editions.coming_date(latest, now) - 1)
            return editions.change(latest, given, date, Recurrence.like(date, repeat, old.zone, by_weekday=True), now)

        return await self._change(actor, series_id, change)

    async def start_again(self, actor: Actor, series_id: int) -> Tournament:
        """Once its last edition is over this announces the next, whose organiser they are."""
        before = await self.organised(actor, series_id)
        if actor.channel_id != before.channel_id:
            raise Declined(SeriesWhy.ELSEWHERE, channel=f"<#{before.channel_id}>")
        await self._organising.check_may_create(actor, edition_of(before).terms)
        async with self._tournaments.database.transaction() as transaction:
            latest = await store.load(transaction, await rows.latest(transaction, series_id) or 0)
            if not edition_of(latest).stopped:
                raise Declined(SeriesWhy.RUNNING)
            if latest.is_over:
                await check_room(transaction, latest)
                latest = await self._announcer.announce_after(transaction, replace(latest, organiser=actor.id))
            else:
                now = self._tournaments.now()
                latest = await store.change(transaction, latest.id, lambda t, _: editions.carry_on(t), now)
        self._director.kick(latest.id)
        return latest

    async def _change(self, actor: Actor, series_id: int, change: Change) -> Tournament:
        await self.organised(actor, series_id)
        async with self._tournaments.database.transaction() as transaction:
            # The next edition may have been announced meanwhile.
            latest_id = await rows.latest(transaction, series_id) or 0
            latest = await store.change(transaction, latest_id, change, self._tournaments.now())
        self._director.kick(latest.id)
        return latest
