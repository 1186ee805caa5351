"""The one loop that serves tables' deadlines. It stands still while Discord or the database is out of reach."""

import logging
from contextlib import suppress

from bot.app import RemiBot, now
from bot.declines import Declined
from bot.services import clocks
from bot.services.computers import play_due_turns
from bot.services.workers import Worker
from bot.table.state import Table
from bot.table.upkeep import meet_deadline
from cogs.background import RETRY_SECONDS, Alarm, Coalescer
from cogs.sender import SEND_ERRORS
from data.database import StorageError

log = logging.getLogger(__name__)

PROBE_SECONDS = 2


class Timekeeper:
    def __init__(self, bot: RemiBot, thinker: Worker) -> None:
        self._bot = bot
        self._tables = bot.tables
        self._thinker = thinker
        self._alarm = Alarm(self._ring)
        # Each table on its own, so that a thinking computer holds up no other's clock.
        self._work = Coalescer(self._serve)

    @property
    def is_running(self) -> bool:
        """Other clocks go by this too, and wait for `on_clocks_moved` while it is false."""
        return self._tables.stopped_at is None

    async def start(self) -> None:
        with suppress(StorageError):  # the loop tries again
            await clocks.resume(self._tables)
        self._heed_link()
        self._bot.link.listeners.append(self._link_changed)
        self._tables.database.listeners.append(self._write_failed)
        self._alarm.start()

    def stop(self) -> None:
        self._alarm.stop()
        self._work.stop()

    def table_changed(self, table: Table) -> None:
        if self.is_running:
            self._alarm.set(clocks.next_visit(min(table.deadlines.values(), default=None), now()))

    def _link_changed(self) -> None:
        self._heed_link()
        self._alarm.set(now())

    def _heed_link(self) -> None:
        if not self._bot.link.is_up:
            clocks.stop(self._tables, self._bot.link.failing_for)

    def _write_failed(self) -> None:
        if self.is_running:
            clocks.stop(self._tables)
            self._alarm.set(now() + PROBE_SECONDS)

    async def _ring(self) -> float:
        if not self._bot.link.is_answering:
            with suppress(*SEND_ERRORS):
                await self._bot.application_info()
        if not self._bot.link.is_up:
            return now() + PROBE_SECONDS
        try:
            # First, so that nobody runs out of time while their move could not be saved.
            await (clocks.beat(self._tables) if self.is_running else self._resume())
        except StorageError as error:
            log.warning("The clocks stand still, as the database can't be written: %s", error)
            return now() + RETRY_SECONDS
        if not self.is_running:
            return now() + PROBE_SECONDS
        due, next_visit = await clocks.due_tables(self._tables)
        for table_id in due:
            self._work.kick(table_id)
        # Whatever fails at one of these tables is tried again.
        return min(next_visit, now() + RETRY_SECONDS) if due else next_visit

    async def _resume(self) -> None:
        if (lost := await clocks.resume(self._tables)) > clocks.BLINK_SECONDS:
            log.info("The clocks run again after %d s, which none of them has counted", lost)
        self._heed_link()
        self._bot.dispatch("clocks_moved")

    async def _serve(self, table_id: int) -> None:
        with suppress(Declined):  # it is damaged, or has been deleted
            if self.is_running:
                await self._tables.change(table_id, meet_deadline)
                await play_due_turns(self._tables, self._thinker, table_id)
