"""Keeps each mirror in step with its game, with whatever time the players' own messages leave."""

from collections.abc import Callable
from enum import Enum, auto

from cachetools import LRUCache

from bot.services.application import Application
from bot.services.events import TournamentChanged
from bot.services.scheduler import RETRY_SECONDS, SWEEP_SECONDS, Alarm, Coalescer
from bot.services.venue import Failed, Failure
from bot.services.watch.frames import Frame
from bot.services.watch.mirrors import Mirror
from bot.table.state import Table
from cogs.clock import now
from cogs.delivery.chat import BURIED_BY, Chat
from cogs.delivery.poster import OLD_SECONDS, REPOST_SECONDS, Post, Poster, age
from cogs.delivery.table_posts import TablePosts
from data.mirrors import Finished

BUSY_SECONDS = 2
HALL_SECONDS = 15  # between the edits of a hall, whose tables together make several turns a second
TURNS_YIELDED = 3  # to the table's own posts, before trying later


class Way(Enum):
    EDIT = auto()
    POST = auto()


class MirrorPosts:
    def __init__(
        self, app: Application, poster: Poster, table_posts: TablePosts, table_chat: Chat, is_busy: Callable[[], bool]
    ) -> None:
        self.work = Coalescer(self._publish)
        self.alarm = Alarm(app.clock, self._resume)
        self._app, self._mirrors = app, app.mirrors
        self._poster = poster
        self._table_posts = table_posts
        self._table_chat = table_chat
        self._is_busy = is_busy
        self._chat = Chat()
        self._postponed: dict[int, float] = {}
        self._resting: LRUCache[int, float] = LRUCache(2000)  # until when, by the id of a hall's mirror

    async def sweep(self) -> None:
        for channel_id in await self._mirrors.channels():
            self.work.kick(channel_id)

    def stop(self) -> None:
        self.alarm.stop()
        self.work.stop()

    def hear_chat(self, channel_id: int, message_id: int) -> None:
        if (mirror := self._mirrors.in_channel(channel_id)) and mirror.message_id != message_id:
            self._chat.move_on(channel_id)
            if self._is_buried(channel_id) and channel_id not in self._postponed:
                self.work.kick(channel_id)

    def hear_tournament(self, changed: TournamentChanged) -> None:
        for mirror in self._mirrors.followers(changed.tournament_id):
            self.work.kick(mirror.channel_id)

    async def hear_deletion(self, channel_id: int, message_id: int) -> None:
        if (mirror := self._mirrors.in_channel(channel_id)) and mirror.message_id == message_id:
            await self._mirrors.stop(mirror, take_down=False)

    async def _publish(self, channel_id: int) -> None:
        if mirror := self._mirrors.in_channel(channel_id):
            try:
                await self._update(mirror)
            except Failed as failed:
                failed.log(f"The mirror in channel {channel_id}")
                if failed.failure is Failure.PASSING:
                    return self._postpone(channel_id, now() + RETRY_SECONDS)
                await self._mirrors.stop(mirror)
        for finished in await self._mirrors.amended():
            if finished.channel_id == channel_id and not await self._restate(finished):
                return self._postpone(channel_id, now() + RETRY_SECONDS)
        for message_id in await self._mirrors.litter(channel_id):
            if not await self._poster.remove(channel_id, message_id):
                return self._postpone(channel_id, now() + RETRY_SECONDS)
            await self._mirrors.cleared(channel_id, message_id)
        return None

    async def _update(self, mirror: Mirror) -> None:
        # A hall's frame reads every table, so it isn't even made until it could be shown.
        if mirror.is_hall and (self._is_busy() or self._resting.get(mirror.id, 0) > now()):
            self._postpone(mirror.channel_id, max(self._resting.get(mirror.id, 0), now() + BUSY_SECONDS))
            return
        channel_id, frame = mirror.channel_id, await self._app.frames.of(mirror)
        if frame is None:
            await self._mirrors.stop(mirror)
            return
        if way := self._way(mirror, frame):
            if not all([await self._wait_for_posts(table) for table in frame.tables]) or self._is_busy():
                self._postpone(channel_id, now() + BUSY_SECONDS)
                return
            latest = await self._app.frames.of(mirror)
            if latest and latest.hall is not None and frame.hall is not None:
                frame = latest  # some table has always moved on
            if latest is None or latest.mark != frame.mark or self._mirrors.in_channel(channel_id) != mirror:
                self.work.kick(channel_id)  # it has moved on while we waited
                return
            post = Post(channel_id, f"mirror {mirror.id}", frame.screen(), mirror.message_id, stays_deleted=True)
            message_id = await self._poster.show(post, afresh=way is Way.POST)
            await self._mirrors.shown(mirror, message_id, frame.mark)
            if frame.hall is not None:
                self._resting[mirror.id] = now() + HALL_SECONDS
            if message_id != mirror.message_id:
                self._chat.place_table(channel_id)
                self._table_chat.move_on(channel_id, BURIED_BY)
        if frame.is_last:
            if (
                frame.table
                and (last := self._mirrors.in_channel(channel_id))
                and last.id == mirror.id
                and last.message_id
            ):
                await self._mirrors.ended_on(Finished(frame.table.id, channel_id, last.message_id))
            await self._mirrors.stop(mirror, take_down=False)
        elif frame.expires:
            self._postpone(channel_id, frame.expires)

    async def _restate(self, finished: Finished) -> bool:
        """False if it must be tried again."""
        for table in await self._app.tables.readable([finished.table_id]):
            try:
                screen = (await self._app.frames.of_table(table)).screen()
                await self._poster.channels.edit(finished.channel_id, finished.message_id, screen)
            except Failed as failed:
                failed.log(f"The finished mirror in channel {finished.channel_id}")
                if failed.failure is Failure.PASSING:
                    return False
        await self._mirrors.ended_on(finished)
        return True

    def _way(self, mirror: Mirror, frame: Frame) -> Way | None:
        if mirror.message_id is None:
            return Way.POST
        lags, seconds = mirror.shown != frame.mark, age(mirror.message_id)
        # A game that stands still, or takes days, comes down only when it has news.
        if self._is_buried(mirror.channel_id) and (lags or frame.is_lively):
            if seconds >= REPOST_SECONDS:
                return Way.POST
            self._postpone(mirror.channel_id, now() + REPOST_SECONDS - seconds)
        if not lags:
            return None
        return Way.POST if seconds > OLD_SECONDS else Way.EDIT

    def _is_buried(self, channel_id: int) -> bool:
        """The foot of a channel that has a table belongs to that table."""
        return self._chat.has_buried_table(channel_id) and self._app.tables.in_channel(channel_id) is None

    async def _wait_for_posts(self, table: Table) -> bool:
        for _ in range(TURNS_YIELDED):
            # Only queue behind the table's posts: holding their lock would hold them up.
            async with self._table_posts.channel_locks[table.channel_id]:
                pass
            outbox = self._app.outbox
            # A message that is only being deleted holds up no player.
            if outbox.is_blocked(table) or all(post.removed for post in await outbox.owed(table.id)):
                return True
        return False

    def _postpone(self, channel_id: int, until: float) -> None:
        self._postponed[channel_id] = min(until, self._postponed.get(channel_id, until))
        self.alarm.set(until)

    async def _resume(self) -> float:
        for channel_id in [channel_id for channel_id, until in self._postponed.items() if until <= now()]:
            del self._postponed[channel_id]
            self.work.kick(channel_id)
        return min(self._postponed.values(), default=now() + SWEEP_SECONDS)
