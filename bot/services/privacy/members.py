"""A member sees, exports or deletes what is stored about them."""

from typing import Any

from bot.game.tiles import write_tiles
from bot.present.member.privacy import Holdings
from bot.services.actor import Actor
from bot.services.events import StandingChanged
from bot.services.preferences import Preferences
from bot.services.privacy.dossier import dossier, holdings
from bot.services.privacy.erasing import Eraser
from bot.services.scheduler import Alarm, Clock
from bot.services.tables import Tables
from bot.services.tournaments.director import Director

SOON_SECONDS = 60
SWEEP_SECONDS = 24 * 60 * 60


class Privacy:
    def __init__(self, tables: Tables, preferences: Preferences, director: Director, clock: Clock) -> None:
        self._tables = tables
        self._preferences = preferences
        self._director = director
        self._eraser = Eraser(tables)
        self.alarm = Alarm(clock, self._sweep)

    async def holdings(self, actor: Actor) -> Holdings:
        return await holdings(self._tables.database, actor.id)

    async def export(self, actor: Actor) -> dict[str, Any]:
        seats = (
            (table, table.seat_of(actor.id))
            for table in await self._tables.with_member(actor.id)
            if table.playing(actor.id) is not None
        )
        arranged = [
            {"table": table.id, "groups": [write_tiles(group) for group in groups]}
            for table, seat in seats
            if (groups := table.arrangement(seat).groups)
        ]
        return await dossier(self._tables.database, actor.id) | ({"arranged_racks": arranged} if arranged else {})

    async def delete(self, actor: Actor) -> bool:
        """Whether it is done already. If not, it will be."""
        await self._eraser.order(actor.id)
        self._preferences.drop(actor.id)
        self.alarm.set(await self._sweep())
        return not await self._eraser.is_owed(actor.id)

    async def _sweep(self) -> float:
        touched, is_done = await self._eraser.work()
        if touched:
            self._director.alarm.set()  # their name has to go from the tournaments' messages
            self._tables.events.publish(StandingChanged())
        served = self._tables.database.shards
        is_alone = len(served.ids) == served.total  # or else another process may take an order
        return self._tables.clock() + (SWEEP_SECONDS if is_done and is_alone else SOON_SECONDS)
