"""The tables in play. Every change takes the table's lock, is committed, and only then is remembered and told."""

import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import replace
from random import Random, SystemRandom

from cachetools import TLRUCache

from bot.declines import Declined, Why
from bot.game.refusals import Refused
from bot.services import storage
from bot.services.events import Events, TableChanged
from bot.services.league import roster
from bot.services.league.books import record_match
from bot.services.locks import Locks, SharedLock
from bot.services.tournaments.results import record_pairing
from bot.table import seating
from bot.table.calls import make_calls
from bot.table.state import Halt, Member, Moment, Table
from bot.table.upkeep import settle
from data import meta
from data import tables as table_rows
from data.database import Database, Transaction

log = logging.getLogger(__name__)

Change = Callable[[Table, Moment], Table]
Recorder = Callable[[Transaction, Table, int], Awaitable[Table]]
# Further rows, written in the transaction that stores the table.
Also = Callable[[Transaction, Table, int], Awaitable[None]]

CACHED_TABLES = 2000
IDLE_SECONDS = 30 * 60
ENDED_SECONDS = 3 * 60  # each table in memory lengthens the garbage collector's pauses, in which no click is answered


class Tables:
    def __init__(
        self,
        database: Database,
        clock: Callable[[], float],
        auto_move_seconds: int,
        chance: Random | None = None,
        events: Events | None = None,
    ) -> None:
        self.database = database
        self.clock = clock
        self.events = events or Events()
        # Each is handed a table inside the transaction that ends it, with the time, and hands it on. They are here
        # from the start so that no match can end unrecorded; the season's is first, so that the others see its result.
        self.recorders: list[Recorder] = [record_match, record_pairing]
        # While nobody can play, the tables' time stands still at this moment.
        self.stopped_at: int | None = None
        # The downtime before this start, which the wait for Discord goes on with.
        self.was_down = 0
        # Those whose rows can't be read. They are left as they are, since a later release may read them.
        self.damaged: set[int] = set()
        self._auto_move_seconds = auto_move_seconds
        self.solo_move_seconds = auto_move_seconds
        self.chance = chance or SystemRandom()
        self._cache: TLRUCache[int, Table] = TLRUCache(CACHED_TABLES, _kept_until, timer=clock)
        self._live: dict[int, int] = {}
        self._locks = Locks()
        self._channel_locks = Locks()
        self._all = SharedLock()

    @property
    def is_running(self) -> bool:
        """Other clocks go by this too, and wait for `ClocksResumed` while it is false."""
        self.clock()  # which stops them, if it finds that it has jumped
        return self.stopped_at is None

    async def find_live(self) -> None:
        async with self._all.alone():
            self._live = await table_rows.live_by_channel(self.database)

    @asynccontextmanager
    async def in_bulk(self) -> AsyncIterator[None]:
        """For changing rows directly. A change under way would write its older table over them, so none is."""
        async with self._all.alone():
            self._cache.clear()
            yield

    async def drop(self, table_ids: Iterable[int]) -> None:
        """Forget tables whose rows were deleted, or changed after their end."""
        dropped = set(table_ids)
        self._live = {channel_id: live for channel_id, live in self._live.items() if live not in dropped}
        for table_id in dropped:
            async with self._locks[table_id]:
                self._cache.pop(table_id, None)

    @asynccontextmanager
    async def amending(self, table_ids: Iterable[int]) -> AsyncIterator[None]:
        """For changing what tables are given as they are read: their labels and rulings. None is read meanwhile."""
        async with AsyncExitStack() as held:
            for table_id in sorted(set(table_ids)):
                await held.enter_async_context(self._locks[table_id])
                self._cache.pop(table_id, None)
            yield

    async def tell_of(self, table_id: int) -> None:
        """Once it has been amended."""
        for table in await self.readable([table_id]):
            self.events.publish(TableChanged(table))

    def remembered_with(self, member_id: int) -> list[int]:
        return [table.id for table in self._cache.values() if table.find(member_id) is not None]

    def in_channel(self, channel_id: int) -> int | None:
        return self._live.get(channel_id)

    async def get(self, table_id: int) -> Table:
        if not self._locks.is_wanted(table_id) and (cached := self._cache.get(table_id)):
            return cached
        async with self._held(table_id) as table:
            return table

    async def in_server(self, guild_id: int) -> list[Table]:
        return await self.readable(await table_rows.live_in_server(self.database, guild_id))

    async def with_member(self, member_id: int) -> list[Table]:
        return await self.readable(await table_rows.live_with_member(self.database, member_id))

    async def readable(self, table_ids: Iterable[int]) -> list[Table]:
        tables = []
        for table_id in table_ids:
            with suppress(Declined):
                tables.append(await self.get(table_id))
        return tables

    async def open(self, blank: Table, seat: Change, also: Also | None = None) -> Table:
        """Open a lobby, with whoever `seat` puts there. A deserted or damaged match gives up its channel."""
        async with self._channel_locks[blank.channel_id]:
            if (occupant := self.in_channel(blank.channel_id)) is not None:
                if await self.is_damaged(occupant):
                    await self.set_aside(occupant)
                else:
                    await self.change(occupant, _give_way)
            async with self._all.shared():
                at, now = self._moment(), int(self.clock())
                table = make_calls(replace(blank, invited=()), settle(seat(blank, at), at), at.now)
                async with self.database.transaction() as transaction:
                    # A tournament's names come from the roster, and may have changed there since.
                    table = await roster.seat(transaction, None, table, is_fresh=not table.tournament)
                    table = await storage.insert(transaction, table, now)
                    if also:
                        await also(transaction, table, now)
                    await meta.beat(transaction, at.now)
                self._committed(table)
                return table

    async def move(self, table_id: int, channel_id: int, close: Change, reopen: Change) -> Table:
        """Close a lobby, and open what `reopen` makes of it in another channel. Both happen, or neither."""
        async with self._channel_locks[channel_id], self._held(table_id) as old:
            if self.in_channel(channel_id) is not None:
                raise Declined(Why.CHANNEL_TAKEN)
            at = self._moment()
            closed, moved = close(old, at), settle(reopen(replace(old, channel_id=channel_id), at), at)

            async def insert(transaction: Transaction, _closed: Table, now: int) -> None:
                nonlocal moved
                moved = await storage.insert(transaction, moved, now)

            await self._commit(old, closed, at, insert)
            self._committed(moved)
            return moved

    async def is_damaged(self, table_id: int) -> bool:
        return not await self.readable([table_id]) and table_id in self.damaged

    async def set_aside(self, table_id: int) -> None:
        """End a damaged match without reading it. Its rows stay."""
        async with self.database.transaction() as transaction:
            await table_rows.set_aside(transaction, table_id, int(self.clock()))
        await self.drop([table_id])

    async def change(self, table_id: int, change: Change, also: Also | None = None) -> Table:
        async with self._held(table_id) as table:
            at = self._moment()
            return await self._commit(table, change(table, at), at, also)

    async def act(self, table_id: int, member: Member, change: Change) -> Table:
        """A change that a member asks for. Refused or not, it shows that they are there."""
        async with self._held(table_id) as table:
            at = self._moment()
            attended = seating.attend(table, member, at)
            try:
                changed = change(attended, at)
            except (Refused, Declined):
                await self._commit(table, attended, at, actor=member.id)
                raise
            return await self._commit(table, changed, at, actor=member.id)

    async def last_scored_hand(self, channel_id: int) -> tuple[Table, int]:
        found = await table_rows.last_scored_hand(self.database, channel_id)
        if found is None:
            raise Declined(Why.NO_RECORD)
        return await self.get(found[0]), found[1]

    def now(self) -> int:
        """The time on the players' clocks."""
        now = int(self.clock())  # first, as reading it may stop the clocks
        return now if self.stopped_at is None else self.stopped_at

    def _moment(self) -> Moment:
        return Moment(self.now(), self.chance, self._auto_move_seconds, self.solo_move_seconds)

    @asynccontextmanager
    async def _held(self, table_id: int) -> AsyncIterator[Table]:
        async with self._locks[table_id], self._all.shared():
            table = self._cache[table_id] = self._cache.get(table_id) or await self._load(table_id)
            yield table

    async def _load(self, table_id: int) -> Table:
        try:
            table = await storage.load(self.database, table_id)
        except storage.Unreadable as error:
            if table_id not in self.damaged:
                log.exception("Table %d is damaged, and is left as it is", table_id)
            self.damaged.add(table_id)
            raise Declined(Why.DAMAGED) from error
        self.damaged.discard(table_id)
        if table is None:
            raise Declined(Why.OVER)
        return table

    async def _commit(
        self, old: Table, new: Table, at: Moment, also: Also | None = None, actor: int | None = None
    ) -> Table:
        new = make_calls(old, settle(new, at), at.now, actor)
        if new == old:
            return old
        # If the commit is cut short there is no telling whether it landed, so the rows must be read again.
        self._cache.pop(old.id, None)
        now = int(self.clock())
        recorders = self.recorders if new.ended and not old.ended else []
        if recorders or also or roster.newcomers(old, new):
            async with self.database.transaction() as transaction:
                new = await roster.seat(transaction, old, new)
                for record in recorders:
                    new = await record(transaction, new, now)
                await storage.save(transaction, old, new, now)
                if also:
                    await also(transaction, new, now)
                await meta.beat(transaction, at.now)
        else:
            async with self.database.batch() as batch:
                await storage.save(batch, old, new, now)
                await meta.beat(batch, at.now)
        if new.channel_id != old.channel_id:
            self._live.pop(old.channel_id, None)
        self._committed(new)
        return new

    def _committed(self, table: Table) -> None:
        self._cache[table.id] = table
        if not table.ended:
            self._live[table.channel_id] = table.id
        elif self._live.get(table.channel_id) == table.id:
            del self._live[table.channel_id]
        self.events.publish(TableChanged(table))


def _give_way(table: Table, at: Moment) -> Table:
    if table.ended:
        return table
    if table.paused is not Halt.DESERTED or table.present or table.tournament:
        raise Declined(Why.CHANNEL_TAKEN)
    return table.closed(Halt.DESERTED)


def _kept_until(_table_id: int, table: Table, now: float) -> float:
    return now + (ENDED_SECONDS if table.ended else IDLE_SECONDS)
