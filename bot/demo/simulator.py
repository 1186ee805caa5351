"""simcord's preview, which is made to inspect a paused test, as a page to play on.

Every private name of simcord that the demo uses is here, or in page.css and page.js. Hence its exact pin.
"""

import asyncio
from collections.abc import Mapping
from datetime import UTC, datetime
from html import escape
from importlib.resources import files
from typing import Any

from aiohttp import web
from simcord import ChannelHandle, Env, MemberActor
from simcord.backend import Backend
from simcord.preview import Preview
from simcord.preview._media import MediaInfo, MediaWorker, _process_media
from simcord.preview._server import PreviewServer

from bot.present.language import ENGLISH

_ = ENGLISH

Assets = Mapping[str, tuple[str, bytes]]

TICK_SECONDS = 0.25
LONGEST_STEP_SECONDS = 60  # after a laptop's sleep, one long step would time out
KEPT_MESSAGES = 100

_ADDITIONS = {"/preview.css": "page.css", "/app.js": "page.js"}


class Page(Preview):
    _PAGE_LEASE_SECONDS = 24 * 3600.0  # a browser may freeze a tab that is out of sight

    def __init__(self, env: Env, channel: ChannelHandle, visitor: MemberActor, assets: Assets, port: int) -> None:
        super().__init__(
            env,
            channel,
            (visitor,),
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale="en-US",
            timezone="UTC",
            presentation_time=None,
            assets=assets,
            port=port,
        )
        self._server = _Server(self, port)
        self._media_worker = _Pictures()
        self._turn = asyncio.Lock()  # simcord refuses a click while time is passing

    async def keep_time(self, stop: asyncio.Event) -> None:
        """Move simcord's clock with the real one, and show what the bot does meanwhile."""
        while not (stop.is_set() or self._closed):
            async with self._turn:
                lag = (datetime.now(UTC) - self.env.now()).total_seconds()
                await self.env.advance_time(min(max(0, lag), LONGEST_STEP_SECONDS))
                if self.env.http_requests and not self._closed:
                    forget_the_past(self.env.backend)
                    await self.refresh()
            await asyncio.sleep(TICK_SECONDS)

    def _initial_target(self, viewer: Any, channel_id: int) -> None:
        """No message is singled out, or a reloaded page would go back to the first panel."""

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with self._turn:
            # As on Discord, a click counts even if another message has changed since the page was drawn.
            if isinstance(body, Mapping) and (page := self._pages.get(context_id or "")):
                body = {**body, "published_revision": page.revision}
            self._advance_presentation_time()
            return await super()._action(context_id, body)


def forget_the_past(backend: Backend) -> None:
    """simcord keeps every request, interaction and picture, for a test to look at afterwards."""
    backend.http_requests.clear()
    backend.transcript.clear()
    for interaction in list(backend.interactions.values()):
        if interaction.expires_at and datetime.fromisoformat(interaction.expires_at) < backend.clock.now():
            del backend.interactions[interaction.id], backend.interaction_tokens[interaction.token]
    for messages in backend.messages.values():
        for message_id in sorted(messages)[:-KEPT_MESSAGES]:
            del messages[message_id]
    shown = {
        attachment["url"]
        for messages in backend.messages.values()
        for message in messages.values()
        for attachment in message.attachments
    }
    for url in backend.cdn._blobs.keys() - shown:
        del backend.cdn._blobs[url]


class _Pictures(MediaWorker):
    """simcord starts a process for each picture, and refuses more than eight at once. A rack has more emojis than
    that, and every picture here is our own."""

    async def validate(self, key: str, blob: bytes, *, media_time: float | None = None) -> MediaInfo:
        return await asyncio.to_thread(_process_media, blob, media_time)


class _Server(PreviewServer):
    async def _static(self, request: web.Request) -> web.Response:
        response: web.Response = await super()._static(request)
        if request.path == "/":
            page = (response.text or "").replace("<title>SimCord Preview", "<title>Remi")
            notice = _("The demo can't be reached. Start it, and open the whole address that it prints.")
            response.text = page.replace("<body>", f'<body><p id="lost" role="alert" hidden>{escape(notice)}</p>')
        elif name := _ADDITIONS.get(request.path):
            response.text = (response.text or "") + (files(__package__) / name).read_text(encoding="utf-8")
        return response
