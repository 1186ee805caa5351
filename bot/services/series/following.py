"""What any member can do with a series: find it, read its standings, and ask to be pinged for each edition."""

from bot.declines import Declined
from bot.folding import folded
from bot.league.series.declines import SeriesWhy
from bot.league.series.editions import edition_of
from bot.league.tournament.state import Tournament
from bot.present.series.screen import Outlook
from bot.services.actor import Actor
from bot.services.league import roster
from bot.services.moderation.door import Door
from bot.services.tournaments.organising import organises
from bot.services.tournaments.registry import Tournaments
from bot.services.venue import Venue
from data import series as rows
from data.league import crowns, roles
from data.series import Listed

MAX_FOLLOWERS = 600  # ten messages of pings


class Following:
    """A series is given as its latest edition."""

    def __init__(self, tournaments: Tournaments, venue: Venue) -> None:
        self._tournaments, self._database = tournaments, tournaments.database
        self._venue = venue
        self._door = Door(tournaments.tables)

    async def like(self, actor: Actor, typed: str) -> list[Listed]:
        """Those that they can see: by the number that a suggestion begins with, by the name, or by a part of it."""
        typed, found = folded(typed), await rows.of_server(self._database, actor.guild_id)
        found = [row for row in found if not actor.is_shut_out_of(row.channel_id)]
        numbered = [row for row in found if typed.partition(" ")[0] == f"#{row.id}"]
        named = [row for row in found if typed and typed == folded(row.name)]
        return numbered or named or [row for row in found if typed in folded(row.name)]

    async def meant(self, actor: Actor, typed: str | None) -> int:
        """The one that is named; otherwise the running one, or this channel's; otherwise the latest."""
        if not (found := await self.like(actor, typed or "")):
            raise Declined(SeriesWhy.NO_SERIES)
        running = [row for row in found if row.is_running]
        found = [row for row in running or found if row.channel_id == actor.home_id] or running or found
        if running and len(found) > 1:
            raise Declined(SeriesWhy.WHICH_SERIES)
        return found[0].id

    async def get(self, actor: Actor, series_id: int) -> Tournament:
        found = await rows.latest(self._database, series_id)
        latest = await self._tournaments.get(found) if found else None
        if latest is None or latest.guild_id != actor.guild_id or actor.is_shut_out_of(latest.channel_id):
            raise Declined(SeriesWhy.NO_SERIES)
        return latest

    async def outlook(self, actor: Actor, series_id: int) -> Outlook:
        latest, namings = await self.get(actor, series_id), await roles.namings(self._database, actor.guild_id)
        namings = [naming for naming in namings if self._venue.has_role(actor.guild_id, naming.role_id)]
        return Outlook(
            latest,
            self._tournaments.now(),
            await rows.standings(self._database, series_id),
            await rows.editions_played(self._database, series_id),
            (await crowns.of_series(self._database, series_id)).members,
            next((naming.role_id for naming in namings if naming.series_id == series_id), None),
            actor.id,
            actor.id in await rows.followers(self._database, series_id),
            organises(actor, latest),
        )

    async def follow(self, actor: Actor, series_id: int) -> None:
        if edition_of(await self.get(actor, series_id)).stopped:
            raise Declined(SeriesWhy.STOPPED)
        await self._door.check(actor)
        async with self._database.transaction() as transaction:
            if len({*await rows.followers(transaction, series_id), actor.id}) > MAX_FOLLOWERS:
                raise Declined(SeriesWhy.TOO_MANY_FOLLOWERS, count=MAX_FOLLOWERS)
            await rows.follow(transaction, series_id, await roster.enrol(transaction, actor.guild_id, *actor.member))

    async def unfollow(self, actor: Actor, series_id: int) -> None:
        await self.get(actor, series_id)
        async with self._database.transaction() as transaction:
            await rows.unfollow(transaction, series_id, actor.id)
