"""Finding a lobby in another channel, and sitting down at it from there."""

from contextlib import suppress

from bot.declines import Declined
from bot.present.lobby.finding import MOST_LISTED, Found
from bot.services.actor import Actor
from bot.services.lobbies import Lobbies
from bot.services.moderation.door import Door
from bot.services.tables import Tables
from bot.services.venue import Failed, Venue
from bot.table import lobby, seating
from bot.table.lobby import LobbyWhy
from bot.table.sight import sight
from bot.table.state import Moment, Table
from data import tables as table_rows

LOOKED_AT = 30  # lobbies with a seat; one in a private thread costs a request to Discord


class Finding:
    def __init__(self, tables: Tables, lobbies: Lobbies, venue: Venue) -> None:
        self._tables = tables
        self._lobbies = lobbies
        self._venue = venue
        self._door = Door(tables)

    async def elsewhere(self, actor: Actor) -> list[Found]:
        """The lobbies of other channels that they can see: their own, those that expect them, and then the fullest."""
        await self._door.check(actor)
        tables = await self._tables.readable(await table_rows.lobbies_in_server(self._tables.database, actor.guild_id))
        tables = [t for t in tables if t.channel_id != actor.channel_id and _concerns(t, actor.id)]
        tables.sort(key=lambda t: (actor.id not in (*lobby.people(t), *t.lobby.kept), -len(lobby.people(t))))
        found: list[Found] = []
        for table in tables[:LOOKED_AT]:
            if len(found) < MOST_LISTED and await actor.can_see(table.channel_id):
                with suppress(Failed):
                    name = await self._venue.channel_name(table.channel_id)
                    found.append(Found(sight(table, table.find(actor.id)), table.channel_id, name))
        return found

    async def sit(self, actor: Actor, table_id: int, instead_of: int | None = None) -> Table:
        """`instead_of` is a lobby that they have just opened, which closes if they are still alone in it."""
        table = next(iter(await self._tables.readable([table_id])), None)
        if not table or table.ended or table.guild_id != actor.guild_id or not await actor.can_see(table.channel_id):
            raise Declined(LobbyWhy.GONE)
        if table.playing(actor.id) is None:
            table = await self._lobbies.join(actor, table_id)

        def leave(own: Table, at: Moment) -> Table:
            is_alone = lobby.is_gathering(own) and lobby.people(own) == [actor.id]
            return seating.leave(own, own.seat_of(actor.id), at) if is_alone else own

        if instead_of and instead_of != table_id and table.playing(actor.id) is not None:
            with suppress(Declined):  # it has been deleted
                await self._tables.change(instead_of, leave)
        return table


def _concerns(table: Table, member_id: int) -> bool:
    return lobby.is_open_to(table, member_id) or (lobby.is_gathering(table) and member_id in lobby.people(table))
