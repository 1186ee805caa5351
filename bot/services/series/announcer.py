"""Announces each edition when it is due, or stops a series that can't go on."""

import logging
from dataclasses import replace

from bot.league.series import editions
from bot.league.series.editions import edition_of
from bot.league.series.state import Stop
from bot.league.tournament import course
from bot.league.tournament.state import News, Tournament
from bot.services.moderation.door import Door
from bot.services.scheduler import RETRY_SECONDS, SWEEP_SECONDS, Alarm, Clock
from bot.services.servers import Servers
from bot.services.tournaments import store
from bot.services.tournaments.director import Director
from bot.services.tournaments.registry import Tournaments
from bot.services.venue import Venue
from data import series as rows
from data.database import Transaction

log = logging.getLogger(__name__)


class Announcer:
    def __init__(
        self, tournaments: Tournaments, director: Director, servers: Servers, venue: Venue, clock: Clock
    ) -> None:
        self.alarm = Alarm(clock, self._sweep)
        self._tournaments, self._database = tournaments, tournaments.database
        self._director = director
        self._servers = servers
        self._venue = venue
        self._door = Door(tournaments.tables)

    async def announce_after(self, transaction: Transaction, latest: Tournament) -> Tournament:
        """The caller owes the director a kick, once it has committed."""
        now, server = self._tournaments.now(), await self._servers.get(latest.guild_id)
        draft = editions.following(latest, self._tournaments.tables.chance.getrandbits(48), now)
        role_id = draft.terms.role_id
        role_id = role_id if role_id and self._venue.has_role(latest.guild_id, role_id) else None
        draft = replace(draft, terms=replace(draft.terms, role_id=role_id, ranked_terms=server.ranked_terms))
        followers = await rows.followers(transaction, edition_of(latest).series_id)
        pinged = await self._door.admitted(latest.guild_id, followers)

        def announce(edition: Tournament, now: int) -> Tournament:
            edition = course.announce(edition, now)
            return edition.telling(News.EDITION, pinged, edition.terms.starts_at or 0) if pinged else edition

        return await store.change(transaction, (await store.insert(transaction, draft, now)).id, announce, now)

    async def _sweep(self) -> float:
        now = self._tournaments.now()
        again = now + SWEEP_SECONDS
        # An announcement that waits out an outage could be for a date that has passed. A sweep follows it.
        for series_id in await rows.due(self._database, now) if self._tournaments.tables.is_running else ():
            try:
                await self._go_on(series_id)
            except Exception:
                log.exception("Series %d could not go on", series_id)
                again = now + RETRY_SECONDS
        return min(await rows.next_after(self._database, now) or again, again)

    async def _go_on(self, series_id: int) -> None:
        async with self._database.transaction() as transaction:
            now = self._tournaments.now()
            if series_id not in await rows.due(transaction, now):
                return  # its organiser has changed it meanwhile
            latest = await store.load(transaction, await rows.latest(transaction, series_id) or 0)
            if why := await self._reason_to_stop(latest):
                changed = await store.change(transaction, latest.id, lambda t, _: editions.stop(t, why), now)
            else:
                changed = await self.announce_after(transaction, latest)
        self._director.kick(changed.id)

    async def _reason_to_stop(self, latest: Tournament) -> Stop | None:
        if why := editions.reason_to_stop(latest):
            return why
        if await self._door.ban_of(latest.guild_id, latest.organiser):
            return Stop.BANNED
        allowed = list(filter(self._venue.has_channel, (await self._servers.get(latest.guild_id)).channels))
        return Stop.NOT_PLAYED_HERE if allowed and latest.channel_id not in allowed else None
