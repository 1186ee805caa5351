"""The HTTP side: simcord's backend behind a real server, in real time, with Discord's limits and its bad days."""

import asyncio
import io
import re
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass
from fnmatch import fnmatch
from random import Random
from typing import Any, Self

import discord
import orjson
from aiohttp import web
from cachetools import TTLCache
from simcord import BackendError
from simcord.backend import serializers
from simcord.http import router

from tests.loopback import gateway
from tests.loopback.backend import LiveBackend
from tests.loopback.limits import RateLimits
from tests.loopback.refusals import Refusals

TOKEN = "loopback.token.that-only-this-server-accepts"
NONCE_SECONDS = 120
REQUEST_SECONDS, UPLOAD_SECONDS, GATEWAY_SECONDS = (0.15, 0.4), (0.15, 0.5), 0.06

_API = "/api/v10"
_TOKEN_IN_PATH = ("/interactions/", "/webhooks/")

# Sees each request first, and may delay it, answer in Discord's place, or return None to let it through.
Interceptor = Callable[[web.Request], Awaitable[web.StreamResponse | None]]
# Told the method, the path and the answer of each request that has taken effect.
Observer = Callable[[str, str, Any], None]


@dataclass(eq=False)
class Fault:
    """What befalls the next `times` requests that match. `path` is a glob, such as /channels/*."""

    method: str = "*"
    path: str = "*"
    status: int | None = None
    code: int = 0
    delay: float = 0
    drops: bool = False  # the connection, with no answer
    lands: bool = False  # the request takes effect all the same
    times: float = 1


class LoopbackDiscord:
    """The backend's clock is the real one, so an answer after 3 seconds gets error 10062.

    A long run passes `keeps_history=False`: requests, pictures and dead tokens are then forgotten.
    """

    url: str

    def __init__(self, *, keeps_history: bool = True, nonce_seconds: float = NONCE_SECONDS) -> None:
        self.backend = LiveBackend()
        self.gateway = gateway.Gateway(self.backend)
        self.limits = RateLimits()
        self.refusals = Refusals(self.backend)
        self.latency = 0.0  # of a request on its way there, and again of its answer
        self.has_real_delays = False
        self._chance = Random(1)
        self.faults: list[Fault] = []  # the first that matches applies
        self.interceptors: list[Interceptor] = []
        self.observers: list[Observer] = []
        self.rejections: Counter[int] = Counter()  # by Discord's code, without the injected ones
        self.resent_too_late: set[int] = set()  # messages that are doubles, since their nonce had expired
        self._keeps_history = keeps_history
        self._is_reachable = True
        self._nonces: TTLCache[tuple[str, str], bytes] = TTLCache(100_000, nonce_seconds)
        self._used_nonces: set[tuple[str, str]] = set()
        app = web.Application(middlewares=[self._intercept], client_max_size=32 * 1024 * 1024)
        app.router.add_get(gateway.PATH, self.gateway.serve)
        app.router.add_route("*", _API + "{path:/.*}", self._serve)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)

    async def __aenter__(self) -> Self:
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_exception: object) -> None:
        await self.gateway.disconnect()
        await self._runner.cleanup()

    def set_real_delays(self, are_on: bool = True) -> None:
        """What a host far from Discord sees. With no delay at all, a click never meets an edit on its way."""
        self.has_real_delays, self.gateway.delay = are_on, GATEWAY_SECONDS if are_on else 0

    @asynccontextmanager
    async def unreachable(self) -> AsyncIterator[None]:
        """Every connection is cut. The port stays ours, so that the bot never dials whoever might take it."""
        self._is_reachable = False
        await self.gateway.disconnect()
        try:
            yield
        finally:
            self._is_reachable = True

    @web.middleware
    async def _intercept(self, request: web.Request, handler: Any) -> web.StreamResponse:
        if not self._is_reachable and request.transport:
            request.transport.abort()
            return web.Response(status=503)
        for interceptor in self.interceptors:
            if (response := await interceptor(request)) is not None:
                return response
        return await handler(request)

    async def _serve(self, request: web.Request) -> web.Response:
        try:
            body, files = await _read(request)
        except ConnectionError:  # the bot was killed in mid-request
            return web.Response(status=400)
        fault = self._next_fault(request.method, request.match_info["path"])
        each_way = self._chance.uniform(*REQUEST_SECONDS) / 2 if self.has_real_delays else self.latency
        upload = self._chance.uniform(*UPLOAD_SECONDS) if self.has_real_delays and files else 0
        await asyncio.sleep(each_way + upload + fault.delay)
        if fault.lands or not (fault.status or fault.drops):
            response = self._answer(request, body, files)
        if fault.status or fault.drops:
            refusal = {"message": "Injected", "code": fault.code, "retry_after": 0.2}
            response = json_reply(refusal, fault.status or 500)
        await asyncio.sleep(each_way)
        if fault.drops and request.transport:
            request.transport.abort()
        return response

    def _next_fault(self, method: str, path: str) -> Fault:
        for fault in self.faults:
            if fault.times > 0 and fnmatch(method, fault.method) and fnmatch(path, fault.path):
                fault.times -= 1
                return fault
        return Fault()

    def _answer(self, request: web.Request, body: Any, files: list[discord.File]) -> web.Response:
        method, path = request.method, request.match_info["path"]
        is_bots = not path.startswith(_TOKEN_IN_PATH)
        if is_bots and request.headers.get("Authorization") != f"Bot {TOKEN}":
            return json_reply({"message": "401: Unauthorized", "code": 0}, 401)
        headers, refusal = self.limits.admit(method, path, is_global=is_bots)
        if refusal:
            return json_reply(refusal, 429, headers)
        if refused := self.refusals.of(method, path, body):
            self.rejections[refused[0]["code"]] += 1
            return json_reply(*refused, headers)
        if path == "/users/@me":
            return json_reply(serializers.user_payload(self.backend.bot_user))
        if path == "/gateway/bot":
            limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
            return json_reply({"url": f"ws://{request.host}{gateway.PATH}", "shards": 1, "session_start_limit": limit})
        nonce = (path, body["nonce"]) if isinstance(body, dict) and body.get("enforce_nonce") else None
        if nonce in self._nonces:
            return json_reply(orjson.loads(self._nonces[nonce]), 200, headers)
        try:
            answer = router.dispatch(self.backend, method, path, json=body, params=dict(request.query), files=files)
        except BackendError as error:
            self.rejections[error.code] += 1
            return json_reply(error.to_json(), error.status, headers)
        if nonce:
            self._nonces[nonce] = orjson.dumps(answer)
            if nonce in self._used_nonces:
                self.resent_too_late.add(int(answer["id"]))
            self._used_nonces.add(nonce)
        for observer in self.observers:
            observer(method, path, answer)
        if not self._keeps_history:
            self.backend.forget()
        return web.Response(status=204, headers=headers) if answer is None else json_reply(answer, 200, headers)


def json_reply(body: Any, status: int = 200, headers: Mapping[str, str] | None = None) -> web.Response:
    # discord.py wants exactly this content type, with no charset, and takes a 429 without Via for a ban.
    headers = {"Content-Type": "application/json", "Via": "1.1 loopback", **(headers or {})}
    return web.Response(body=orjson.dumps(body), status=status, headers=headers)


async def _read(request: web.Request) -> tuple[Any, list[discord.File]]:
    """aiohttp's own parsers would take more of the machine than the rest of this server."""
    boundary = request.headers.get("Content-Type", "").partition("boundary=")[2].strip('"').encode()
    sent, parts = await request.read(), {}
    if not boundary:
        return orjson.loads(sent or "null"), []
    for part in sent.split(b"--" + boundary)[1:-1]:
        headers, _, content = part.partition(b"\r\n\r\n")
        names = dict(re.findall(r'(\w+)="([^"]*)"', headers.decode()))
        parts[names["name"]] = names.get("filename"), content[:-2]
    body = orjson.loads(parts.pop("payload_json")[1])
    attachments = body.get("data", body).get("attachments", [])
    alt_texts = {f"files[{attachment['id']}]": attachment.get("description") for attachment in attachments}
    return body, [
        discord.File(io.BytesIO(content), filename, description=alt_texts.get(name))
        for name, (filename, content) in parts.items()
    ]
