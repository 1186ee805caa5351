"""The time. It runs steadily whatever is done to the host's clock, is set by Discord's, and reports its own jumps."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextvars import Context, copy_context
from functools import cached_property

log = logging.getLogger(__name__)

PULSE_SECONDS = 1
STALL_SECONDS = 4  # without a pulse, after which the process counts as having been frozen
STEP_SECONDS = 1  # the least that counts as a step of the host's clock
SLACK_SECONDS = 5  # by which it may differ from Discord's


class Clock:
    """The one clock of the whole application. Call it for the time."""

    _skew = 0.0  # from the host's time to ours
    _last = 0.0, 0.0  # the host's time and the monotonic one, when they were last compared
    _context: Context | None = None  # while it watches. A simulated Discord's time depends on who asks
    _pulse: asyncio.TimerHandle | None = None

    @cached_property
    def listeners(self) -> list[Callable[[float], None]]:
        """Each is given the last time before a jump, and has returned before anybody reads a later one."""
        return []

    def __call__(self) -> float:
        if self._context is not None and (before := self._context.copy().run(self._find_jump)) is not None:
            self._tell(before)
        return self.host_time() + self._skew

    def host_time(self) -> float:
        return time.time()

    def call_at(self, at: float, callback: Callable[[], None]) -> Callable[[], None]:
        """Gives the function that cancels the call."""
        return asyncio.get_running_loop().call_later(at - self(), callback).cancel

    def watch(self) -> None:
        if self._context is None:
            self._context, self._last = copy_context(), (self.host_time(), time.monotonic())

    def stop(self) -> None:
        self._context = None
        if self._pulse is not None:
            self._pulse.cancel()

    def set_between(self, earliest: float, latest: float) -> None:
        """What Discord says that the time is. Nothing else can tell a host that slept from one whose clock is wrong."""
        if self._pulse is None:  # not before, as simulated time passes in leaps
            self.watch()
            self._beat()
        before = self()
        if not earliest - SLACK_SECONDS <= before <= latest + SLACK_SECONDS:
            host = self.host_time()
            self._skew = min(max(host, earliest), latest) - host
            self._tell(before)
            if abs(self._skew) > SLACK_SECONDS:
                log.warning("The host's clock is %+d s from Discord's, so Remi goes by Discord's", -self._skew)

    def _beat(self) -> None:
        self()
        self._pulse = asyncio.get_running_loop().call_later(PULSE_SECONDS, self._beat)

    def _find_jump(self) -> float | None:
        (host_then, then), (host, now) = self._last, (self.host_time(), time.monotonic())
        self._last, before = (host, now), host_then + self._skew
        step = (host - host_then) - (now - then)
        if abs(step) > STEP_SECONDS:
            self._skew -= step
            log.warning("The host slept, or its clock was changed, by %+d s", round(step))
        if self._pulse is not None and now - then > STALL_SECONDS:
            log.warning("The process stood still for %d s", now - then)
            return before
        return host + self._skew if abs(step) > STEP_SECONDS else None

    def _tell(self, before: float) -> None:
        for listener in self.listeners:
            listener(before)
