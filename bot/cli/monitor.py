"""`/health` for a supervisor and `/metrics` for Prometheus. Neither names a member, a server or a tile."""

import logging
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

import aiohttp
import discord
from aiohttp import web
from cachetools import TTLCache
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector
from prometheus_client.aiohttp import make_aiohttp_handler

from bot.app import RemiBot
from data import deadlines, tables
from data.database import StorageError

ANSWER_BUCKETS = (0.05, 0.1, 0.25, 0.5, 1, 2, 3)
OVERDUE_SECONDS = 30  # longer than it takes to replace a hung worker


@asynccontextmanager
async def monitoring(bot: RemiBot, host: str, port: int) -> AsyncIterator[None]:
    """Enter it before the bot logs in, which fixes who may watch its requests."""
    monitor = _Monitor(bot)
    app = web.Application()
    app.add_routes([web.get("/health", monitor.health), web.get("/metrics", monitor.metrics)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    async with AsyncExitStack() as stack:
        stack.push_async_callback(runner.cleanup)
        await web.TCPSite(runner, host, port).start()
        logging.root.addHandler(monitor)
        stack.callback(logging.root.removeHandler, monitor)
        yield


class _Monitor(logging.Handler):
    def __init__(self, bot: RemiBot) -> None:
        super().__init__(logging.ERROR)
        self._bot = bot
        self._unanswered: TTLCache[str, float] = TTLCache(10_000, 60)
        registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self._exposition = make_aiohttp_handler(registry)
        self._healthy = Gauge("remi_healthy", "1 while /health answers 200", registry=registry)
        self._servers = Gauge("remi_servers", "Servers that this process serves", registry=registry)
        self._tables = Gauge("remi_live_tables", "Its lobbies and unfinished matches", registry=registry)
        self._latency = Gauge("remi_gateway_latency_seconds", "The last heartbeat's", ["shard"], registry=registry)
        self._interactions = Counter("remi_interactions", "Commands and clicks received", registry=registry)
        self._answers = Histogram(
            "remi_answer_seconds", "Until Discord took the first answer", buckets=ANSWER_BUCKETS, registry=registry
        )
        self._requests = Counter("remi_discord_requests", "By the answer's status", ["status"], registry=registry)
        self._errors = Counter("remi_errors", "Errors in the log", registry=registry)
        bot.add_listener(self._received, "on_interaction")
        bot.link.trace.on_request_end.append(self._answered)

    def emit(self, record: logging.LogRecord) -> None:
        self._errors.inc()

    async def health(self, _request: web.Request) -> web.Response:
        fault = await self._examine()
        return web.Response(text=f"{fault or 'ok'}\n", status=503 if fault else 200)

    async def metrics(self, request: web.Request) -> web.StreamResponse:
        self._healthy.set(await self._examine() is None)
        self._servers.set(len(self._bot.guilds))
        for shard, seconds in self._bot.latencies:
            self._latency.labels(shard).set(seconds)
        response: web.StreamResponse = await self._exposition(request)
        return response

    async def _examine(self) -> str | None:
        """What is wrong, if anything. Counting the tables is also the test of the database."""
        if not self._bot.is_ready():
            return "starting"
        served = self._bot.tables
        try:
            self._tables.set(len(await tables.live_by_channel(served.database)))
            overdue = set(await deadlines.tables_due(served.database, served.now() - OVERDUE_SECONDS)) - served.damaged
        except StorageError:
            return "the database can't be read"
        if self._bot.link.is_token_refused:
            return "Discord refuses the token"
        if not self._bot.link.is_up:
            return "Discord is out of reach"
        if not served.is_running:
            return "the clocks stand still; the log says why"
        return f"tables with an overdue deadline: {len(overdue)}" if overdue else None

    async def _received(self, interaction: discord.Interaction) -> None:
        self._interactions.inc()
        self._unanswered[str(interaction.id)] = time.monotonic()

    async def _answered(self, _session: object, _context: object, request: aiohttp.TraceRequestEndParams) -> None:
        self._requests.labels(request.response.status).inc()
        match request.url.parts:
            case (*_, "interactions", interaction_id, _, "callback") if request.response.ok:
                if (received := self._unanswered.pop(interaction_id, None)) is not None:
                    self._answers.observe(time.monotonic() - received)
