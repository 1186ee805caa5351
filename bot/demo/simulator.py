"""simcord's preview, which is made to inspect a paused test, as a page to play on.

Every private name of simcord that the demo uses is here, in server_page.py, or in the scripts and style sheets beside
them. Hence its exact pin.
"""

import asyncio
from collections.abc import Mapping
from datetime import UTC, datetime
from html import escape
from importlib.resources import files
from typing import Any

from aiohttp import web
from simcord import ChannelHandle, Env, GuildHandle, MemberActor, SetupError
from simcord.backend import Backend
from simcord.preview import Preview
from simcord.preview._media import MediaInfo, MediaWorker, _process_media
from simcord.preview._server import PreviewServer

from bot.demo.typed import Known, Unread, read_command
from bot.present.language import ENGLISH

_ = ENGLISH

Assets = Mapping[str, tuple[str, bytes]]

TICK_SECONDS = 0.25
LONGEST_STEP_SECONDS = 60  # after a laptop's sleep, one long step would time out
KEPT_MESSAGES = 100


class Page(Preview):
    PARTS: tuple[str, ...] = ("page",)  # each has a script and a style sheet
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
        self._unread: Unread | None = None

    def markup(self) -> str:
        """What the page has besides simcord's own."""
        notice = _("The demo can't be reached. Start it, and open the whole address that it prints.")
        return f'<p id="lost" role="alert" hidden>{escape(notice)}</p><p id="unread" role="alert" hidden></p>'

    async def meanwhile(self) -> None:
        """Called at each tick, while no click is being answered."""

    async def keep_time(self, stop: asyncio.Event) -> None:
        """Move simcord's clock with the real one, and show what the bot does meanwhile."""
        while not (stop.is_set() or self._closed):
            lag = (datetime.now(UTC) - self.env.now()).total_seconds()
            await self.tick(min(max(0, lag), LONGEST_STEP_SECONDS))
            await asyncio.sleep(TICK_SECONDS)

    async def tick(self, seconds: float) -> None:
        async with self._turn:
            await self.env.advance_time(seconds)
            await self.meanwhile()
            if self.env.http_requests and not self._closed:
                forget_the_past(self.env.backend)
                await self.refresh()

    def _initial_target(self, viewer: Any, channel_id: int) -> None:
        """No message is singled out, or a reloaded page would go back to the first panel."""

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with self._turn:
            # As on Discord, a click counts even if another message has changed since the page was drawn.
            if isinstance(body, Mapping) and (page := self._pages.get(context_id or "")):
                body = {**body, "published_revision": page.revision}
            self._advance_presentation_time()
            self._unread = None
            receipt: dict[str, Any] = await super()._action(context_id, body)
            if self._unread:
                receipt["unread"] = str(self._unread)
            return receipt

    def _prepare_action(self, page: Any, kind: str, body: Mapping[str, Any]) -> Any:
        """A message that starts with a slash is a command, and is never posted."""
        line = str(body.get("content")).strip()
        if kind != "send_message" or not line.startswith("/"):
            return super()._prepare_action(page, kind, body)
        try:
            self._check_allowed(page.viewer, line)
            command, options = read_command(line, page.command_catalog["entries"], self._known(page.viewer.guild))
        except Unread as unread:
            self._unread = unread
            raise SetupError(str(unread)) from unread
        named = {"command_id": command["commandId"], "path": command["path"], "options": options}
        return super()._prepare_action(
            page, "run_command", named | {"schema_fingerprint": command["schemaFingerprint"]}
        )

    def _check_allowed(self, viewer: MemberActor, line: str) -> None:
        """Discord doesn't list a manager's commands for the others."""
        group = line[1:].lower().split()[:1]
        able = [v for v in self.viewers if any(c.split()[:1] == group for c in v.available_commands(self.channel))]
        if able and viewer not in able:
            name = self.env.backend.get_user(able[0].id).global_name
            raise Unread(_("/{group} is for a manager. Switch to {name} first.", group=group[0], name=name))

    def _known(self, guild: GuildHandle) -> Known:
        backend = self.env.backend
        users = map(backend.get_user, backend.get_guild(guild.id).members)
        channels = (channel for parent in guild.channels.values() for channel in (parent, *parent.threads))
        return {
            "user": {user.global_name or user.name: user.id for user in users},
            "role": {name: role.id for name, role in guild.roles.items() if role.id != guild.id},
            "channel": {channel.name or "": channel.id for channel in channels},
        }


def channel_of(env: Env, guild: GuildHandle, channel_id: int) -> ChannelHandle:
    return ChannelHandle(env, guild, env.backend.get_channel(channel_id))


def forget_the_past(backend: Backend) -> None:
    """simcord keeps every request, interaction and picture, for a test to look at afterwards."""
    backend.http_requests.clear()
    backend.transcript.clear()
    for interaction in list(backend.interactions.values()):
        if interaction.expires_at and datetime.fromisoformat(interaction.expires_at) < backend.clock.now():
            del backend.interactions[interaction.id], backend.interaction_tokens[interaction.token]
    for messages in backend.messages.values():
        for message_id in sorted(messages)[:-KEPT_MESSAGES]:
            if not messages[message_id].pinned:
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
    preview: Page

    async def _static(self, request: web.Request) -> web.Response:
        response: web.Response = await super()._static(request)
        additions = {
            "/preview.css": [f"{part}.css" for part in self.preview.PARTS],
            "/app.js": [f"{part}.js" for part in self.preview.PARTS],
            "/text.js": ["links.js"],
        }
        if request.path == "/":
            page = (response.text or "").replace("<title>SimCord Preview", "<title>Remi")
            response.text = page.replace("<body>", f"<body>{self.preview.markup()}")
        for name in additions.get(request.path, ()):
            response.text = (response.text or "") + (files(__package__) / name).read_text(encoding="utf-8")
        return response
