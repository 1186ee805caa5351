"""Files that must be whole, and so grow with what is stored. They are limited by being made one at a time."""

import asyncio

from bot.present.member import privacy as privacy_screens
from bot.present.screens import Screen
from bot.present.seasons import standings as season_screens
from bot.services.actor import Actor
from bot.services.errands import Errands
from bot.services.league.leagues import Leagues
from bot.services.privacy.members import Privacy
from data.league.seasons import Season


class Exports:
    def __init__(self, privacy: Privacy, leagues: Leagues, errands: Errands) -> None:
        self._privacy = privacy
        self._leagues = leagues
        self._errands = errands

    async def own_data(self, actor: Actor) -> Screen:
        async with self._errands.turn(actor.id):
            found = await self._privacy.export(actor)
            return await asyncio.to_thread(privacy_screens.export_screen, found, actor.language)

    async def season(self, actor: Actor, season: Season) -> Screen:
        async with self._errands.turn(actor.id):
            standings = await (await self._leagues.of(actor.guild_id)).all_standings(season)
            return await asyncio.to_thread(season_screens.export_screen, season, standings.lines, actor.language)
