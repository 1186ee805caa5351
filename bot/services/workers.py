"""Long Python work, in another process: beside a busy thread, every click would wait for the GIL."""

import asyncio
import logging
import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ThreadPoolExecutor
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from functools import partial
from typing import ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")

log = logging.getLogger(__name__)

IDLE_SECONDS = 300
# After this long at one job, a process is taken to be hung.
QUICK_SECONDS = 10  # a picture or a computer's turn, which take under a second
LONG_SECONDS = 120  # the longest job is the recompute of a large server
TICK_SECONDS = 0.25
ATTEMPTS = 2
YIELDING = 8  # the niceness of a process whose jobs give way to clicks


class WorkerTraceback(Exception):
    """The cause of an exception that was raised in a worker: its traceback there, as text."""


@dataclass(eq=False)
class _Job:
    pickled: bytes
    seconds_left: float


class Worker:
    """One process, started when it is needed, gone when it has been idle, and replaced if it dies or hangs.

    A job may therefore run twice. docs/performance.md says why this is no `ProcessPoolExecutor`.
    """

    def __init__(self, idle_seconds: float = IDLE_SECONDS, job_seconds: float = LONG_SECONDS, nice: int = 0) -> None:
        self.busy_seconds = 0.0
        self._nice = nice
        self._idle_seconds = idle_seconds
        self._job_seconds = job_seconds
        # While one waits for its result the other sends the next job, so that the process never waits for the GIL here.
        self._threads = ThreadPoolExecutor(2, "worker")
        self._sending, self._receiving = threading.Lock(), threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None
        self._unanswered: list[_Job] = []  # by that process, which is at work on the first
        self._last_used = 0.0
        self._is_closed = False

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        job, loop = pickle.dumps(partial(work, *args, **kwargs)), asyncio.get_running_loop()
        result, trace = pickle.loads(await loop.run_in_executor(self._threads, self._attempt, job))
        if trace is not None:
            raise result from WorkerTraceback(trace)
        return cast(T, result)

    def close(self) -> None:
        self._is_closed = True
        self._threads.shutdown(wait=False, cancel_futures=True)
        _end(self._process)

    def _attempt(self, pickled: bytes) -> bytes:
        failures = 0
        while failures < ATTEMPTS and not self._is_closed:
            job, unanswered = _Job(pickled, self._job_seconds), None
            try:
                with ExitStack() as turn:
                    with self._sending:
                        process, unanswered = self._running(), self._unanswered
                        assert process.stdin is not None and process.stdout is not None
                        unanswered.append(job)
                        turn.push(partial(_end_on_failure, process))
                        pickle.dump(pickled, process.stdin)
                        process.stdin.flush()
                        turn.enter_context(self._receiving)  # before the next is sent, since results come in order
                    begun = time.monotonic()
                    outcome: bytes = pickle.load(process.stdout)
                    self._last_used = time.monotonic()
                    self.busy_seconds += self._last_used - begun
                    unanswered.remove(job)
                    return outcome
            except (OSError, EOFError, ValueError, pickle.UnpicklingError) as error:
                failures += not unanswered or unanswered[0] is job  # one that only waited is not to blame
                if not self._is_closed:
                    log.warning("A worker process ended with a job unanswered (%s)", type(error).__name__)
        raise BrokenExecutor("the worker process died")

    def _running(self) -> "subprocess.Popen[bytes]":
        if self._process is None or self._process.poll() is not None:
            _end(self._process)
            self._process, self._unanswered = _start_process(self._nice), []
            threading.Thread(target=self._watch, args=(self._process, self._unanswered), daemon=True).start()
        return self._process

    def _watch(self, process: "subprocess.Popen[bytes]", unanswered: list[_Job]) -> None:
        """It counts ticks, so that a job isn't charged for a time in which the whole bot was frozen."""
        while process.poll() is None:
            time.sleep(TICK_SECONDS)
            for job in unanswered[:1]:
                job.seconds_left -= TICK_SECONDS
                if job.seconds_left < 0:
                    log.error("A worker process is over its job's time limit, and is replaced")
                    process.kill()
                    return
            if time.monotonic() - self._last_used > self._idle_seconds and self._sending.acquire(blocking=False):
                if not unanswered:
                    _end(process)
                self._sending.release()


def _end_on_failure(process: "subprocess.Popen[bytes]", failure: object, *_: object) -> None:
    _end(process if failure else None)


def _end(process: "subprocess.Popen[bytes] | None") -> None:
    if process is not None:
        with suppress(OSError, ValueError), process:
            process.kill()


def _start_process(nice: int) -> "subprocess.Popen[bytes]":
    # It finds modules just where this process does, which needn't include the working directory.
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(path or "." for path in sys.path)}
    command = [sys.executable, "-P", "-m", "bot.services.worker_process", str(nice)]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment)
