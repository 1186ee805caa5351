"""A server's data goes some time after the bot has been removed from it."""

import logging

from bot.present.member.privacy import KEPT_DAYS
from bot.services.events import ServerDeleted
from bot.services.scheduler import Alarm, Clock
from bot.services.tables import Tables
from bot.services.venue import Venue
from data.privacy import departures

log = logging.getLogger(__name__)

SWEEP_SECONDS = 24 * 60 * 60
KEPT_SECONDS = KEPT_DAYS * SWEEP_SECONDS
TABLES_AT_ONCE = 20  # so that no move waits long for the writer


class Departures:
    """It compares the stored servers with Discord's list, so a removal needn't have been heard as it happened."""

    def __init__(self, tables: Tables, venue: Venue, clock: Clock) -> None:
        self._tables = tables
        self._venue = venue
        self.alarm = Alarm(clock, self._sweep)

    async def _sweep(self) -> float:
        now, present = int(self._tables.clock()), self._venue.servers()
        dues = {} if present is None else await self._take_roll(present, now)
        first = min(dues, key=dues.__getitem__, default=None)
        if first is None or dues[first] > now:
            return min((now + SWEEP_SECONDS, *dues.values()))
        await self._delete(first)
        return now

    async def _take_roll(self, present: set[int], now: int) -> dict[int, int]:
        """Note who has gone and who is back. Gives the time at which each absent server's data is to go."""
        database = self._tables.database
        noticed, absent = await departures.noticed(database), set(await departures.known_servers(database)) - present
        if absent != noticed.keys():
            async with database.transaction() as transaction:
                await departures.note(transaction, absent - noticed.keys(), noticed.keys() - absent, now)
        return {guild_id: noticed.get(guild_id, now) + KEPT_SECONDS for guild_id in absent}

    async def _delete(self, guild_id: int) -> None:
        is_done = False
        while not is_done:
            async with self._tables.database.transaction() as transaction:
                deleted = await departures.delete_tables(transaction, guild_id, TABLES_AT_ONCE)
                if is_done := len(deleted) < TABLES_AT_ONCE:
                    await departures.delete_server(transaction, guild_id)
            await self._tables.drop(deleted)
        log.info("Server %d removed the bot %d days ago, and its data has been deleted", guild_id, KEPT_DAYS)
        self._tables.events.publish(ServerDeleted(guild_id))
