"""Long Python work, in another process: beside a busy thread, every click would wait for the GIL."""

import asyncio
import signal
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor
from typing import ParamSpec, TypeVar

import loky

P = ParamSpec("P")
T = TypeVar("T")

IDLE_SECONDS = 300


class Worker:
    """One process, started when it is needed and gone when it has been idle.

    loky's, because multiprocessing would run the main script again in the child, and with it a second bot.
    """

    def __init__(self) -> None:
        self._pool: Executor | None = None

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        if self._pool is None:
            self._pool = loky.ProcessPoolExecutor(1, timeout=IDLE_SECONDS, initializer=_ignore_ctrl_c)
        pool = self._pool
        try:
            return await asyncio.wrap_future(pool.submit(work, *args, **kwargs))
        except BrokenExecutor:
            if self._pool is pool:
                self._pool = None
            raise

    def close(self) -> None:
        pool, self._pool = self._pool, None
        if pool is not None:
            pool.shutdown(wait=False)


def _ignore_ctrl_c() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
