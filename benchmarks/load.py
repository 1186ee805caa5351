"""Many live four-seat tables at once, each making a turn every 10 s, half the turns pinged."""

import asyncio
import gc
import time
from collections import Counter
from contextlib import suppress
from statistics import median
from typing import Any

import psutil

from benchmarks import stage
from benchmarks.figures import Figure, percentile
from bot.game.moves import Throw
from bot.present.controls import TableAction, unpack_moves
from bot.present.replay.buttons import ReplayAction
from tests.loopback import Exchange, Party, Person, Player, Town, insist, widgets

TURN_SECONDS = 10
CLICK_SECONDS = 1.5  # between the clicks of a turn
TABLES_A_SERVER = 10
SET_UP_AT_ONCE = 4
WARM_SECONDS = 50  # before anything is counted: pings begin in the second round


class Meter:
    """What the members of the loopback Discord get, counted from the last `reset`."""

    def __init__(self, town: Town) -> None:
        self.thrown_at: dict[int, float] = {}  # by channel, while the table there doesn't show it
        self.mirror_channels: set[int] = set()
        self.reset()
        town.discord.observers.append(self._observe)

    def reset(self) -> None:
        self.clicks: list[Exchange] = []
        self.lags: list[float] = []
        self.counts: Counter[str] = Counter()

    def _observe(self, method: str, path: str, answer: Any) -> None:
        if not path.startswith("/channels/"):
            return
        channel_id = int(path.split("/")[2])
        self.counts["requests"] += 1
        if channel_id in self.mirror_channels:
            self.counts["mirror_edits"] += 1
        elif method == "DELETE":
            self.counts["deletions"] += 1
        elif any(attachment["filename"] == "table.png" for attachment in answer["attachments"]):
            if channel_id in self.thrown_at:
                self.lags.append(time.monotonic() - self.thrown_at.pop(channel_id))
        elif method == "POST" and answer["mentions"]:
            self.counts["pings"] += 1


def measure(tables: int = 200, seconds: float = 300, mirrors: int = 0, warm: float = WARM_SECONDS) -> list[Figure]:
    gc.disable()  # or this process's own pauses would count against the bot
    try:
        return asyncio.run(_measure(tables, seconds, mirrors, warm))
    finally:
        gc.enable()


async def _measure(tables: int, seconds: float, mirrors: int, warm: float) -> list[Figure]:
    async with stage.town() as (town, folder):
        servers = [town.server() for _ in range(-(-tables // TABLES_A_SERVER))]
        parties = [Party(town, servers[number % len(servers)]) for number in range(tables)]
        meter, regulars = Meter(town), Party(town, servers[0], seats=2)
        async with stage.remi(town, folder) as remi:
            await regulars.start(hands=1)
            await asyncio.gather(regulars.play(), _set_up(town, parties, parties[:mirrors], meter))
            async with asyncio.TaskGroup() as group:
                games = [group.create_task(_play(p, meter, n * TURN_SECONDS / tables)) for n, p in enumerate(parties)]
                games.append(group.create_task(_keep_workers_awake(regulars)))
                await asyncio.sleep(warm)
                meter.reset()
                probes: list[float] = []
                games.append(group.create_task(_probe(probes)))
                memory, took, cores = await _watch(psutil.Process(remi.process.pid), seconds)
                figures = _figures(meter, memory, took, cores)
                for game in games:
                    game.cancel()
            rate = f"at {meter.counts['requests'] / took:.1f} requests a second"
            return [
                *figures,
                Figure("global_429s", town.discord.limits.refused["global"], "== 0", rate),
                Figure("load_probe_ms", median(probes), "", f"a fixed sum; its fastest was {min(probes):.2f}"),
                Figure("load_tracebacks", remi.output.count("Traceback"), "== 0"),
            ]


async def _set_up(town: Town, parties: list[Party], mirrored: list[Party], meter: Meter) -> None:
    at_once = asyncio.Semaphore(SET_UP_AT_ONCE)

    async def start(party: Party) -> None:
        async with at_once:
            await party.start(hands=50, clock=300)
            if party in mirrored:
                spectator = Person(town, town.channel(party.players[0].guild_id))
                meter.mirror_channels.add(spectator.channel_id)
                await insist(spectator, "watch table", table=str(party.channel_id))

    await asyncio.gather(*map(start, parties))


async def _keep_workers_awake(regulars: Party) -> None:
    """A game against `hard` and a GIF bring both worker processes, and all that they load, into the count of memory."""
    town, fan = regulars.town, regulars.players[0]
    learner = Player(town, town.channel(fan.guild_id))
    await insist(learner, "remi practice", level="hard", hands=50)
    replay = [widget for post in town.posts(fan.channel_id) for widget in widgets(post, ReplayAction.REPLAY)][-1]
    (gif,) = widgets((await fan.use(replay)).answer, ReplayAction.REPLAYGIF)
    await fan.use(gif)
    while True:
        await learner.step()
        await asyncio.sleep(TURN_SECONDS)


async def _play(party: Party, meter: Meter, delay: float) -> None:
    """Turns begin on a fixed beat, so that a slow bot doesn't lighten its own load."""
    beat = time.monotonic() + delay
    while True:
        await asyncio.sleep(beat - time.monotonic())
        beat = max(beat + TURN_SECONDS, time.monotonic())
        for player in party.players:
            if (step := player.next_step()) and step[0].control.action == TableAction.NEXT:
                meter.clicks.append(await player.use(step[0]))
        if mover := await _mover(party, meter):
            await _turn(party, mover, meter)


async def _mover(party: Party, meter: Meter) -> Player | None:
    for player in party.players:
        if player.next_step():
            player.call = None
            return player
    for player in party.players:
        if call := player.call:
            player.call = None
            meter.clicks.append(await player.use(call))
            await asyncio.sleep(CLICK_SECONDS)
            return player if player.next_step() else None
    return None


async def _turn(party: Party, mover: Player, meter: Meter) -> None:
    while (step := mover.next_step()) and step[0].control.action in (TableAction.PLAY, TableAction.THROW):
        widget, *values = step
        if isinstance(unpack_moves(values[0] if values else widget.control.detail.partition(".")[0])[-1], Throw):
            was_shown = party.channel_id not in meter.thrown_at
            meter.thrown_at.setdefault(party.channel_id, time.monotonic())
            meter.clicks.append(click := await mover.use(widget, *values))
            if not click.answer or widgets(click.answer, TableAction.MORE):
                break
            if was_shown:  # nothing was thrown: the bot asked whether they meant it
                meter.thrown_at.pop(party.channel_id, None)
        else:
            meter.clicks.append(await mover.use(widget, *values))
        await asyncio.sleep(CLICK_SECONDS)
    meter.counts["turns"] += 1
    if party.players.index(mover) % 2:
        mover.look_away()


async def _probe(times: list[float]) -> None:
    """The machine's own speed, which on a shared one changes from minute to minute."""
    while True:
        start = time.thread_time()
        sum(number & 3 for number in range(50_000))
        times.append((time.thread_time() - start) * 1000)
        await asyncio.sleep(1)


async def _watch(bot: psutil.Process, seconds: float) -> tuple[list[float], float, tuple[float, float]]:
    """Memory in megabytes for each second, the time taken, and the cores used by the bot and by this process."""
    cpu, own_cpu, start, memory = sum(bot.cpu_times()[:2]), time.process_time(), time.monotonic(), []
    while time.monotonic() - start < seconds:
        await asyncio.sleep(1)
        memory.append(0.0)
        for process in (bot, *bot.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                memory[-1] += process.memory_info().rss / 1e6
    took = time.monotonic() - start
    return memory, took, ((sum(bot.cpu_times()[:2]) - cpu) / took, (time.process_time() - own_cpu) / took)


def _figures(meter: Meter, memory: list[float], seconds: float, cores: tuple[float, float]) -> list[Figure]:
    panels, turns, third = [stage.ms(click) for click in meter.clicks], meter.counts["turns"], len(memory) // 3 or 1
    lags = [*meter.lags, *(time.monotonic() - at for at in meter.thrown_at.values())]
    growth = median(memory[-third:]) - median(memory[-2 * third :][:third])
    missed = sum(click.acknowledged_in is None for click in meter.clicks)
    return [
        Figure("missed_acks", missed, "== 0", f"of {len(panels)} clicks"),
        Figure("panel_p99_ms", percentile(panels, 0.99), "<= 250", f"the median is {median(panels):.1f}"),
        Figure("table_lag_s", max(lags), "<= 2", f"the worst; the median is {median(lags):.2f}"),
        Figure("rss_mb", max(memory), "< 300", f"the peak, with workers; {memory[0]:.0f} at first"),
        Figure("rss_growth_mb", growth, "< 5", "from the middle third of the run to the last"),
        Figure("load_turns_a_second", turns / seconds),
        Figure("load_pings_a_turn", meter.counts["pings"] / turns),
        Figure("load_deletions_a_turn", meter.counts["deletions"] / turns),
        Figure("load_mirror_edits_a_second", meter.counts["mirror_edits"] / seconds),
        Figure("load_cores", cores[0], "", f"without workers; the loopback Discord took {cores[1]:.2f}"),
    ]
