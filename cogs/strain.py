"""Whether the bot has time for what can be left out: mirrors, and the panels of players who are only waiting."""

import time
from collections.abc import Callable

from cachetools import TTLCache

MOST_SHARE = 0.45  # of the event loop's time; beyond it, clicks begin to queue
SAMPLE_SECONDS = 0.25
MANY_TABLES = 20  # a few can't keep the loop busy for long, and never lose anything
ACTIVE_SECONDS = 10


class Strain:
    def __init__(
        self, wall: Callable[[], float] = time.perf_counter, cpu: Callable[[], float] = time.thread_time
    ) -> None:
        self._wall, self._cpu = wall, cpu
        self._active: TTLCache[int, bool] = TTLCache(MANY_TABLES, ACTIVE_SECONDS, timer=wall)
        self._sampled = wall(), cpu()
        self._share = 0.0

    @property
    def is_high(self) -> bool:
        if (seconds := self._wall() - self._sampled[0]) >= SAMPLE_SECONDS:
            self._share = (self._cpu() - self._sampled[1]) / seconds
            self._sampled = self._wall(), self._cpu()
        return self._share > MOST_SHARE and self.has_many_tables

    @property
    def has_many_tables(self) -> bool:
        return len(self._active) == MANY_TABLES

    def note_change(self, table_id: int) -> None:
        self._active[table_id] = True
