"""Long Python work, in another process: beside a busy thread, every click would wait for the GIL."""

import asyncio
import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ThreadPoolExecutor
from contextlib import ExitStack, suppress
from functools import partial
from typing import ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")

IDLE_SECONDS = 300


class WorkerTraceback(Exception):
    """The cause of an exception that was raised in a worker: its traceback there, as text."""


class Worker:
    """One process, started when it is needed and gone when it has been idle.

    It is on plain pipes. multiprocessing would run the main script again in the child, and with it a second bot, and
    loky's two resource trackers would take a tenth of the bot's memory.
    """

    def __init__(self, idle_seconds: float = IDLE_SECONDS) -> None:
        self.busy_seconds = 0.0
        self._idle_seconds = idle_seconds
        # While one waits for its result the other sends the next job, so that the process never waits for the GIL here.
        self._threads = ThreadPoolExecutor(2, "worker")
        self._sending, self._receiving = threading.Lock(), threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None
        self._idle: threading.Timer | None = None
        self._last_used = 0.0
        self._long_jobs = 0

    @property
    def has_long_job(self) -> bool:
        return self._long_jobs > 0

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        self._long_jobs += 1
        try:
            return await self.run_quick(partial(work, *args, **kwargs))
        finally:
            self._long_jobs -= 1

    async def run_quick(self, work: Callable[[], T]) -> T:
        job = pickle.dumps(work)
        return cast(T, await asyncio.get_running_loop().run_in_executor(self._threads, self._exchange, job))

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        self._cancel_timer()
        _end(self._process)

    def _exchange(self, job: bytes) -> object:
        try:
            with ExitStack() as turn:
                with self._sending:
                    process = self._running()
                    assert process.stdin is not None and process.stdout is not None
                    turn.push(lambda kind, *_: _end(process) if kind else None)
                    pickle.dump(job, process.stdin)
                    process.stdin.flush()
                    turn.enter_context(self._receiving)  # before the next is sent, since results come in order
                begun = time.monotonic()
                outcome = pickle.load(process.stdout)
                self._last_used = time.monotonic()
                self.busy_seconds += self._last_used - begun
        except (OSError, EOFError, ValueError, pickle.UnpicklingError) as error:
            raise BrokenExecutor("the worker process died") from error
        result, trace = pickle.loads(outcome)
        if trace is not None:
            raise result from WorkerTraceback(trace)
        return result

    def _running(self) -> "subprocess.Popen[bytes]":
        if self._process is None or self._process.poll() is not None:
            _end(self._process)
            self._process = _start_process()
            self._look_again(self._idle_seconds)
        return self._process

    def _look_again(self, seconds: float) -> None:
        self._cancel_timer()
        self._idle = threading.Timer(seconds, self._end_if_idle)
        self._idle.daemon = True
        self._idle.start()

    def _end_if_idle(self) -> None:
        with self._sending, self._receiving:
            if (left := self._last_used + self._idle_seconds - time.monotonic()) > 0:
                self._look_again(left)
            else:
                _end(self._process)

    def _cancel_timer(self) -> None:
        if self._idle is not None:
            self._idle.cancel()


def _end(process: "subprocess.Popen[bytes] | None") -> None:
    if process is not None:
        with suppress(OSError, ValueError), process:
            process.kill()


def _start_process() -> "subprocess.Popen[bytes]":
    # It finds modules just where this process does, which needn't include the working directory.
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(path or "." for path in sys.path)}
    command = [sys.executable, "-P", "-m", "bot.services.worker_process"]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment)
