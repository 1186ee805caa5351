"""Long Python work, in another process: beside a busy thread, every click would wait for the GIL."""

import asyncio
import os
import signal
import sys
import threading
import time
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
            self._pool = loky.ProcessPoolExecutor(
                1, timeout=IDLE_SECONDS, initializer=_settle_in, initargs=(os.getpid(),)
            )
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


def _settle_in(parent: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":  # where an orphan keeps its parent's id
        threading.Thread(target=_die_with, args=(parent,), daemon=True).start()


def _die_with(parent: int) -> None:
    """Or a bot that keeps being killed would leave a worker behind each time."""
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(1)
