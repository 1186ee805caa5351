"""Seasons beginning and ending, by the calendar or by a manager's hand. Each function is part of a transaction."""

from datetime import tzinfo

from bot.declines import Declined, Why
from bot.league.months import month_of, month_start
from data.database import Transaction
from data.league import leagues, podiums, seasons
from data.league.seasons import Season


def due_at(season: Season, zone: tzinfo) -> int | None:
    """When a monthly season ends. It isn't stored, so that it follows a change of time zone."""
    return None if season.month is None else month_start(season.month + 1, zone)


def is_overdue(season: Season, now: int, zone: tzinfo) -> bool:
    return season.month is not None and season.month < month_of(now, zone)


async def end_if_overdue(transaction: Transaction, guild_id: int, now: int, zone: tzinfo) -> Season | None:
    """Returns the season that is still running. The next begins only once it is needed."""
    season = await seasons.running(transaction, guild_id)
    if season is None or not is_overdue(season, now, zone):
        return season
    await seasons.update(transaction, season._replace(ended_at=due_at(season, zone)))
    return None


async def current(transaction: Transaction, guild_id: int, now: int, zone: tzinfo) -> Season | None:
    """None while a manager has ended one and not started another."""
    season = await end_if_overdue(transaction, guild_id, now, zone)
    if season is not None or not await leagues.is_monthly(transaction, guild_id):
        return season
    await leagues.found(transaction, guild_id)
    return await seasons.begin(transaction, guild_id, "", month_of(now, zone), now)


async def end(transaction: Transaction, season: Season, channel_id: int, now: int) -> None:
    await leagues.set_monthly(transaction, season.guild_id, False)
    await seasons.update(transaction, season._replace(ended_at=now, channel_id=channel_id))


async def start(transaction: Transaction, guild_id: int, name: str, channel_id: int, now: int, zone: tzinfo) -> Season:
    """End the running season and start one by hand. One in which nobody has played is simply taken over."""
    await leagues.set_monthly(transaction, guild_id, False)
    season = await end_if_overdue(transaction, guild_id, now, zone)
    if season is not None and not season.was_played:
        season = season._replace(name=name, month=None, started_at=now)
        await seasons.update(transaction, season)
        return season
    if season is not None:
        await end(transaction, season, channel_id, now)
    return await seasons.begin(transaction, guild_id, name, None, now)


async def reopen(transaction: Transaction, guild_id: int, channel_id: int | None, now: int, zone: tzinfo) -> Season:
    """Undo the last end by hand. A season that has begun since gives way, unless somebody has played in it."""
    running = await end_if_overdue(transaction, guild_id, now, zone)
    ended = next((s for s in await seasons.latest(transaction, guild_id, 2) if s.ended_at is not None), None)
    if ended is None:
        raise Declined(Why.NO_ENDED_SEASON)
    if is_overdue(ended, now, zone):
        raise Declined(Why.MONTH_OVER)
    if running is not None and running.was_played:
        raise Declined(Why.NEXT_SEASON_PLAYED)
    if running is not None:
        await seasons.delete(transaction, running.id)
    await leagues.set_monthly(transaction, guild_id, ended.month is not None)
    await seasons.update(transaction, season := ended._replace(ended_at=None, channel_id=channel_id))
    await podiums.want(transaction, season.id, channel_id)
    return season


async def rename(transaction: Transaction, season: Season, name: str) -> Season:
    await seasons.update(transaction, season := season._replace(name=name))
    return season


async def make_monthly(
    transaction: Transaction, guild_id: int, channel_id: int | None, now: int, zone: tzinfo
) -> Season:
    """A season that was started by hand goes on to the end of this month. An ended one of this month reopens."""
    await leagues.set_monthly(transaction, guild_id, True)
    for last in await seasons.latest(transaction, guild_id, 1):
        if last.ended_at is not None and last.month == month_of(now, zone):
            return await reopen(transaction, guild_id, channel_id, now, zone)
    season = await current(transaction, guild_id, now, zone)
    assert season is not None
    if season.month is None:
        await seasons.update(transaction, season._replace(month=month_of(now, zone)))
    return await seasons.with_id(transaction, season.id)
