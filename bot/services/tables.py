"""The tables in play. Every change takes the table's lock, is committed, and only then is remembered and told."""

from collections.abc import Awaitable, Callable, Iterable
from random import Random, SystemRandom

from cachetools import TTLCache

from bot.game.refusals import Refused
from bot.services import storage
from bot.services.locks import Locks
from bot.table import seating
from bot.table.declines import Declined, Why
from bot.table.state import Halt, Member, Moment, Table
from bot.table.upkeep import settle
from data import meta
from data import tables as table_rows
from data.database import Database, Transaction

Change = Callable[[Table, Moment], Table]
Recorder = Callable[[Transaction, Table, int], Awaitable[Table]]
# Further rows, written in the transaction that stores the table.
Also = Callable[[Transaction, Table, int], Awaitable[None]]

CACHED_TABLES = 2000
IDLE_SECONDS = 30 * 60


class Tables:
    def __init__(
        self, database: Database, clock: Callable[[], float], auto_move_seconds: int, chance: Random | None = None
    ) -> None:
        self.database = database
        self.clock = clock
        self.listeners: list[Callable[[Table], None]] = []
        # Each is handed a table inside the transaction that ends it, with the time, and hands it on.
        self.recorders: list[Recorder] = []
        # Each is handed the seconds of a downtime, inside the transaction that forgives it.
        self.postponers: list[Callable[[Transaction, int], Awaitable[None]]] = []
        self._auto_move_seconds = auto_move_seconds
        self._chance = chance or SystemRandom()
        self._cache: TTLCache[int, Table] = TTLCache(CACHED_TABLES, IDLE_SECONDS, timer=clock)
        self._live: dict[int, int] = {}
        self._locks = Locks()
        self._channel_locks = Locks()

    async def reload(self) -> None:
        """Forget what is remembered, after the rows were changed in bulk."""
        self._cache.clear()
        self._live = await table_rows.live_by_channel(self.database)

    async def drop(self, table_ids: Iterable[int]) -> None:
        """Forget tables whose rows were deleted, or changed after their end."""
        dropped = set(table_ids)
        self._live = {channel_id: live for channel_id, live in self._live.items() if live not in dropped}
        for table_id in dropped:
            async with self._locks[table_id]:
                self._cache.pop(table_id, None)

    def in_channel(self, channel_id: int) -> int | None:
        return self._live.get(channel_id)

    async def get(self, table_id: int) -> Table:
        async with self._locks[table_id]:
            return await self._load(table_id)

    async def in_server(self, guild_id: int) -> list[Table]:
        return [await self.get(table_id) for table_id in await table_rows.live_in_server(self.database, guild_id)]

    async def with_member(self, member_id: int) -> list[Table]:
        return [await self.get(table_id) for table_id in await table_rows.live_with_member(self.database, member_id)]

    async def open(self, blank: Table, seat: Change, also: Also | None = None) -> Table:
        """Open a lobby, with whoever `seat` puts there. A deserted match gives up its channel."""
        async with self._channel_locks[blank.channel_id]:
            if (occupant := self.in_channel(blank.channel_id)) is not None:
                await self.change(occupant, _give_way)
            at = self._moment()
            table = settle(seat(blank, at), at)
            async with self.database.transaction() as transaction:
                table = await storage.insert(transaction, table, at.now)
                if also:
                    await also(transaction, table, at.now)
                await meta.beat(transaction, at.now)
            self._committed(table)
            return table

    async def change(self, table_id: int, change: Change, also: Also | None = None) -> Table:
        async with self._locks[table_id]:
            table = await self._load(table_id)
            at = self._moment()
            return await self._commit(table, change(table, at), at, also)

    async def act(self, table_id: int, member: Member, change: Change) -> Table:
        """A change that a member asks for. Refused or not, it shows that they are there."""
        async with self._locks[table_id]:
            table = await self._load(table_id)
            at = self._moment()
            attended = seating.attend(table, member, at)
            try:
                changed = change(attended, at)
            except (Refused, Declined):
                await self._commit(table, attended, at)
                raise
            return await self._commit(table, changed, at)

    async def last_scored_hand(self, channel_id: int) -> tuple[Table, int]:
        found = await table_rows.last_scored_hand(self.database, channel_id)
        if found is None:
            raise Declined(Why.NO_RECORD)
        return await self.get(found[0]), found[1]

    def _moment(self) -> Moment:
        return Moment(int(self.clock()), self._chance, self._auto_move_seconds)

    async def _load(self, table_id: int) -> Table:
        table = self._cache.get(table_id) or await storage.load(self.database, table_id)
        if table is None:
            raise Declined(Why.OVER)
        self._cache[table_id] = table
        return table

    async def _commit(self, old: Table, new: Table, at: Moment, also: Also | None = None) -> Table:
        new = settle(new, at)
        if new == old:
            return old
        # If the commit is cut short there is no telling whether it landed, so the rows must be read again.
        self._cache.pop(old.id, None)
        async with self.database.transaction() as transaction:
            for record in self.recorders if new.ended and not old.ended else ():
                new = await record(transaction, new, at.now)
            await storage.save(transaction, old, new, at.now)
            if also:
                await also(transaction, new, at.now)
            await meta.beat(transaction, at.now)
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
        for listener in self.listeners:
            listener(table)


def _give_way(table: Table, at: Moment) -> Table:
    if table.ended:
        return table
    if table.paused is not Halt.DESERTED or table.present or table.tournament:
        raise Declined(Why.CHANNEL_TAKEN)
    return table.closed(Halt.DESERTED)
