"""Posts each final's highlights once, when the players' own messages leave time for it."""

import logging
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from functools import partial

from bot.services.application import Application
from bot.services.events import TableChanged
from bot.services.scheduler import RETRY_SECONDS, SWEEP_SECONDS, Alarm
from bot.services.venue import Failed, Failure
from cogs.delivery.poster import Post, Poster
from data.highlights import Owed

log = logging.getLogger(__name__)


class HighlightPosts:
    def __init__(self, app: Application, poster: Poster, is_busy: Callable[[], bool]) -> None:
        self.alarm = Alarm(app.clock, self._sweep)
        self._clock, self._highlights = app.clock, app.highlights
        self._poster = poster
        self._is_busy = is_busy

    def table_changed(self, changed: TableChanged) -> None:
        if changed.table.ended and changed.table.tournament is not None:
            self.alarm.set()

    async def _sweep(self) -> float:
        times = [self._clock() + SWEEP_SECONDS]
        for owed in await self._highlights.owed():
            if owed.due_at > self._clock():
                times.append(owed.due_at)
            elif not self._is_busy() and await self._deliver(owed):
                await self._highlights.close(owed.table_id)
            else:
                times.append(self._clock() + RETRY_SECONDS)
        return min(times)

    async def _deliver(self, owed: Owed) -> bool:
        """False if it must be tried again; otherwise it is done, or never can be."""
        try:
            if reel := await self._highlights.reel(owed.table_id):
                for index in range(owed.posted, len(reel.screens)):
                    name, nameless = f"highlights {owed.table_id} {index}", partial(reel.without_names, index)
                    await self._poster.show(Post(reel.channel_id, name, reel.screens[index], nameless=nameless))
                    await self._highlights.note_posted(owed.table_id, index + 1)
        except Failed as failed:
            failed.log(f"The highlights of table {owed.table_id}")
            return failed.failure is not Failure.PASSING
        except BrokenExecutor:
            log.warning("The highlights of table %s could not be made", owed.table_id)
        return True
