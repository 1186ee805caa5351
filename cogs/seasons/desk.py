"""What the commands that name a season share."""

from typing import TypeVar

from discord import app_commands

from bot.declines import Declined, Why
from bot.present.language import N_
from bot.present.seasons.words import find_season, season_name, seasons_like
from bot.services.actor import Actor
from cogs.desk import Desk, suggests
from cogs.request import Request
from data.league.seasons import Season

T = TypeVar("T")


class SeasonDesk(Desk):
    @suggests
    async def season_choices(self, actor: Actor, typed: str) -> list[tuple[str, str]]:
        _, seasons = actor.language, await (await self.app.leagues.of(actor.guild_id)).seasons()
        return [(f"{s.number} · {season_name(s, _)}", str(s.number)) for s in seasons_like(typed, seasons, _)]

    async def season_meant(self, request: Request, typed: str) -> Season:
        _, seasons = request.language, await (await self.app.leagues.of(request.guild_id)).seasons()
        season = find_season(typed, seasons, _) if typed else seasons[0]
        if season is None:
            raise Declined(Why.NO_SUCH_SEASON)
        return season


def names_season(method: T) -> T:
    """Describe and complete a command's `season` option."""
    described = app_commands.describe(season=N_("A season's name or number (the latest if you leave it out)"))(method)
    return app_commands.autocomplete(season=SeasonDesk.season_choices)(described)
