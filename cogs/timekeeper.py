"""The one loop that serves tables' deadlines. It stands still while Discord is out of reach."""

import asyncio
import logging
from contextlib import suppress

from bot.app import RemiBot, now
from bot.services import clocks
from bot.services.computers import play_due_turns
from bot.services.workers import Worker
from bot.table.state import Table
from bot.table.upkeep import meet_deadline
from cogs.background import RETRY_SECONDS, Alarm, Coalescer
from cogs.sender import SEND_ERRORS

log = logging.getLogger(__name__)

PROBE_SECONDS = 5
BLINK_SECONDS = 3  # a routine reconnection loses no click, and isn't worth redrawing every table for


class Timekeeper:
    def __init__(self, bot: RemiBot, thinker: Worker) -> None:
        self._bot = bot
        self._tables = bot.tables
        self._thinker = thinker
        self._stopped_at: int | None = None
        self._alarm = Alarm(self._ring)
        # Each table on its own, so that a thinking computer holds up no other's clock.
        self._work = Coalescer(self._serve)

    @property
    def is_running(self) -> bool:
        """Other clocks go by this too, and wait for `on_clocks_moved` while it is false."""
        return self._stopped_at is None

    def start(self) -> None:
        self._bot.link.listeners.append(self._link_changed)
        self._alarm.start()

    def stop(self) -> None:
        self._alarm.stop()
        self._work.stop()

    def table_changed(self, table: Table) -> None:
        self._alarm.set(clocks.next_visit(min(table.deadlines.values(), default=None), now()))

    def _link_changed(self) -> None:
        if not self._bot.link.is_up and self._stopped_at is None:
            self._stopped_at = int(now())
        self._alarm.set(now())

    async def _ring(self) -> float:
        if not self._bot.link.is_answering:
            with suppress(*SEND_ERRORS):
                async with asyncio.timeout(PROBE_SECONDS):
                    await self._bot.application_info()
        if not self._bot.link.is_up:
            return now() + PROBE_SECONDS
        if self._stopped_at is not None:
            if now() - self._stopped_at > BLINK_SECONDS:
                log.warning("Discord was out of reach for %d s, which no clock has counted", now() - self._stopped_at)
                await clocks.forgive_downtime(self._tables, self._stopped_at)
            self._stopped_at = None if self._bot.link.is_up else int(now())
            self._bot.dispatch("clocks_moved")
        due, next_visit = await clocks.due_tables(self._tables)
        for table_id in due:
            self._work.kick(table_id)
        await clocks.beat(self._tables)
        # Whatever fails at one of these tables is tried again.
        return min(next_visit, now() + RETRY_SECONDS) if due else next_visit

    async def _serve(self, table_id: int) -> None:
        if self.is_running:
            await self._tables.change(table_id, meet_deadline)
            await play_due_turns(self._tables, self._thinker, table_id)
