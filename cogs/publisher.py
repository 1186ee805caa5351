"""Keeps each table's public messages in step with it. Whatever lags is redrawn, whatever made it lag."""

import asyncio
import hashlib
import logging
from collections.abc import Callable
from dataclasses import replace

import discord
from cachetools import LRUCache

from bot.app import now
from bot.link import Pacer
from bot.present.table.posts import post_screen
from bot.services.locks import Locks
from bot.services.outbox import Outbox, Owed
from bot.services.tables import Tables
from bot.table import upkeep
from bot.table.posts import Kind, posts, table_post
from bot.table.state import Halt, Table
from cogs.background import RETRY_SECONDS, Alarm, Coalescer
from cogs.chat import BURIED_BY, Chat
from cogs.request import Request
from cogs.sender import SEND_ERRORS, Channels, Failure, describe, failure_of

log = logging.getLogger(__name__)

OLD_SECONDS = 55 * 60  # Discord allows few edits after an hour
REPOST_SECONDS = 30  # between reposts within one turn
SWEEP_SECONDS = 3600
SWEPT_AT_ONCE = 8  # so that a long backlog never stands in front of the tables being played


class Publisher:
    def __init__(
        self, tables: Tables, channels: Channels, pacer: Pacer, chat: Chat, published: Callable[[int], None]
    ) -> None:
        self.channel_locks = Locks()
        self._tables = tables
        self._channels = channels
        self._pacer = pacer
        self._chat = chat
        self._published = published
        self._outbox = Outbox(tables.database)
        self._lifted: LRUCache[int, tuple[tuple[int, int], float]] = LRUCache(20_000)
        self._blocked: LRUCache[int, bool] = LRUCache(20_000)
        self._work = Coalescer(self._publish)
        self._deleting: dict[int, tuple[Table, Owed]] = {}
        self._deletions = Coalescer(self._delete)
        self._sweeper = Alarm(self._sweep)

    def start(self) -> None:
        self._sweeper.start()

    def stop(self) -> None:
        self._sweeper.stop()
        self._work.stop()
        self._deletions.stop()

    def kick(self, table_id: int) -> None:
        self._work.kick(table_id)

    def sweep(self) -> None:
        self._sweeper.set(now())

    def is_blocked(self, table: Table) -> bool:
        return table.id in self._blocked or table.paused is Halt.NO_ACCESS

    async def unblock(self, table_id: int) -> None:
        self._blocked.pop(table_id, None)
        await self._tables.change(table_id, upkeep.regain_access)
        self.kick(table_id)

    async def redraw_board(self, table_id: int) -> None:
        await self._outbox.redraw(table_id, table_post(await self._tables.get(table_id)))
        self.kick(table_id)

    async def answer_with_board(self, request: Request, table_id: int) -> None:
        """Make a command's answer the table's board. The caller holds the channel's lock."""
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
            self.kick(table_id)

    async def hear_chat(self, table_id: int, channel_id: int) -> None:
        """Lift a board that chat has buried in mid-turn: at once the first time, and then only now and again."""
        self._chat.move_on(channel_id)
        if not self._chat.has_buried_board(channel_id) or not (found := await self._tables.readable([table_id])):
            return
        table = found[0]
        if table.paused or table.ended or (table.hand and table.hand.ended):
            return
        turn = len(table.hands), table.hand.turn if table.hand else 0
        last_turn, last_at = self._lifted.get(table_id, (None, 0.0))
        if turn != last_turn or now() - last_at >= REPOST_SECONDS:
            self._lifted[table_id] = turn, now()
            await self.redraw_board(table_id)

    async def hear_deletion(self, table_id: int, message_id: int) -> None:
        post = await self._outbox.post_in(table_id, message_id)
        if post is not None and post[0] == Kind.BOARD:
            await self._outbox.redraw(table_id, post)
            self.kick(table_id)

    async def _sweep(self) -> float:
        lagging = await self._outbox.tables()
        for start in range(0, len(lagging), SWEPT_AT_ONCE):
            if not self._sweeper.is_running:
                break
            await asyncio.wait([self._work.kick(table_id) for table_id in lagging[start : start + SWEPT_AT_ONCE]])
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
                if table_id in self._blocked and not table.ended:
                    break
                if post.id in deleting or (_can_wait(post) and self._pacer.is_busy):
                    self._sweeper.set(now() + RETRY_SECONDS)
                elif post.removed and post.message_id is not None:
                    # Deletions have a rate limit of their own, and the table must not wait for it.
                    self._deleting[post.id] = table, post
                    self._deletions.kick(post.id)
                elif not await self._deliver(table, post):
                    break
        self._published(table_id)

    async def _delete(self, post_id: int) -> None:
        try:
            await self._deliver(*self._deleting[post_id])
        finally:
            del self._deleting[post_id]

    async def _deliver(self, table: Table, post: Owed) -> bool:
        """Whether to go on with the table's other posts."""
        try:
            if not post.removed:
                await self._show(table, post)
                return True
            if post.message_id is not None:
                await self._channels.delete(table.channel_id, post.message_id)
        except SEND_ERRORS as error:
            failure = failure_of(error)
            level = logging.ERROR if failure is Failure.REJECTED else logging.INFO
            log.log(level, "A %s post failed: %s", post.kind, describe(error))
            if failure is Failure.PASSING:
                self._sweeper.set(now() + RETRY_SECONDS)
                return False
            if failure is Failure.CHANNEL_GONE:
                await self._tables.change(table.id, upkeep.lose_channel)
            elif failure is Failure.NO_ACCESS and not table.ended and not post.removed:
                self._blocked[table.id] = True
                await self._tables.change(table.id, upkeep.lose_access)
                return False
        # Done, or never to be done.
        await (self._outbox.removed(post) if post.removed else self._outbox.shown(post, post.message_id))
        return True

    async def _show(self, table: Table, post: Owed) -> None:
        if (post.kind, post.number) not in posts(table):
            return  # its removal is on the way
        try:
            message_id = await self._edit_or_send(table, post)
        except discord.HTTPException as error:
            if failure_of(error) is not Failure.AUTOMOD:
                raise
            players = tuple(replace(player, name="") for player in table.players)
            nameless = replace(table, players=players, notice=table.notice and table.notice._replace(name=""))
            message_id = await self._edit_or_send(nameless, post)
        await self._outbox.shown(post, message_id)
        if post.message_id not in (None, message_id):
            self.kick(table.id)  # to take the old one down

    async def _edit_or_send(self, table: Table, post: Owed) -> int:
        screen = post_screen(table, (Kind(post.kind), post.number))
        if post.message_id is not None and not self._is_out_of_sight(table, post.kind, post.message_id):
            try:
                await self._channels.edit(table.channel_id, post.message_id, screen)
            except discord.HTTPException as error:
                if failure_of(error) is not Failure.NEEDS_REPOST:
                    raise
            else:
                return post.message_id
        nonce = hashlib.sha256(f"{table.channel_id} {post.id} {post.message_id}".encode()).hexdigest()[:24]
        message_id = await self._channels.send(table.channel_id, screen, nonce)
        self._note_posted(table, post)
        return message_id

    def _is_out_of_sight(self, table: Table, kind: str, message_id: int) -> bool:
        if kind != Kind.BOARD or table.ended or (table.hand and table.hand.ended):
            return False
        is_old = now() - discord.utils.snowflake_time(message_id).timestamp() > OLD_SECONDS
        return is_old or self._chat.has_buried_board(table.channel_id)

    def _note_posted(self, table: Table, post: Owed) -> None:
        if post.kind in (Kind.BOARD, Kind.SHEET):
            self._chat.move_on(table.channel_id, BURIED_BY)
        if post.kind == Kind.BOARD:
            self._chat.place_board(table.channel_id)


def _can_wait(post: Owed) -> bool:
    """Clean-up can, and so can a score sheet's note of who is ready."""
    return post.message_id is not None and (bool(post.removed) or post.kind == Kind.SHEET)


async def _announce(request: Request, table: Table) -> int | None:
    """What AutoMod blocks is left to the ordinary path, which sends it without names."""
    try:
        return await request.announce(post_screen(table, table_post(table)))
    except discord.HTTPException as error:
        if failure_of(error) is not Failure.AUTOMOD:
            raise
        return None
