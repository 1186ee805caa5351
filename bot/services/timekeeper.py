"""The one loop that serves tables' deadlines. It stands still in any downtime, whatever its cause."""

import logging
from contextlib import suppress
from functools import partial

from bot.declines import Declined
from bot.services import clocks
from bot.services.computers import play_due_turns
from bot.services.events import ClocksResumed, TableChanged
from bot.services.scheduler import RETRY_SECONDS, Alarm, Clock, Coalescer
from bot.services.summons import Summons
from bot.services.tables import Tables
from bot.services.venue import Failed, Venue
from bot.services.workers import Worker
from bot.table.upkeep import meet_deadline
from data.database import StorageError

log = logging.getLogger(__name__)

PROBE_SECONDS = 2


class Timekeeper:
    def __init__(self, tables: Tables, thinker: Worker, summons: Summons, venue: Venue, clock: Clock) -> None:
        self._tables = tables
        self._thinker = thinker
        self._summons = summons
        self._venue = venue
        self._clock = clock
        self.alarm = Alarm(clock, self._ring)
        # Each table on its own, so that a thinking computer holds up no other's clock.
        self.serving = Coalescer(self._serve)
        clock.listeners.append(partial(clocks.stop_at, tables))

    async def start(self) -> None:
        self._clock.watch()
        with suppress(StorageError):  # the alarm tries again
            await clocks.resume(self._tables)
        self._heed_outage()

    def table_changed(self, changed: TableChanged) -> None:
        if self._tables.is_running:
            self.alarm.set(clocks.next_visit(min(changed.table.deadlines.values(), default=None), self._clock()))

    def link_changed(self) -> None:
        self._heed_outage()
        self.alarm.set()

    def write_failed(self) -> None:
        if self._tables.is_running:
            clocks.stop(self._tables)
            self.alarm.set(self._clock() + PROBE_SECONDS)

    def _heed_outage(self) -> None:
        if (seconds := self._venue.outage()) is not None:
            clocks.stop(self._tables, seconds)

    async def _ring(self) -> float:
        with suppress(Failed):
            await self._venue.probe()
        if self._venue.outage() is not None:
            return self._clock() + PROBE_SECONDS
        try:
            # First, so that nobody runs out of time while their move could not be saved.
            await (clocks.beat(self._tables) if self._tables.is_running else self._resume())
        except StorageError as error:
            log.warning("The clocks stand still, as the database can't be written: %s", error)
            return self._clock() + RETRY_SECONDS
        if not self._tables.is_running:
            return self._clock() + PROBE_SECONDS
        due, next_visit = await clocks.due_tables(self._tables)
        for table_id in due:
            self.serving.kick(table_id)
        # Whatever fails at one of these tables is tried again.
        return min(next_visit, self._clock() + RETRY_SECONDS) if due else next_visit

    async def _resume(self) -> None:
        if (lost := await clocks.resume(self._tables)) > clocks.BLINK_SECONDS:
            log.info("The clocks run again after %d s, which none of them has counted", lost)
        self._heed_outage()
        self._tables.events.publish(ClocksResumed())

    async def _serve(self, table_id: int) -> None:
        with suppress(Declined):  # it is damaged, or has been deleted
            if self._tables.is_running:
                await self._summons.send_if_due(await self._tables.get(table_id))
                await self._tables.change(table_id, meet_deadline)
                await play_due_turns(self._tables, self._thinker, table_id)
