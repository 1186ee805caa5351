"""A busy evening over a link with real delays, beside a bare handler that uploads a ready picture over it."""

import asyncio
import gc
import os
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path
from statistics import median

import psutil

from benchmarks import stage
from benchmarks.evening import Evening, Meter
from benchmarks.figures import Figure, percentile
from bot.cli.serve import new_event_loop
from bot.present.replay.buttons import ReplayAction
from tests.loopback import Exchange

WARM_SECONDS = 30  # at the full load, before anything is counted
FLOOR_CLICKS_A_SECOND = 10


def measure(tables: int = 200, seconds: float = 120, mirrors: int | None = None) -> list[Figure]:
    thresholds = gc.get_threshold()
    gc.set_threshold(3000, 10, 10**9)  # a full collection here would be a stall of Discord's
    try:
        with asyncio.Runner(loop_factory=new_event_loop) as runner:
            return runner.run(_measure(tables, seconds, mirrors))
    finally:
        gc.set_threshold(*thresholds)


async def _measure(tables: int, seconds: float, mirrors: int | None) -> list[Figure]:
    async with stage.town() as (town, folder):
        town.discord.set_real_delays()
        evening, sizes = Evening(town, tables, mirrors), stage.answer_sizes(town)
        async with stage.remi(town, folder) as remi, asyncio.TaskGroup() as group:
            tasks = [group.create_task(doing) for doing in evening.doings()]
            await evening.is_under_way.wait()
            async with stage.floor(int(median(filter(None, sizes))), has_real_delays=True) as click_floor:
                await asyncio.sleep(WARM_SECONDS)
                evening.meter.reset()
                link, machine = [], Machine(psutil.Process(remi.process.pid), folder)
                tasks.append(group.create_task(_keep_clicking(click_floor, link)))
                await machine.watch(seconds)
                figures = [*_waits(evening.meter, link), *machine.figures(), *_traffic(evening.meter, machine.seconds)]
                for task in tasks:
                    task.cancel()
            figures.append(Figure("global_429s", town.discord.limits.refused["global"], "== 0"))
            figures.append(Figure("load_panels_given_up", remi.output.count("panel was lost: TimeoutError"), "== 0"))
            return [*figures, Figure("load_tracebacks", remi.output.count("Traceback"), "== 0")]


async def _keep_clicking(click: Callable[[], Awaitable[Exchange]], times: list[float]) -> None:
    async def time_one() -> None:
        times.append(stage.ms(await click()))

    async with asyncio.TaskGroup() as group:
        while True:
            group.create_task(time_one())
            await asyncio.sleep(1 / FLOOR_CLICKS_A_SECOND)


def _waits(meter: Meter, link: list[float]) -> list[Figure]:
    def versus(name: str, times: list[float], share: float, target: str) -> Figure:
        ours, bare = percentile(times, share), percentile(link, share)
        return Figure(name, ours / bare, target, f"{ours:.0f} ms against {bare:.0f}")

    lags = [*meter.lags, *(1000 * (time.monotonic() - at) for at in meter.unshown.values())]
    reviews, gifs = meter.waits[ReplayAction.REVIEW], meter.waits[ReplayAction.REPLAYGIF]
    return [
        versus("answer_vs_link", meter.answers, 0.5, "<= 1.2"),
        versus("answer_p99_vs_link", meter.answers, 0.99, "<= 1.5"),
        versus("handover_vs_link", meter.handovers, 0.5, "<= 1.3"),
        Figure("failed_clicks", meter.counts["failed"], "== 0", f"of {meter.counts['clicks']}"),
        Figure("missed_acks", meter.counts["missed"], "== 0"),
        Figure("load_second_presses", meter.counts["asked_again"], "", "asked for by the guard against double taps"),
        Figure("panel_p99_ms", percentile(meter.answers, 0.99), "", f"the worst is {max(meter.answers):.0f}"),
        Figure("table_lag_s", max(lags) / 1000, "", f"the worst; the median is {median(lags) / 1000:.2f}"),
        Figure("load_review_s", median(reviews or [0]) / 1000, "", f"the median of {len(reviews)}"),
        Figure("load_gif_s", median(gifs or [0]) / 1000, "", f"the median of {len(gifs)}"),
    ]


def _traffic(meter: Meter, seconds: float) -> list[Figure]:
    counts, turns = meter.counts, meter.counts["turns"]
    limited = f"{counts['limited_requests'] / seconds:.1f} a second count towards Discord's limit"
    return [
        Figure("load_turns_a_second", turns / seconds, "", f"{counts['matches']} matches ended"),
        Figure("load_requests_a_turn", counts["requests"] / turns, "", limited),
        Figure("load_pings_a_turn", counts["pings"] / turns),
        Figure("load_deletions_a_turn", counts["deletions"] / turns),
        Figure("load_mirror_edits_a_second", counts["mirror_edits"] / seconds),
    ]


class Machine:
    """The bot's memory and CPU, and what tells a slow bot from a slow machine: its speed, its pauses and its disk."""

    def __init__(self, bot: psutil.Process, folder: Path) -> None:
        self._bot, self._probe = bot, folder / "probe"
        self._memory: list[float] = []
        self._sums: list[float] = []
        self._pauses: list[float] = []
        self._syncs: list[float] = []

    async def watch(self, seconds: float) -> None:
        before, start = self._cpu_seconds(), time.monotonic()
        while time.monotonic() - start < seconds:
            for _ in range(10):
                asleep = time.monotonic()
                await asyncio.sleep(0.1)
                self._pauses.append(1000 * (time.monotonic() - asleep - 0.1))
            self._memory.append(self._megabytes())
            self._sums.append(_fixed_sum())
            self._syncs.append(await asyncio.to_thread(self._sync))
        self.seconds = time.monotonic() - start
        self._cores = [(after - then) / self.seconds for after, then in zip(self._cpu_seconds(), before, strict=True)]

    def figures(self) -> list[Figure]:
        memory, third = self._memory, len(self._memory) // 3 or 1
        growth = median(memory[-third:]) - median(memory[-2 * third :][:third])
        sixths = ", ".join(f"{median(memory[start:][: third // 2 + 1]):.0f}" for start in _starts(len(memory), 6))
        bot, workers, own = self._cores
        return [
            Figure("rss_mb", max(memory), "< 350", f"the peak, with workers; in each sixth of the run: {sixths}"),
            Figure("rss_growth_mb", growth, "", "from the middle third of the run to the last"),
            Figure("pss_mb", self._megabytes(shares_once=True), "", "at the end, with shared pages counted once"),
            Figure("load_cores", bot, "", f"and {workers:.2f} for workers; the loopback Discord took {own:.2f}"),
            Figure("load_probe_ms", median(self._sums), "", f"a fixed sum; its fastest was {min(self._sums):.2f}"),
            Figure("load_pause_ms", max(self._pauses), "", "the longest that the loopback Discord itself stood still"),
            Figure("load_disk_ms", max(self._syncs), "", f"the slowest sync; the median is {median(self._syncs):.1f}"),
        ]

    def _cpu_seconds(self) -> tuple[float, float, float]:
        own = self._bot.cpu_times()
        workers = own.children_user + own.children_system + sum(sum(c.cpu_times()[:2]) for c in self._bot.children())
        return own.user + own.system, workers, time.process_time()

    def _megabytes(self, shares_once: bool = False) -> float:
        """RSS counts a page each time that it is mapped, and the font is mapped once for each size. Linux has PSS."""
        total = 0
        for process in (self._bot, *self._bot.children()):
            with suppress(psutil.NoSuchProcess):
                memory = process.memory_full_info() if shares_once else process.memory_info()
                total += getattr(memory, "pss", memory.rss)
        return total / 1e6

    def _sync(self) -> float:
        start = time.monotonic()
        with self._probe.open("wb", buffering=0) as file:
            file.write(bytes(4096))
            os.fsync(file.fileno())
        return 1000 * (time.monotonic() - start)


def _starts(length: int, parts: int) -> list[int]:
    return [length * part // parts for part in range(parts)]


def _fixed_sum() -> float:
    start = time.thread_time()
    sum(number & 3 for number in range(50_000))
    return 1000 * (time.thread_time() - start)
