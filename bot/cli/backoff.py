"""Spacing the starts of a bot that keeps crashing. Discord resets a token that identifies over 1000 times a day."""

import asyncio
import logging
import time
from contextlib import suppress
from pathlib import Path

from bot.settings import Settings

log = logging.getLogger(__name__)


class Backoff:
    """A file's time marks the last start. Only a clean stop removes it, so even a killed process leaves it behind."""

    def __init__(self, settings: Settings) -> None:
        # Every shard identifies, and all of them share the one allowance.
        self._gap = settings.restart_seconds * settings.shard_count
        self._mark = Path(f"{settings.db}-started-{min(settings.shard_ids, default=0)}")
        self._has_started = False

    async def wait(self) -> None:
        if not self._gap:
            return
        if (seconds := self._seconds_left()) > 0:
            log.warning("Waiting %.0f s before connecting, as REMI_RESTART_SECONDS asks after a failed run", seconds)
            await asyncio.sleep(seconds)
        try:
            self._mark.parent.mkdir(parents=True, exist_ok=True)
            self._mark.touch()
        except OSError as error:
            log.warning("Waiting %d s before connecting, since this start can't be noted: %s", self._gap, error)
            await asyncio.sleep(self._gap)
        self._has_started = True

    def note_clean_stop(self) -> None:
        if self._has_started:
            with suppress(OSError):
                self._mark.unlink()

    def _seconds_left(self) -> float:
        try:
            return self._gap - max(0, time.time() - self._mark.stat().st_mtime)
        except OSError:
            return 0
