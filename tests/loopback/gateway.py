"""The WebSocket side. Each session keeps its events, so that a resume can replay what was missed."""

import asyncio
import json
from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from aiohttp import WSMsgType, web
from simcord.backend import Backend, serializers

PATH = "/gateway/socket"
REPLAYABLE = 2000  # events

_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME, _INVALID_SESSION, _HELLO, _HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11


@dataclass
class Session:
    id: str
    shard: list[int]  # its number, and how many there are
    outbox: asyncio.Queue[str] | None  # while it is connected
    sequence: int = 0
    sent: deque[tuple[int, str]] = field(default_factory=lambda: deque(maxlen=REPLAYABLE))

    def serves(self, guild_id: int) -> bool:
        return (guild_id >> 22) % self.shard[1] == self.shard[0]

    def dispatch(self, event: str, payload: Mapping[str, Any]) -> None:
        self.sequence += 1
        frame = json.dumps({"op": _DISPATCH, "t": event, "s": self.sequence, "d": dict(payload)})
        self.sent.append((self.sequence, frame))
        if self.outbox is not None:
            self.outbox.put_nowait(frame)


class Gateway:
    def __init__(self, backend: Backend) -> None:
        self.identifies: list[dict[str, Any]] = []
        self.resumes = 0
        self.close_codes: list[int | None] = []  # one for each connection that has ended
        self.delay = 0.0  # of every event
        self._backend = backend
        self._sockets: set[web.WebSocketResponse] = set()
        self._sessions: dict[str, Session] = {}
        backend.subscribers.append(self._happened)

    def is_connected(self, guild_id: int) -> bool:
        return any(session.outbox and session.serves(guild_id) for session in self._sessions.values())

    async def disconnect(self, code: int = 1001, *, may_resume: bool = True) -> None:
        for session in self._sessions.values():
            session.outbox = None
        if not may_resume:
            self._sessions.clear()
        for socket in list(self._sockets):
            await socket.close(code=code)

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        outbox: asyncio.Queue[str] = asyncio.Queue()
        outbox.put_nowait(json.dumps({"op": _HELLO, "d": {"heartbeat_interval": 41250}}))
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
            for session in self._sessions.values():
                if session.outbox is outbox:
                    session.outbox = None
        return socket

    def _receive(self, frame: dict[str, Any], outbox: asyncio.Queue[str], url: str) -> None:
        if frame["op"] == _HEARTBEAT:
            outbox.put_nowait(json.dumps({"op": _HEARTBEAT_ACK}))
        elif frame["op"] == _RESUME:
            self._resume(frame["d"], outbox)
        elif frame["op"] == _IDENTIFY:
            self.identifies.append(frame["d"])
            session = Session(f"session-{len(self.identifies)}", frame["d"].get("shard", [0, 1]), outbox)
            # As on Discord, two sessions of one shard both get its events. One that has lost its socket is replaced.
            kept = [old for old in self._sessions.values() if old.outbox or old.shard[0] != session.shard[0]]
            self._sessions = {each.id: each for each in (*kept, session)}
            self._welcome(session, url)

    def _resume(self, asked: dict[str, Any], outbox: asyncio.Queue[str]) -> None:
        session = self._sessions.get(asked["session_id"])
        if session is None or session.sequence - (asked["seq"] or 0) > REPLAYABLE:
            outbox.put_nowait(json.dumps({"op": _INVALID_SESSION, "d": False}))
            return
        self.resumes += 1
        session.outbox = outbox
        for sequence, frame in session.sent:
            if sequence > (asked["seq"] or 0):
                outbox.put_nowait(frame)
        session.dispatch("RESUMED", {})

    def _welcome(self, session: Session, url: str) -> None:
        backend = self._backend
        guilds = [guild for guild in backend.guilds.values() if session.serves(guild.id)]
        ready = {
            "user": serializers.user_payload(backend.bot_user),
            "application": {"id": str(backend.application_id), "flags": 0},
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": session.id,
            "resume_gateway_url": url,
            "shard": session.shard,
        }
        session.dispatch("READY", ready)
        for guild in guilds:
            session.dispatch("GUILD_CREATE", {**serializers.guild_create_payload(backend, guild), "unavailable": False})

    def _happened(self, event: str, payload: Mapping[str, Any]) -> None:
        guild_id = int(payload.get("guild_id") or (payload.get("id", 0) if event.startswith("GUILD_") else 0))
        for session in self._sessions.values():
            if session.serves(guild_id) and self.delay:
                asyncio.get_running_loop().call_later(self.delay, session.dispatch, event, payload)
            elif session.serves(guild_id):
                session.dispatch(event, payload)


async def _send_all(outbox: asyncio.Queue[str], socket: web.WebSocketResponse) -> None:
    with suppress(ConnectionError):  # a test may kill the bot at any moment
        while True:
            await socket.send_str(await outbox.get())
