"""What the league's commands share."""

from collections.abc import Callable
from zoneinfo import ZoneInfo

from bot.app import now
from bot.present.language import Language
from bot.present.screens import Screen
from bot.services.league.league import League
from cogs.desk import Desk
from cogs.request import Request


class LeagueDesk(Desk):
    async def league(self, guild_id: int) -> League:
        zone = ZoneInfo((await self.servers.get(guild_id)).zone)
        return League(self.tables.database, guild_id, zone, int(now()))

    async def tell_everybody(self, request: Request, screen: Callable[[Language], Screen]) -> None:
        public = screen(await self.hall.public_language(request.guild_id))
        if await request.announce(public) is None:
            await request.send(public)
