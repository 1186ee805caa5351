"""Long Python work, in another process: beside a busy thread, every click would wait for the GIL."""

import asyncio
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")

IDLE_SECONDS = 300
QUICK_JOBS = 4  # at once: enough to keep the process fed while the event loop is busy


class WorkerTraceback(Exception):
    """The cause of an exception that was raised in a worker: its traceback there, as text."""


class Worker:
    """One process, started when it is needed and gone when it has been idle.

    It is on plain pipes. multiprocessing would run the main script again in the child, and with it a second bot, and
    loky's two resource trackers would take a tenth of the bot's memory.
    """

    def __init__(self, idle_seconds: float = IDLE_SECONDS) -> None:
        self._idle_seconds = idle_seconds
        self._thread = ThreadPoolExecutor(1, "worker")
        self._process: subprocess.Popen[bytes] | None = None
        self._idle: threading.Timer | None = None
        self._room = QUICK_JOBS

    @property
    def has_room(self) -> bool:
        """Whether a quick job would be done quickly."""
        return self._room > 0

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._run(partial(work, *args, **kwargs), QUICK_JOBS)

    async def run_quick(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._run(partial(work, *args, **kwargs), 1)

    async def _run(self, work: Callable[[], T], weight: int) -> T:
        job = pickle.dumps(work)
        self._room -= weight
        try:
            return cast(T, await asyncio.get_running_loop().run_in_executor(self._thread, self._exchange, job))
        finally:
            self._room += weight

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
        self._end_process()

    def _exchange(self, job: bytes) -> object:
        self._cancel_timer()
        if self._process is None or self._process.poll() is not None:
            self._end_process()
            self._process = _start_process()
        process = self._process
        assert process.stdin is not None and process.stdout is not None
        try:
            pickle.dump(job, process.stdin)
            process.stdin.flush()
            result, trace = pickle.loads(pickle.load(process.stdout))
        except (OSError, EOFError, ValueError, pickle.UnpicklingError) as error:
            self._end_process()
            raise BrokenExecutor("the worker process died") from error
        self._idle = threading.Timer(self._idle_seconds, self._thread.submit, [self._end_process])
        self._idle.daemon = True
        self._idle.start()
        if trace is not None:
            raise result from WorkerTraceback(trace)
        return result

    def _cancel_timer(self) -> None:
        if self._idle is not None:
            self._idle.cancel()

    def _end_process(self) -> None:
        self._cancel_timer()
        process, self._process = self._process, None
        if process is not None:
            with suppress(OSError), process:
                process.kill()


def _start_process() -> "subprocess.Popen[bytes]":
    # It finds modules just where this process does, which needn't include the working directory.
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(path or "." for path in sys.path)}
    command = [sys.executable, "-P", "-m", "bot.services.worker_process"]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment)
