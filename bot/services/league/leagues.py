"""The servers' leagues: what their managers may do, and the rollovers and recomputes that happen by themselves."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import tzinfo
from zoneinfo import ZoneInfo

from bot.declines import Declined, Why
from bot.league.months import EARLIEST_ZONE, month_of, month_start
from bot.present.words.names import one_line
from bot.services.actor import Actor
from bot.services.events import Events, SeasonsChecked, TableChanged
from bot.services.league import books, totals
from bot.services.league import seasons as calendar
from bot.services.league.league import League
from bot.services.scheduler import Alarm, Clock
from bot.services.servers import Servers
from bot.services.workers import Worker
from data.database import Database, Transaction
from data.league import results, seasons
from data.league.results import Status
from data.league.seasons import Season

SWEEP_SECONDS = 6 * 60 * 60


class Leagues:
    def __init__(self, database: Database, servers: Servers, worker: Worker, events: Events, clock: Clock) -> None:
        self._database = database
        self._servers = servers
        self._worker = worker
        self._events = events
        self._clock = clock
        self.calendar = Alarm(clock, self._turn_calendar)
        self.recomputer = Alarm(clock, self._recompute)

    async def of(self, guild_id: int) -> League:
        return League(self._database, guild_id, ZoneInfo((await self._servers.get(guild_id)).zone), int(self._clock()))

    async def start_season(self, actor: Actor, name: str) -> Season:
        async with self._managing(actor) as (transaction, now, zone):
            return await calendar.start(transaction, actor.guild_id, one_line(name), actor.channel_id, now, zone)

    async def end_season(self, actor: Actor) -> Season:
        async with self._managing(actor) as (transaction, now, zone):
            season = _running(await calendar.current(transaction, actor.guild_id, now, zone))
            await calendar.end(transaction, season, actor.channel_id, now)
            return season

    async def rename_season(self, actor: Actor, name: str) -> Season:
        async with self._managing(actor) as (transaction, now, zone):
            if not one_line(name):
                raise Declined(Why.BLANK_NAME)
            season = _running(await calendar.current(transaction, actor.guild_id, now, zone))
            return await calendar.rename(transaction, season, one_line(name))

    async def make_monthly(self, actor: Actor) -> Season:
        async with self._managing(actor) as (transaction, now, zone):
            return await calendar.make_monthly(transaction, actor.guild_id, now, zone)

    async def void(self, actor: Actor, table_id: int, reason: str) -> None:
        async with self._managing(actor) as (transaction, now, _zone):
            if not one_line(reason):
                raise Declined(Why.NO_REASON)
            result = await results.of_table(transaction, table_id)
            if result is None or result.guild_id != actor.guild_id:
                raise Declined(Why.NO_MATCH, number=table_id)
            if result.status is not Status.COUNTED:
                raise Declined(Why.NOT_COUNTED, number=table_id)
            await books.void_match(transaction, result, actor.member, one_line(reason), now)
        self.recomputer.set()

    async def unannounced(self) -> list[Season]:
        return await seasons.unannounced(self._database)

    async def announced(self, season: Season) -> None:
        async with self._database.transaction() as transaction:
            await seasons.mark_announced(transaction, season.id)

    def table_changed(self, changed: TableChanged) -> None:
        if changed.table.outcome is not None:
            self.calendar.set()

    @asynccontextmanager
    async def _managing(self, actor: Actor) -> AsyncIterator[tuple[Transaction, int, tzinfo]]:
        actor.check_manager()
        league = await self.of(actor.guild_id)
        async with self._database.transaction() as transaction:
            yield transaction, league.now, league.zone
        self.calendar.set()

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


def _running(season: Season | None) -> Season:
    if season is None:
        raise Declined(Why.NO_SEASON)
    return season
