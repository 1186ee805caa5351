"""The HTTP side: simcord's backend behind a real server. It has no rate limits of its own."""

import io
import json
from collections.abc import Awaitable, Callable
from typing import Any, Self

import discord
from aiohttp import web
from simcord import BackendError
from simcord.backend import Backend, serializers
from simcord.http import router

from tests.loopback import gateway

TOKEN = "loopback.token.that-only-this-server-accepts"

_API = "/api/v10"
_TOKEN_IN_PATH = ("/interactions/", "/webhooks/")

# Sees each request first, and may delay it, answer in Discord's place, or return None to let it through.
Interceptor = Callable[[web.Request], Awaitable[web.StreamResponse | None]]


class LoopbackDiscord:
    """Pass the backend of a simcord environment to have its servers and actors reach the bot."""

    url: str

    def __init__(self, backend: Backend | None = None) -> None:
        self.backend = backend or Backend()
        self.gateway = gateway.Gateway(self.backend)
        self.interceptors: list[Interceptor] = []
        app = web.Application(middlewares=[self._intercept], client_max_size=32 * 1024 * 1024)
        app.router.add_get(gateway.PATH, self.gateway.serve)
        app.router.add_route("*", _API + "{path:/.*}", self._serve)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)

    async def __aenter__(self) -> Self:
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_exception: object) -> None:
        await self.gateway.disconnect()
        await self._runner.cleanup()

    @web.middleware
    async def _intercept(self, request: web.Request, handler: Any) -> web.StreamResponse:
        for interceptor in self.interceptors:
            if (response := await interceptor(request)) is not None:
                return response
        return await handler(request)

    async def _serve(self, request: web.Request) -> web.Response:
        path = request.match_info["path"]
        if not path.startswith(_TOKEN_IN_PATH) and request.headers.get("Authorization") != f"Bot {TOKEN}":
            return json_reply({"message": "401: Unauthorized", "code": 0}, 401)
        if path == "/users/@me":
            return json_reply(serializers.user_payload(self.backend.bot_user))
        if path == "/gateway/bot":
            limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
            return json_reply({"url": f"ws://{request.host}{gateway.PATH}", "shards": 1, "session_start_limit": limit})
        body, files = await _read(request)
        try:
            answer = router.dispatch(
                self.backend, request.method, path, json=body, params=dict(request.query), files=files
            )
        except BackendError as error:
            return json_reply(error.to_json(), error.status)
        return web.Response(status=204) if answer is None else json_reply(answer)


def json_reply(body: Any, status: int = 200) -> web.Response:
    # discord.py wants exactly this content type, with no charset, and takes a 429 without Via for a ban.
    headers = {"Content-Type": "application/json", "Via": "1.1 loopback"}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


async def _read(request: web.Request) -> tuple[Any, list[discord.File]]:
    if not request.content_type.startswith("multipart/"):
        return (await request.json() if request.can_read_body else None), []
    form = await request.post()
    body = json.loads(form["payload_json"])
    attachments = body.get("data", body).get("attachments", [])
    alt_texts = {f"files[{attachment['id']}]": attachment.get("description") for attachment in attachments}
    files = [
        discord.File(io.BytesIO(field.file.read()), field.filename, description=alt_texts.get(name))
        for name, field in form.items()
        if isinstance(field, web.FileField)
    ]
    return body, files
