"""The way to Discord: how fast requests may go, and whether they get through."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from types import SimpleNamespace

import aiohttp

from bot.services.clock import Clock

log = logging.getLogger(__name__)

GLOBAL_LIMIT = 36  # requests a second, of Discord's 50 for a whole bot: uneven delays bunch them on the way
RESERVE = 0.1  # the share of it that clean-up and mirrors leave free
BUNCH_SECONDS = 0.1  # as many as are allowed in this time may go at once
CATCH_UP = 1.1  # the rest are spaced out, at this many times the allowed rate
FAILURES_FOR_OUTAGE = 5  # in a row, which is one request with discord.py's retries
SILENCE_SECONDS = 15  # without a byte from Discord, after which a request has failed
LOGIN_SECONDS = 45  # with discord.py's retries; its session's first request begins before `Link` can limit it
LAG_SAMPLES = 10
TOO_OLD_TO_EDIT = 30046


@dataclass(slots=True, eq=False)
class Ticket:
    at: float  # when its request was let go, and later when it really left


class Pacer:
    """Holds requests back before Discord would refuse them: too many refusals ban the host."""

    def __init__(self, per_second: int) -> None:
        self._per_second = max(1, per_second)
        self._sent: deque[Ticket] = deque(maxlen=self._per_second)
        self._queue = asyncio.Lock()
        self._waiting = 0
        self._next = 0.0

    @property
    def is_busy(self) -> bool:
        """Whether what can wait should."""
        second_ago = time.monotonic() - 1
        recent = sum(ticket.at > second_ago for ticket in self._sent)
        return recent + self._waiting > self._per_second * (1 - RESERVE)

    async def wait(self) -> Ticket:
        self._waiting += 1
        try:
            async with self._queue:
                await self._make_room()
                self._sent.append(Ticket(time.monotonic()))
                return self._sent[-1]
        finally:
            self._waiting -= 1

    async def _make_room(self) -> None:
        # A whole second's requests at once, held up on their way, would reach Discord with the next second's.
        self._next = max(self._next, time.monotonic() - BUNCH_SECONDS) + 1 / (self._per_second * CATCH_UP)
        if (early := self._next - time.monotonic()) > 0:
            await asyncio.sleep(early)
        if len(self._sent) == self._per_second:
            oldest = min(self._sent, key=lambda ticket: ticket.at)
            await asyncio.sleep(max(0, oldest.at + 1 - time.monotonic()))
            self._sent.remove(oldest)


class Link:
    """It watches the HTTP session itself, so that it sees discord.py's own retries too."""

    def __init__(self, share: float, clock: Clock | None = None) -> None:
        self.pacer = Pacer(int(GLOBAL_LIMIT * share))
        self.listeners: list[Callable[[], None]] = []  # told when `is_up` changes
        self.is_token_refused = False
        self._clock = clock
        self._has_heard = False
        self._failures = 0
        self._last_good = time.monotonic()  # as far as is known, Discord was answering until then
        self._answer_seconds = deque([0.0] * LAG_SAMPLES, maxlen=LAG_SAMPLES)
        self._shards_down: set[int] = set()
        self._was_up = True
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_start.append(self._starting)
        self.trace.on_request_headers_sent.append(self._leaving)
        self.trace.on_request_chunk_sent.append(self._leaving)
        self.trace.on_request_end.append(self._answered)
        self.trace.on_request_exception.append(self._failed)
        if clock is not None:
            clock.listeners.append(lambda _before: self._doubt())

    @property
    def is_answering(self) -> bool:
        return self._failures < FAILURES_FOR_OUTAGE and not self.is_token_refused

    @property
    def is_up(self) -> bool:
        """Whether players can click, and be shown what happens."""
        return self.is_answering and not self._shards_down

    @property
    def failing_for(self) -> float:
        """Seconds since the first of the requests that have failed in a row."""
        return time.monotonic() - self._last_good if not self.is_answering else 0

    @property
    def lag(self) -> float:
        """How long Discord has lately taken over an answer to a member. One slow request doesn't count."""
        return sorted(self._answer_seconds)[-3]

    def note_shard(self, shard_id: int, is_connected: bool) -> None:
        self._shards_down = self._shards_down - {shard_id} if is_connected else self._shards_down | {shard_id}
        self._tell()

    def _doubt(self) -> None:
        """After a jump in time, neither the network nor the time is known to be good until Discord has answered."""
        if self._has_heard:
            asyncio.get_running_loop().call_soon(self._count_failures, FAILURES_FOR_OUTAGE, time.monotonic())

    async def _starting(
        self, session: aiohttp.ClientSession, timing: SimpleNamespace, request: aiohttp.TraceRequestStartParams
    ) -> None:
        # discord.py takes no time-out for its session, and by default a dead connection holds a table for 5 minutes.
        session._timeout = aiohttp.ClientTimeout(5 * 60, sock_connect=SILENCE_SECONDS, sock_read=SILENCE_SECONDS)
        # Requests with an interaction's token carry no bot token, and don't count towards the limit.
        timing.ticket = await self.pacer.wait() if "Authorization" in request.headers else None
        timing.started = time.monotonic()

    async def _leaving(self, _session: object, timing: SimpleNamespace, _part: object) -> None:
        """A stalled event loop lets requests go in a bunch, later than they were allowed to."""
        if timing.ticket is not None:
            timing.ticket.at = time.monotonic()

    async def _answered(
        self, _session: object, timing: SimpleNamespace, request: aiohttp.TraceRequestEndParams
    ) -> None:
        response = request.response
        # A 429 that didn't come through Discord's own proxy is a ban on the host.
        if response.status >= 500 or (response.status == 429 and "Via" not in response.headers):
            self._count_failures(1, timing.started)
            return
        self._set_clock(response, time.monotonic() - timing.started)
        self._failures, self._last_good, self._has_heard = 0, time.monotonic(), True
        if "Authorization" in request.headers:
            self._note_token(is_refused=response.status == 401)
        else:
            self._answer_seconds.append(self._last_good - timing.started)
        self._tell()
        if response.status == 429:
            await _unmask_old_message(response)

    def _set_clock(self, response: aiohttp.ClientResponse, took: float) -> None:
        with suppress(KeyError, ValueError):
            date = parsedate_to_datetime(response.headers["Date"]).timestamp()  # in whole seconds
            if self._clock is not None:
                self._clock.set_between(date, date + 1 + took)

    def _note_token(self, is_refused: bool) -> None:
        if is_refused and not self.is_token_refused:
            log.warning("Discord refuses the token in DISCORD_TOKEN. No clock runs until it is accepted")
        self.is_token_refused = is_refused

    async def _failed(
        self, _session: object, timing: SimpleNamespace, request: aiohttp.TraceRequestExceptionParams
    ) -> None:
        if isinstance(request.exception, aiohttp.ClientConnectorError | TimeoutError):
            self._count_failures(FAILURES_FOR_OUTAGE, timing.started)  # which discord.py doesn't retry
        elif not isinstance(request.exception, asyncio.CancelledError):
            self._count_failures(1, timing.started)

    def _count_failures(self, count: int, started: float) -> None:
        if not self._failures:
            self._last_good = max(self._last_good, started)
        self._failures += count
        self._tell()

    def _tell(self) -> None:
        if self._was_up != self.is_up:
            self._was_up = self.is_up
            for listener in self.listeners:
                listener()


async def _unmask_old_message(response: aiohttp.ClientResponse) -> None:
    """An old message's edit is refused as a rate limit, which discord.py would wait out. It is reposted instead."""
    with suppress(aiohttp.ContentTypeError, ValueError):
        match await response.json():
            case {"code": code} if code == TOO_OLD_TO_EDIT:
                response.status = 400
