"""The WebSocket side, with one shard. Events that happen while no bot is connected are lost, even to a resume."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from aiohttp import WSMsgType, web
from simcord.backend import Backend, serializers

PATH = "/gateway/socket"

_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME, _HELLO, _HEARTBEAT_ACK = 0, 1, 2, 6, 10, 11


class Gateway:
    def __init__(self, backend: Backend) -> None:
        self.identifies: list[dict[str, Any]] = []
        self.close_codes: list[int | None] = []  # one for each connection that has ended
        self._backend = backend
        self._sockets: set[web.WebSocketResponse] = set()
        self._outbox: asyncio.Queue[dict[str, Any]] | None = None  # of the session that is live
        self._sequence = 0
        backend.subscribers.append(self._dispatch)

    async def disconnect(self, code: int = 1001) -> None:
        for socket in list(self._sockets):
            await socket.close(code=code)

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        outbox: asyncio.Queue[dict[str, Any]] = asyncio.Queue()
        outbox.put_nowait({"op": _HELLO, "d": {"heartbeat_interval": 41250}})
        sender = asyncio.create_task(_send_all(outbox, socket))
        self._sockets.add(socket)
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    self._receive(frame.json(), outbox, f"ws://{request.host}{PATH}")
        finally:
            sender.cancel()
            self._sockets.remove(socket)
            self.close_codes.append(socket.close_code)
            if self._outbox is outbox:
                self._outbox = None
        return socket

    def _receive(self, frame: dict[str, Any], outbox: asyncio.Queue[dict[str, Any]], url: str) -> None:
        if frame["op"] == _HEARTBEAT:
            outbox.put_nowait({"op": _HEARTBEAT_ACK})
        elif frame["op"] == _RESUME:
            self._outbox = outbox
            self._dispatch("RESUMED", {})
        elif frame["op"] == _IDENTIFY:
            self._outbox = outbox
            self.identifies.append(frame["d"])
            self._welcome(url)

    def _welcome(self, url: str) -> None:
        backend = self._backend
        ready = {
            "user": serializers.user_payload(backend.bot_user),
            "application": {"id": str(backend.application_id), "flags": 0},
            "guilds": [{"id": str(guild_id), "unavailable": True} for guild_id in backend.guilds],
            "session_id": f"session-{len(self.identifies)}",
            "resume_gateway_url": url,
            "shard": [0, 1],
        }
        self._dispatch("READY", ready)
        for guild in backend.guilds.values():
            self._dispatch("GUILD_CREATE", serializers.guild_create_payload(backend, guild))

    def _dispatch(self, event: str, payload: Mapping[str, Any]) -> None:
        if self._outbox is not None:
            self._sequence += 1
            self._outbox.put_nowait({"op": _DISPATCH, "t": event, "s": self._sequence, "d": dict(payload)})


async def _send_all(outbox: asyncio.Queue[dict[str, Any]], socket: web.WebSocketResponse) -> None:
    with suppress(ConnectionError):  # a test may kill the bot at any moment
        while True:
            await socket.send_json(await outbox.get())
