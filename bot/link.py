"""The way to Discord: how fast requests may go, and whether they get through."""

import asyncio
import time
from collections import deque
from collections.abc import Callable

import aiohttp

GLOBAL_LIMIT = 45  # requests a second, of Discord's 50 for a whole bot
RESERVE = 0.2  # the share of it that clean-up and mirrors leave free
FAILURES_FOR_OUTAGE = 5  # in a row, which is one request with discord.py's retries


class Pacer:
    """Holds requests back before Discord would refuse them: too many refusals ban the host."""

    def __init__(self, per_second: int) -> None:
        self._per_second = max(1, per_second)
        self._sent: deque[float] = deque(maxlen=self._per_second)
        self._queue = asyncio.Lock()

    @property
    def is_busy(self) -> bool:
        """Whether what can wait should."""
        second_ago = time.monotonic() - 1
        return self._queue.locked() or sum(at > second_ago for at in self._sent) > self._per_second * (1 - RESERVE)

    async def wait(self) -> None:
        async with self._queue:
            if len(self._sent) == self._per_second:
                await asyncio.sleep(max(0, self._sent[0] + 1 - time.monotonic()))
            self._sent.append(time.monotonic())


class Link:
    """It watches the HTTP session itself, so that it sees discord.py's own retries too."""

    def __init__(self, share: float) -> None:
        self.pacer = Pacer(int(GLOBAL_LIMIT * share))
        self.listeners: list[Callable[[], None]] = []  # told when `is_up` changes
        self._failures = 0
        self._shards_down: set[int] = set()
        self._was_up = True
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_start.append(self._starting)
        self.trace.on_request_end.append(self._answered)
        self.trace.on_request_exception.append(self._failed)

    @property
    def is_answering(self) -> bool:
        return self._failures < FAILURES_FOR_OUTAGE

    @property
    def is_up(self) -> bool:
        """Whether players can click, and be shown what happens."""
        return self.is_answering and not self._shards_down

    def note_shard(self, shard_id: int, is_connected: bool) -> None:
        self._shards_down = self._shards_down - {shard_id} if is_connected else self._shards_down | {shard_id}
        self._tell()

    async def _starting(self, _session: object, _context: object, request: aiohttp.TraceRequestStartParams) -> None:
        # Requests with an interaction's token carry no bot token, and don't count towards the limit.
        if "Authorization" in request.headers:
            await self.pacer.wait()

    async def _answered(self, _session: object, _context: object, request: aiohttp.TraceRequestEndParams) -> None:
        self._failures = self._failures + 1 if request.response.status >= 500 else 0
        self._tell()

    async def _failed(self, _session: object, _context: object, request: aiohttp.TraceRequestExceptionParams) -> None:
        if isinstance(request.exception, aiohttp.ClientConnectorError):
            self._failures += FAILURES_FOR_OUTAGE  # which discord.py doesn't retry
        elif not isinstance(request.exception, asyncio.CancelledError):
            self._failures += 1
        self._tell()

    def _tell(self) -> None:
        if self._was_up != self.is_up:
            self._was_up = self.is_up
            for listener in self.listeners:
                listener()
