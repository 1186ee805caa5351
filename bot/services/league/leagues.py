"""The servers' leagues: what their managers may do, and the rollovers and recomputes that happen by themselves."""

from collections.abc import Awaitable, Callable, Sequence
from zoneinfo import ZoneInfo

from bot.declines import Declined, Why
from bot.league.months import EARLIEST_ZONE, month_of, month_start
from bot.present.seasons.words import goes_by
from bot.present.words.names import one_line
from bot.services.actor import Actor
from bot.services.events import MatchVoided, SeasonsChecked, TableChanged
from bot.services.league import totals
from bot.services.league.league import League
from bot.services.league.podiums import Podiums
from bot.services.scheduler import Alarm, Clock
from bot.services.servers import Servers
from bot.services.tables import Tables
from bot.services.workers import Worker
from data.league import seasons
from data.league.results import Status
from data.league.seasons import Season

SWEEP_SECONDS = 6 * 60 * 60


class Leagues:
    def __init__(self, tables: Tables, servers: Servers, worker: Worker, clock: Clock) -> None:
        self._tables, self._database = tables, tables.database
        self._servers = servers
        self._worker = worker
        self._events = tables.events
        self._clock = clock
        self.podiums = Podiums(tables.database)
        self.calendar = Alarm(clock, self._turn_calendar)
        self.recomputer = Alarm(clock, self._recompute)

    async def of(self, guild_id: int) -> League:
        return League(self._database, guild_id, ZoneInfo((await self._servers.get(guild_id)).zone), int(self._clock()))

    async def start_season(self, actor: Actor, name: str) -> tuple[Season, Season | None]:
        """The new season, and the one that was running."""
        before = await self._check_name(actor, name, may_keep=False)
        return await self._manage(actor, lambda league: league.start_season(one_line(name), actor.channel_id)), before

    async def reopen_season(self, actor: Actor, number: int | None = None) -> Season:
        """A button gives the number of the season that it was made for."""
        actor.check_manager()
        ended = [season.number for season in await (await self.of(actor.guild_id)).seasons() if season.ended_at]
        if number is not None and [number] != ended[:1]:
            raise Declined(Why.NO_ENDED_SEASON)
        return await self._manage(actor, lambda league: league.reopen_season(actor.channel_id))

    async def end_season(self, actor: Actor) -> Season:
        return await self._manage(actor, lambda league: league.end_season(actor.channel_id))

    async def rename_season(self, actor: Actor, name: str) -> Season:
        actor.check_manager()
        if not one_line(name):
            raise Declined(Why.BLANK_NAME)
        await self._check_name(actor, name, may_keep=True)
        return await self._manage(actor, lambda league: league.rename_season(one_line(name)))

    async def make_monthly(self, actor: Actor) -> tuple[Season, bool]:
        """The season, and whether it had ended."""
        actor.check_manager()
        ended = [season.id for season in await (await self.of(actor.guild_id)).seasons() if season.ended_at]
        season = await self._manage(actor, lambda league: league.make_monthly(actor.channel_id))
        return season, season.id in ended

    async def void(self, actor: Actor, table_id: int, reason: str) -> None:
        await self.void_all(actor, [table_id], reason)

    async def void_all(self, actor: Actor, table_ids: Sequence[int], reason: str) -> None:
        """In one transaction. It declines only if none of them counted."""
        actor.check_manager()
        if not one_line(reason):
            raise Declined(Why.NO_REASON)
        league = await self.of(actor.guild_id)
        async with self._tables.amending(table_ids):
            before = await league.void_all(table_ids, actor.member, one_line(reason))
        if not (voided := [result.table_id for result in before if result and result.status is Status.COUNTED]):
            raise Declined(Why.NOT_COUNTED if before[0] else Why.NO_MATCH, number=table_ids[0])
        self.recomputer.set()
        for table_id in voided:
            await self._tables.tell_of(table_id)
            self._events.publish(MatchVoided(table_id))

    def table_changed(self, changed: TableChanged) -> None:
        if changed.table.outcome is not None:
            self.calendar.set()

    async def _check_name(self, actor: Actor, name: str, may_keep: bool) -> Season | None:
        """One name, one season. Gives the season that is running."""
        actor.check_manager()
        known = await (await self.of(actor.guild_id)).seasons()
        running = next((season for season in known if season.ended_at is None), None)
        for season in known:
            if season.was_played and goes_by(season, name) and not (may_keep and season is running):
                raise Declined(Why.SEASON_NAME_TAKEN, number=season.number)
        return running

    async def _manage(self, actor: Actor, change: Callable[[League], Awaitable[Season | None]]) -> Season:
        actor.check_manager()
        if (season := await change(await self.of(actor.guild_id))) is None:
            raise Declined(Why.NO_SEASON)
        self.calendar.set()
        return season

    async def _recompute(self) -> float:
        if await totals.recompute_stale(self._database, self._worker):
            self.calendar.set()
        return self._clock() + SWEEP_SECONDS

    async def _turn_calendar(self) -> float:
        month = month_of(int(self._clock()), EARLIEST_ZONE)
        visits = [self._clock() + SWEEP_SECONDS, month_start(month + 1, EARLIEST_ZONE)]
        for season in await seasons.running_from_before(self._database, month):
            if due_at := await (await self.of(season.guild_id)).roll_over():
                visits.append(due_at)
        self._events.publish(SeasonsChecked())
        return min(visits)
