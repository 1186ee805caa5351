"""Our `Worker` against the standard library's `ProcessPoolExecutor`. Each trial has a parent process of its own."""

import asyncio
import json
import multiprocessing
import os
import subprocess
import sys
from collections.abc import Awaitable, Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time
from typing import Any

import psutil

from benchmarks.figures import Figure
from bot.services.workers import Worker
from render.panel import draw_panel
from render.scenes import RackGroup
from tests.render.samples import panel, shuffled

JOBS = 200
PANEL = partial(draw_panel, panel(RackGroup(shuffled(15))))

# As light as a main script can be, since a pool runs it again.
SCRIPT = """
import sys
print("ran", file=sys.stderr)
if __name__ == "__main__":
    import asyncio, benchmarks.workers
    asyncio.run(benchmarks.workers.trial(sys.argv[1]))
"""


class Pool:
    """It spawns, since forking a process that has threads is unsafe."""

    def __init__(self) -> None:
        self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))

    async def run(self, work: Callable[[], Any]) -> Any:
        try:
            return await asyncio.wrap_future(self._pool.submit(work))
        except BrokenExecutor:
            self.__init__()
            raise


def measure(rounds: int = 9) -> list[Figure]:
    ours, pool = zip(*((_watch("ours"), _watch("pool")) for _ in range(rounds)), strict=True)
    figures = []
    for name in ours[0]:
        mine, other = [found[name] for found in ours], [found[name] for found in pool]
        baseline = f"{_range(mine)}; the pool: {median(other):.3g} ({_range(other)})"
        figures.append(Figure(f"worker_{name}", median(mine), baseline=baseline))
    return figures


async def trial(kind: str) -> None:
    run = (Worker() if kind == "ours" else Pool()).run
    found = {"start_ms": await _ms(run(os.getpid))}
    await run(PANEL)
    found["panel_ms"] = median([await _ms(run(PANEL)) for _ in range(JOBS)])
    cpu = process_time()
    found["queued_panel_ms"] = await _ms(asyncio.gather(*(run(PANEL) for _ in range(JOBS)))) / JOBS
    found["parent_cpu_ms"] = 1000 * (process_time() - cpu) / JOBS
    found["rss_mb"] = sum(child.memory_info().rss for child in psutil.Process().children(recursive=True)) / 1e6
    found["replace_ms"] = await _ms(_replace(run, psutil.Process(await run(os.getpid))))
    print(json.dumps(found), flush=True)
    await asyncio.Event().wait()


async def _replace(run: Callable[[Any], Awaitable[Any]], process: psutil.Process) -> None:
    process.suspend()
    hung = asyncio.ensure_future(run(os.getpid))
    await asyncio.sleep(0.001)
    process.kill()
    with suppress(BrokenExecutor):
        await hung
    await run(os.getpid)


def _watch(kind: str) -> dict[str, float]:
    with TemporaryDirectory() as folder:
        script, log = Path(folder, "main.py"), Path(folder, "log")
        script.write_text(SCRIPT)
        environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[1])}
        with (
            log.open("w") as errors,
            subprocess.Popen(
                [sys.executable, script, kind], stdout=subprocess.PIPE, stderr=errors, env=environment
            ) as parent,
        ):
            found = json.loads(parent.stdout.readline())
            children = psutil.Process(parent.pid).children(recursive=True)
            parent.kill()
        left = [child for child in psutil.wait_procs(children, 2)[1] if child.status() != psutil.STATUS_ZOMBIE]
        for child in left:
            child.terminate()  # the pool's tracker ignores it, and tidies up once the other has gone
        return found | {"left_after_kill": len(left), "main_reruns": log.read_text().split().count("ran") - 1}


async def _ms(work: Awaitable[object]) -> float:
    begun = perf_counter()
    await work
    return 1000 * (perf_counter() - begun)


def _range(values: list[float]) -> str:
    return f"{min(values):.3g} to {max(values):.3g}"
