"""Keeps each mirror in step with its game, with whatever time the players' own messages leave."""

import hashlib
import logging
from enum import Enum, auto

import discord

from bot.app import now
from bot.present.screens import Screen
from bot.services.mirrors import Mirror, Mirrors
from bot.services.outbox import Outbox
from bot.table.state import Table
from cogs.background import RETRY_SECONDS, Alarm, Coalescer
from cogs.chat import BURIED_BY, Chat
from cogs.hall import Hall
from cogs.publisher import OLD_SECONDS, REPOST_SECONDS, SWEEP_SECONDS
from cogs.sender import SEND_ERRORS, Failure, describe, failure_of
from cogs.watch.frames import Frame, Frames

log = logging.getLogger(__name__)

BUSY_BACKLOG = 4  # pictures waiting to be drawn
BUSY_SECONDS = 2
TURNS_YIELDED = 3  # to the table's own posts, before trying later
TOO_OLD_TO_EDIT = 30046


class Way(Enum):
    EDIT = auto()
    POST = auto()


class Projector:
    def __init__(self, hall: Hall, mirrors: Mirrors, frames: Frames) -> None:
        self._hall = hall
        self._mirrors = mirrors
        self._frames = frames
        self._outbox = Outbox(hall.tables.database)
        self._chat = Chat()
        self._work = Coalescer(self._project)
        self._postponed: dict[int, float] = {}
        self._alarm = Alarm(self._resume)

    async def start(self) -> None:
        self._alarm.start()
        await self.sweep()

    async def sweep(self) -> None:
        for channel_id in await self._mirrors.channels():
            self.kick(channel_id)

    def stop(self) -> None:
        self._alarm.stop()
        self._work.stop()

    def kick(self, channel_id: int) -> None:
        self._work.kick(channel_id)

    def hear_chat(self, channel_id: int) -> None:
        self._chat.move_on(channel_id)
        if self._is_buried(channel_id) and channel_id not in self._postponed:
            self.kick(channel_id)

    async def _request(self, channel_id: int, message_id: int | None, screen: Screen | None, nonce: str = "") -> int:
        """Every message of a mirror's goes through here: a post without an id, a removal without a screen."""
        channels = self._hall.channels
        if message_id is None:
            assert screen is not None
            return await channels.send(channel_id, screen, nonce)
        await (channels.edit(channel_id, message_id, screen) if screen else channels.delete(channel_id, message_id))
        return message_id

    async def _project(self, channel_id: int) -> None:
        if mirror := self._mirrors.in_channel(channel_id):
            try:
                await self._update(mirror)
            except SEND_ERRORS as error:
                if self._will_retry(channel_id, error):
                    return
                await self._mirrors.stop(mirror)
        for message_id in await self._mirrors.litter(channel_id):
            try:
                await self._request(channel_id, message_id, None)
            except SEND_ERRORS as error:
                if self._will_retry(channel_id, error):
                    return
            await self._mirrors.cleared(channel_id, message_id)

    async def _update(self, mirror: Mirror) -> None:
        frame = await self._frames.of(mirror)
        if frame is None:
            await self._mirrors.stop(mirror)
            return
        if way := self._way(mirror, frame):
            if not await self._has_right_of_way(frame.table):
                self._postpone(mirror.channel_id, now() + BUSY_SECONDS)
                return
            latest = await self._frames.of(mirror)
            if latest is None or latest.mark != frame.mark or self._mirrors.in_channel(mirror.channel_id) != mirror:
                self.kick(mirror.channel_id)  # it has moved on while we waited
                return
            message_id = await self._show(mirror, frame.screen(), way)
            await self._mirrors.shown(mirror, message_id, frame.mark)
            if message_id != mirror.message_id:
                self._chat.place_board(mirror.channel_id)
                self._hall.chat.move_on(mirror.channel_id, BURIED_BY)
        if frame.is_last:
            await self._mirrors.stop(mirror, take_down=False)
        elif frame.expires:
            self._postpone(mirror.channel_id, frame.expires)

    def _way(self, mirror: Mirror, frame: Frame) -> Way | None:
        if mirror.message_id is None:
            return Way.POST
        lags = mirror.shown != frame.mark
        posted = discord.utils.snowflake_time(mirror.message_id).timestamp()
        # A game that stands still, or takes days, comes down only when it has news.
        if self._is_buried(mirror.channel_id) and (lags or frame.is_lively):
            if now() >= posted + REPOST_SECONDS:
                return Way.POST
            self._postpone(mirror.channel_id, posted + REPOST_SECONDS)
        if not lags:
            return None
        return Way.POST if now() - posted > OLD_SECONDS else Way.EDIT

    def _is_buried(self, channel_id: int) -> bool:
        """The foot of a channel that has a table belongs to that table."""
        return self._chat.has_buried_board(channel_id) and self._hall.tables.in_channel(channel_id) is None

    async def _has_right_of_way(self, table: Table | None) -> bool:
        is_served = table is None or await self._wait_for_posts(table)
        is_busy = self._hall.painter.backlog >= BUSY_BACKLOG or self._hall.strain.is_high
        return is_served and not is_busy and not self._hall.bot.link.pacer.is_busy

    async def _wait_for_posts(self, table: Table) -> bool:
        publisher = self._hall.publisher
        for _ in range(TURNS_YIELDED):
            # Only queue behind the publisher: holding its lock would hold up the table.
            async with publisher.channel_locks[table.channel_id]:
                pass
            if publisher.is_blocked(table) or not await self._outbox.owed(table.id):
                return True
        return False

    async def _show(self, mirror: Mirror, screen: Screen, way: Way) -> int:
        if way is Way.EDIT:
            try:
                return await self._request(mirror.channel_id, mirror.message_id, screen)
            except discord.HTTPException as error:
                if error.code != TOO_OLD_TO_EDIT:
                    raise
        nonce = hashlib.sha256(f"mirror {mirror.channel_id} {mirror.id} {mirror.message_id}".encode()).hexdigest()[:24]
        return await self._request(mirror.channel_id, None, screen, nonce)

    def _will_retry(self, channel_id: int, error: Exception) -> bool:
        failure = failure_of(error)
        level = logging.ERROR if failure is Failure.REJECTED else logging.INFO
        log.log(level, "The mirror in channel %d: %s", channel_id, describe(error))
        if failure is Failure.PASSING:
            self._postpone(channel_id, now() + RETRY_SECONDS)
        return failure is Failure.PASSING

    def _postpone(self, channel_id: int, until: float) -> None:
        self._postponed[channel_id] = min(until, self._postponed.get(channel_id, until))
        self._alarm.set(until)

    async def _resume(self) -> float:
        for channel_id in [channel_id for channel_id, until in self._postponed.items() if until <= now()]:
            del self._postponed[channel_id]
            self.kick(channel_id)
        return min(self._postponed.values(), default=now() + SWEEP_SECONDS)
