"""The pairs in which one keeps losing to the other, and voiding their matches."""

from bot.declines import Declined, Why
from bot.present.moderation.controls import Couple
from bot.present.moderation.declines import ModerationWhy
from bot.present.moderation.pairs import FEWEST_LOSSES, PAGE_PAIRS, SHARE_LOST, Meetings, Pairs
from bot.present.seasons.facts import Page
from bot.services.actor import Actor
from bot.services.league.leagues import Leagues
from bot.services.moderation.door import Door
from bot.services.tables import Tables
from data.league import meetings
from data.league.seasons import Season


class PairWatch:
    def __init__(self, tables: Tables, leagues: Leagues) -> None:
        self._database = tables.database
        self._leagues = leagues
        self._door = Door(tables)

    async def listing(self, actor: Actor, number: int = 0, page: int = 0) -> Pairs:
        """Of the season with that number, or of the latest."""
        await self._door.check_moderator(actor)
        seasons = await (await self._leagues.of(actor.guild_id)).seasons()
        season = _numbered(seasons, number)
        found = await meetings.one_sided(self._database, season.id, FEWEST_LOSSES, SHARE_LOST)
        is_partial = await meetings.count_matches(self._database, season.id) > meetings.MATCHES_READ
        other = next((s for s in seasons if s != season and (s.was_played or s == seasons[0])), None)
        return Pairs(season, Page.of(found, page, PAGE_PAIRS), is_partial, other)

    async def meetings(self, actor: Actor, number: int, couple: Couple) -> Meetings:
        actor.check_manager()
        season = _numbered(await (await self._leagues.of(actor.guild_id)).seasons(), number)
        if not (matches := await meetings.of_pair(self._database, season.id, *couple)):
            raise Declined(ModerationWhy.NO_MATCHES)
        one, other = [await meetings.label(self._database, player) for player in couple]
        return Meetings(season, couple, (one, other), matches)

    async def void(self, actor: Actor, number: int, couple: Couple, mark: int, reason: str) -> tuple[Meetings, bool]:
        """The matches, and whether they were voided: only if they are still those that were asked about."""
        found = await self.meetings(actor, number, couple)
        if found.mark == mark:
            await self._leagues.void_all(actor, found.tables, reason)
        return found, found.mark == mark


def _numbered(seasons: list[Season], number: int) -> Season:
    for season in seasons:
        if number in (0, season.number):
            return season
    raise Declined(Why.NO_SUCH_SEASON)
