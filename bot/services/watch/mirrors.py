"""Which channel mirrors what. A change is committed, and only then remembered."""

import asyncio
from collections.abc import Awaitable

from bot.declines import Declined, Why
from bot.services.events import Events, MirrorChanged, TableChanged
from data import mirrors as rows
from data.database import Database, Transaction
from data.mirrors import Finished, MirrorRow

Mirror = MirrorRow

OF_ONE_GAME = 3
IN_ONE_SERVER = 10


class Mirrors:
    def __init__(self, database: Database, events: Events) -> None:
        self._events = events
        self._database = database
        self._by_channel: dict[int, Mirror] = {}
        self._changing = asyncio.Lock()

    async def load(self) -> None:
        self._by_channel = {mirror.channel_id: mirror for mirror in await rows.every(self._database)}

    def in_channel(self, channel_id: int) -> Mirror | None:
        return self._by_channel.get(channel_id)

    def in_server(self, guild_id: int) -> list[Mirror]:
        return [mirror for mirror in self._by_channel.values() if mirror.guild_id == guild_id]

    def followers(self, tournament_id: int) -> list[Mirror]:
        return [m for m in self._by_channel.values() if m.tournament_id == tournament_id]

    def of_same_game(self, mirror: Mirror) -> list[Mirror]:
        game = mirror.table_id, mirror.tournament_id
        return [other for other in self.in_server(mirror.guild_id) if (other.table_id, other.tournament_id) == game]

    async def channels(self) -> set[int]:
        """Each that may be owed something."""
        amended = [finished.channel_id for finished in await self.amended()]
        return {*self._by_channel, *amended, *await rows.littered_channels(self._database)}

    async def amended(self) -> list[Finished]:
        """The last messages of mirrors whose match has been voided or corrected since."""
        return await rows.lagging_finished(self._database)

    async def ended_on(self, finished: Finished) -> None:
        async with self._database.transaction() as transaction:
            await rows.put_finished(transaction, finished)

    def table_changed(self, changed: TableChanged) -> Awaitable[None] | None:
        return self._tell_amended() if changed.table.ruling else None

    async def _tell_amended(self) -> None:
        for finished in await self.amended():
            self._events.publish(MirrorChanged(finished.channel_id))

    def check_room(self, wanted: Mirror) -> None:
        if self.in_channel(wanted.channel_id):
            raise Declined(Why.CHANNEL_MIRRORS)
        if len(self.of_same_game(wanted)) >= OF_ONE_GAME:
            raise Declined(Why.GAME_MIRRORED)
        if len(self.in_server(wanted.guild_id)) >= IN_ONE_SERVER:
            raise Declined(Why.MANY_MIRRORS)

    async def start(self, wanted: Mirror) -> None:
        async with self._changing:
            self.check_room(wanted)
            async with self._database.transaction() as transaction:
                started = await rows.insert(transaction, wanted)
            self._by_channel[wanted.channel_id] = started
        self._events.publish(MirrorChanged(wanted.channel_id))

    async def start_final(self, guild_id: int, channel_id: int, tournament_id: int) -> None:
        """Once, whatever the limits, and in place of the channel's mirror."""
        async with self._changing:
            async with self._database.transaction() as transaction:
                if not await rows.claim_final(transaction, tournament_id):
                    return
                if old := self.in_channel(channel_id):
                    await _take_down(transaction, old)
                started = await rows.insert(transaction, Mirror(guild_id, channel_id, None, None, tournament_id))
            self._by_channel[channel_id] = started
        self._events.publish(MirrorChanged(channel_id))

    async def stop(self, mirror: Mirror, take_down: bool = True) -> None:
        async with self._changing:
            if current := self._current(mirror):
                async with self._database.transaction() as transaction:
                    await (_take_down if take_down else rows.delete)(transaction, current)
                del self._by_channel[mirror.channel_id]
                self._events.publish(MirrorChanged(mirror.channel_id))

    async def shown(self, mirror: Mirror, message_id: int, mark: str) -> None:
        """A message that was replaced, or whose mirror was stopped while it was on its way, becomes litter."""
        async with self._changing:
            current, shown = self._current(mirror), mirror._replace(message_id=message_id, shown=mark)
            async with self._database.transaction() as transaction:
                await rows.mark_shown(transaction, shown)
                if current is None:
                    await rows.add_litter(transaction, shown)
                elif current.message_id not in (None, message_id):
                    await rows.add_litter(transaction, current)
            if current:
                self._by_channel[mirror.channel_id] = shown

    async def litter(self, channel_id: int) -> list[int]:
        return await rows.litter(self._database, channel_id)

    async def cleared(self, channel_id: int, message_id: int) -> None:
        async with self._database.transaction() as transaction:
            await rows.delete_litter(transaction, channel_id, message_id)

    def _current(self, mirror: Mirror) -> Mirror | None:
        current = self.in_channel(mirror.channel_id)
        return current if current and current.id == mirror.id else None


async def _take_down(transaction: Transaction, mirror: Mirror) -> None:
    await rows.delete(transaction, mirror)
    if mirror.message_id is not None:
        await rows.add_litter(transaction, mirror)
