"""Keeps each table's public messages in step with it. Whatever lags is redrawn, whatever made it lag."""

import asyncio
from collections.abc import Callable
from dataclasses import replace

import discord
from cachetools import LRUCache

from bot.link import Pacer
from bot.present.screens import Screen
from bot.present.table.posts import post_screen
from bot.services.application import Application
from bot.services.locks import Locks
from bot.services.outbox import Owed
from bot.services.scheduler import RETRY_SECONDS, SWEEP_SECONDS, Alarm, Coalescer
from bot.services.venue import Failed, Failure
from bot.table.posts import Kind, posts, table_post
from bot.table.state import Table
from cogs.clock import now
from cogs.delivery.chat import BURIED_BY, Chat
from cogs.delivery.poster import OLD_SECONDS, REPOST_SECONDS, Post, Poster, age
from cogs.delivery.sender import failure_of
from cogs.request import Request

SWEPT_AT_ONCE = 8  # so that a long backlog never stands in front of the tables being played


class TablePosts:
    def __init__(
        self, app: Application, poster: Poster, pacer: Pacer, chat: Chat, published: Callable[[int], None]
    ) -> None:
        self.channel_locks = Locks()
        self.work = Coalescer(self._publish)
        self.alarm = Alarm(app.clock, self._sweep)
        self._tables, self._outbox = app.tables, app.outbox
        self._poster = poster
        self._pacer = pacer
        self._chat = chat
        self._published = published
        self._lifted: LRUCache[int, tuple[tuple[int, int], float]] = LRUCache(20_000)
        self._deleting: dict[int, tuple[int, Owed]] = {}
        self._deletions = Coalescer(self._delete)

    def stop(self) -> None:
        for running in (self.alarm, self.work, self._deletions):
            running.stop()

    async def redraw_table(self, table_id: int) -> None:
        await self._outbox.redraw(table_id, table_post(await self._tables.get(table_id)))
        self.work.kick(table_id)

    async def answer_with_table(self, request: Request, table_id: int) -> None:
        """Make a command's answer the table's message. The caller holds the channel's lock."""
        await self._outbox.redraw(table_id, table_post(await self._tables.get(table_id)))
        owed = await self._outbox.owed(table_id)
        table = await self._tables.get(table_id)
        post = next((post for post in owed if (post.kind, post.number) == table_post(table)), None)
        try:
            message_id = post and await _announce(request, table)
            if post and message_id:
                self._note_posted(table, post)
                await self._outbox.shown(post, message_id)
            else:
                await request.say(request.language("The table is in the channel."))
        finally:
            self.work.kick(table_id)

    async def hear_chat(self, channel_id: int) -> None:
        """Lift a table that chat has buried in mid-turn: at once the first time, and then only now and again."""
        if (table_id := self._tables.in_channel(channel_id)) is None:
            return
        self._chat.move_on(channel_id)
        if not self._chat.has_buried_table(channel_id) or not (found := await self._tables.readable([table_id])):
            return
        table = found[0]
        if table.paused or table.ended or (table.hand and table.hand.ended):
            return
        turn = len(table.hands), table.hand.turn if table.hand else 0
        last_turn, last_at = self._lifted.get(table_id, (None, 0.0))
        if turn != last_turn or now() - last_at >= REPOST_SECONDS:
            self._lifted[table_id] = turn, now()
            await self.redraw_table(table_id)

    async def hear_deletion(self, channel_id: int, message_id: int) -> None:
        """A post whose buttons the players need comes back. Any other stays deleted."""
        table_id = self._tables.in_channel(channel_id)
        if table_id and (post := await self._outbox.post_in(table_id, message_id)):
            for table in await self._tables.readable([table_id]):
                if post[0] in (Kind.BOARD, Kind.VOTE) or post == (Kind.SHEET, len(table.hands)):
                    await self._outbox.redraw(table_id, post)
                    self.work.kick(table_id)

    async def _sweep(self) -> float:
        lagging = await self._outbox.tables()
        for start in range(0, len(lagging), SWEPT_AT_ONCE):
            if self.alarm.is_running and self._tables.is_running:  # a sweep follows any outage
                await asyncio.wait([self.work.kick(table_id) for table_id in lagging[start : start + SWEPT_AT_ONCE]])
        return now() + SWEEP_SECONDS

    async def _publish(self, table_id: int) -> None:
        for table in await self._tables.readable([table_id]):
            await self._publish_in(table.channel_id, table_id)

    async def _publish_in(self, channel_id: int, table_id: int) -> None:
        async with self.channel_locks[channel_id]:
            deleting = set(self._deleting)  # one that ends after the rows are read must not be begun again
            # The rows are read first: a message may then be newer than its row says, but never older.
            owed = await self._outbox.owed(table_id)
            table = await self._tables.get(table_id)
            for post in sorted(owed, key=_can_wait):
                if self._outbox.was_refused(table_id) and not table.ended:
                    break
                if post.id in deleting or (_can_wait(post) and self._pacer.is_busy):
                    self.alarm.set(now() + RETRY_SECONDS)
                elif post.removed and post.message_id is not None:
                    # Deletions have a rate limit of their own, and the table must not wait for it.
                    self._deleting[post.id] = table.channel_id, post
                    self._deletions.kick(post.id)
                elif post.removed:
                    await self._outbox.removed(post)
                elif (post.kind, post.number) in posts(table) and not await self._deliver(table, post):
                    break
        self._published(table_id)

    async def _delete(self, post_id: int) -> None:
        channel_id, post = self._deleting[post_id]
        try:
            if await self._poster.remove(channel_id, post.message_id or 0):
                await self._outbox.removed(post)
            else:
                self.alarm.set(now() + RETRY_SECONDS)
        finally:
            del self._deleting[post_id]

    async def _deliver(self, table: Table, post: Owed) -> bool:
        """Whether to go on with the table's other posts."""
        message_id, which = post.message_id, (Kind(post.kind), post.number)
        wanted = Post(
            table.channel_id, str(post.id), post_screen(table, which), message_id, lambda: _nameless(table, which)
        )._replace(stays_deleted=post.kind == Kind.CALL)  # or a redraw would ping again
        try:
            message_id = await self._poster.show(wanted, afresh=self._is_out_of_sight(table, post))
        except Failed as failed:
            failed.log(f"A {post.kind} post failed")
            if failed.failure is Failure.PASSING:
                self.alarm.set(now() + RETRY_SECONDS)
                return False
            if failed.failure is Failure.CHANNEL_GONE:
                await self._outbox.lose_channel(table.channel_id)
            elif failed.failure is Failure.NO_ACCESS and not table.ended:
                await self._outbox.block(table.id)
                return False
        if message_id != post.message_id:
            self._note_posted(table, post)
        await self._outbox.shown(post, message_id)  # or it never can be
        if post.message_id not in (None, message_id):
            self.work.kick(table.id)  # to take the old one down
        return True

    def _is_out_of_sight(self, table: Table, post: Owed) -> bool:
        if post.message_id is None or post.kind != Kind.BOARD or table.ended or (table.hand and table.hand.ended):
            return False
        return age(post.message_id) > OLD_SECONDS or self._chat.has_buried_table(table.channel_id)

    def _note_posted(self, table: Table, post: Owed) -> None:
        if post.kind in (Kind.BOARD, Kind.SHEET):
            self._chat.move_on(table.channel_id, BURIED_BY)
        if post.kind == Kind.BOARD:
            self._chat.place_table(table.channel_id)


def _can_wait(post: Owed) -> bool:
    """Clean-up can, and so can a score sheet's note of who is ready."""
    return post.message_id is not None and (bool(post.removed) or post.kind == Kind.SHEET)


def _nameless(table: Table, which: tuple[Kind, int]) -> Screen:
    players = tuple(replace(player, name="") for player in table.players)
    return post_screen(replace(table, players=players, notice=table.notice and table.notice._replace(name="")), which)


async def _announce(request: Request, table: Table) -> int | None:
    """What AutoMod blocks is left to the ordinary path, which sends it without names."""
    try:
        return await request.announce(post_screen(table, table_post(table)))
    except discord.HTTPException as error:
        if failure_of(error) is not Failure.AUTOMOD:
            raise
        return None
