"""What a table's host decides about who sits at it, and what those whom it expects can answer."""

from bot.declines import Declined
from bot.services.actor import Actor
from bot.services.play import Play
from bot.services.tables import Change, Tables
from bot.table import latecomers, lobby, seating
from bot.table.lobby import LobbyWhy
from bot.table.state import Moment, Table


class Hosts:
    def __init__(self, tables: Tables, play: Play) -> None:
        self._tables = tables
        self._play = play

    async def decline(self, actor: Actor, table_id: int) -> Table:
        def decline(table: Table, at: Moment) -> Table:
            seating.check_lobby(table)
            return lobby.decline(table, actor.id)

        return await self._act(actor, table_id, decline)

    async def lock(self, actor: Actor, table_id: int, is_locked: bool) -> Table:
        return await self._as_host(actor, table_id, lambda t, at: lobby.lock(t) if is_locked else lobby.unlock(t, at))

    async def free_seats(self, actor: Actor, table_id: int) -> Table:
        """The invited can still take one that is free."""
        return await self._as_host(actor, table_id, lambda t, at: lobby.summon_soon(t.with_lobby(kept=()), at))

    async def removable(self, actor: Actor, table_id: int, member_id: int) -> tuple[Table, int]:
        """With the member's seat."""
        table = await self._as_host(actor, table_id, lambda table, at: table)
        return table, _guests_seat(table, member_id)

    async def remove(self, actor: Actor, table_id: int, member_id: int) -> Table:
        def remove(table: Table, at: Moment) -> Table:
            _guests_seat(table, member_id)
            return seating.remove(table, member_id, at)

        return await self._as_host(actor, table_id, remove)

    async def cancel_wait(self, actor: Actor, table_id: int, member_id: int) -> Table:
        """A latecomer may think better of it. One whom the host turns away can't ask again."""

        def cancel(table: Table, at: Moment) -> Table:
            if actor.id == member_id:
                return latecomers.withdraw(table, member_id)
            lobby.check_host(table, actor.id)
            return latecomers.turn_away(table, member_id)

        return await self._act(actor, table_id, cancel)

    async def _as_host(self, actor: Actor, table_id: int, change: Change) -> Table:
        def checked(table: Table, at: Moment) -> Table:
            seating.check_lobby(table)
            lobby.check_host(table, actor.id)
            return seating.keep_open(change(table, at), at)

        return await self._act(actor, table_id, checked)

    async def _act(self, actor: Actor, table_id: int, change: Change) -> Table:
        await self._play.table_for(actor, table_id)
        return await self._tables.act(table_id, actor.member, change)


def _guests_seat(table: Table, member_id: int) -> int:
    seat = table.find(member_id)
    if seat is None or member_id == lobby.host(table):
        raise Declined(LobbyWhy.NOT_AT_TABLE)
    return seat
