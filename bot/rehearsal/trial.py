"""The rehearsal itself. Its client has no commands and answers nobody, so the bot may be running beside it."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable, Mapping
from typing import TypeVar

import discord

from bot.game.tiles import FACES, Tile
from bot.present.language import ENGLISH
from bot.present.screens import Screen
from bot.rehearsal.evening import TABLE, TABLE_AT_THE_END, Screens
from bot.rehearsal.findings import Finding, Grade
from bot.services.venue import Failed, Failure
from bot.services.workers import Worker
from bot.startup import INVITE_PERMISSIONS
from cogs.delivery import sender
from cogs.delivery.emojis import emoji_name
from cogs.delivery.layout import Layout, Painter
from cogs.delivery.strain import Strain

_ = ENGLISH
T = TypeVar("T")

SHOWN_SECONDS = 3
NOTICE_SECONDS = 2  # for Discord's own notices of the pin and the thread to arrive

Tell = Callable[[str, Finding], object]


class StillPainter(Painter):
    """Nothing that it lays out can be pressed, or pings anybody."""

    async def lay_out(self, screen: Screen, urgent: bool) -> Layout:
        layout = await super().lay_out(screen, urgent)
        for row in layout.view.controls:
            for control in row:
                control["disabled"] = True
        return layout._replace(mentions=discord.AllowedMentions.none())


class Trial:
    def __init__(self, client: discord.Client, channel: discord.TextChannel, tell: Tell) -> None:
        self._client, self._channel, self._tell = client, channel, tell
        self._emojis: dict[Tile, str] = {}
        self._painter = StillPainter(self._emojis, Strain(Worker()))
        self._channels = sender.Channels(client, self._painter)
        self._posted: dict[int, int] = {}  # each message's channel
        self._deleting: dict[int, asyncio.Task[Failed | None]] = {}
        self._thread_name = f"Remi rehearsal {secrets.token_hex(2)}"
        self._thread_id: int | None = None
        self._notices: list[discord.Message] = []
        self._is_stopping = False

    def hear(self, message: discord.Message) -> None:
        if message.type in (discord.MessageType.pins_add, discord.MessageType.thread_created):
            self._notices.append(message)

    def stop(self) -> None:
        """Post no more. A request that was cut short could leave a message that nobody knows of."""
        self._is_stopping = True

    async def run(self, screens: Mapping[str, Screens]) -> None:
        try:
            self._check_permissions()
            await self._find_emojis()
            making = sender.create_thread(self._channel, self._thread_name)
            self._thread_id = await self._try("thread", _("Make a thread"), making)
            # Each place has its own rate limit, so two take half the time.
            places = [self._channel.id] + [self._thread_id or self._channel.id] * (len(screens) - 1)
            await asyncio.gather(*map(self._post_all, places, screens, screens.values()))
            await asyncio.sleep(NOTICE_SECONDS)
        finally:
            await self._clear_up()
            self._painter.close()

    def _check_permissions(self) -> None:
        held = self._channel.permissions_for(self._channel.guild.me)
        if lacking := [name.replace("_", " ").title() for name, is_lacking in INVITE_PERMISSIONS & ~held if is_lacking]:
            self._tell("channel", Finding(Grade.FAULT, _("The bot lacks: {names}.", names=", ".join(lacking))))
        else:
            self._tell("channel", Finding(Grade.OK, _("The bot has every permission that its invite asks for.")))

    async def _find_emojis(self) -> None:
        """Uploading them is left to the bot, which may be doing it now."""
        try:
            known = {emoji.name: str(emoji) for emoji in await sender.emojis(self._client)}
        except Failed as failed:
            self._tell("emojis", Finding(Grade.FAULT, str(failed)))
            return
        if all(emoji_name(tile) in known for tile in FACES):
            self._emojis |= {tile: known[emoji_name(tile)] for tile in FACES}
            self._tell("emojis", Finding(Grade.OK, _("All {count} tiles are uploaded.", count=len(FACES))))
        else:
            self._tell("emojis", Finding(Grade.NOTE, _("The first start uploads them. Until then tiles are text.")))

    async def _post_all(self, channel_id: int, code: str, screens: Screens) -> None:
        for kind, screen in screens.items():
            if kind == TABLE_AT_THE_END or self._is_stopping:
                continue
            sending = self._channels.send(channel_id, screen, secrets.token_hex(8))
            if message_id := await self._try("screen", f"{code} {kind}", sending):
                self._posted[message_id] = channel_id
            if message_id and kind != TABLE:
                # Deletions have a rate limit of their own, and left to the end they would take as long again.
                self._deleting[message_id] = asyncio.create_task(self._delete(channel_id, message_id, SHOWN_SECONDS))
            elif message_id:
                editing = self._channels.edit(channel_id, message_id, screens[TABLE_AT_THE_END])
                await self._try("edit", _("{code} table, with a new picture", code=code), editing)
                await self._try("pin", f"{code} {kind}", self._channels.pin(channel_id, message_id))

    async def _clear_up(self) -> None:
        """Only what this run made: the running bot posts and pins under the same name."""
        ours = self._posted | {notice.id: notice.channel.id for notice in self._notices if self._is_ours(notice)}
        deletions = (self._deleting.get(message) or self._delete(channel, message) for message, channel in ours.items())
        errors = [error for error in await asyncio.gather(*deletions) if error]
        words = _("Deleted {count} of {total} messages.", count=len(ours) - len(errors), total=len(ours))
        self._tell("clean-up", Finding(Grade.FAULT, f"{words} {errors[0]}") if errors else Finding(Grade.OK, words))
        if self._thread_id is None:
            return
        await self._try("clean-up", _("Archive the thread"), sender.archive(self._client, self._thread_id))
        try:
            await sender.delete_thread(self._client, self._thread_id)
        except Failed as failed:
            words = _("The thread stays. Deleting it takes Manage Threads, which Remi doesn't need.")
            is_expected = failed.failure is Failure.NO_ACCESS
            self._tell("clean-up", Finding(Grade.NOTE, words) if is_expected else Finding(Grade.FAULT, str(failed)))
        else:
            self._tell("clean-up", Finding(Grade.OK, _("Delete the thread")))

    def _is_ours(self, notice: discord.Message) -> bool:
        if notice.type is discord.MessageType.thread_created:
            return notice.content == self._thread_name
        return notice.reference is not None and notice.reference.message_id in self._posted

    async def _delete(self, channel_id: int, message_id: int, after: float = 0) -> Failed | None:
        await asyncio.sleep(after)
        try:
            await self._channels.delete(channel_id, message_id)
        except Failed as failed:
            return None if failed.failure is Failure.MESSAGE_GONE else failed
        return None

    async def _try(self, subject: str, what: str, request: Awaitable[T]) -> T | None:
        try:
            answer = await request
        except Failed as failed:
            self._tell(subject, Finding(Grade.FAULT, f"{what}: {failed}"))
            return None
        self._tell(subject, Finding(Grade.OK, what))
        return answer
