"""What the league does by itself: recording matches, ending and announcing seasons, and recomputing."""

import logging

import discord
from discord.ext import commands

from bot.app import RemiBot, now
from bot.league.months import EARLIEST_ZONE, month_of, month_start
from bot.present.seasons.history import podium_screen
from bot.services.league import books, totals
from bot.table.state import Table
from cogs.background import RETRY_SECONDS, Alarm
from cogs.seasons.desk import LeagueDesk
from cogs.sender import SEND_ERRORS, Failure, describe, failure_of
from data.league import seasons
from data.league.seasons import Season

log = logging.getLogger(__name__)

SWEEP_SECONDS = 6 * 60 * 60


class Upkeep(LeagueDesk):
    def __init__(self, bot: RemiBot) -> None:
        super().__init__(bot)
        self._calendar = Alarm(self._turn_calendar)
        self._recomputer = Alarm(self._recompute)
        # The first, so that whoever records after it sees the result.
        self.tables.recorders.insert(0, books.record_match)
        self.tables.listeners.append(self._table_changed)

    async def cog_unload(self) -> None:
        self._calendar.stop()
        self._recomputer.stop()

    def look_at_calendar(self) -> None:
        self._calendar.set(now())

    @commands.Cog.listener()
    async def on_hall_open(self) -> None:
        self._calendar.start()
        self._recomputer.start()

    @commands.Cog.listener()
    async def on_server_changed(self, guild_id: int) -> None:
        self.look_at_calendar()

    @commands.Cog.listener()
    async def on_result_amended(self) -> None:
        self._recomputer.set(now())

    def _table_changed(self, table: Table) -> None:
        if table.outcome is not None:
            self.look_at_calendar()

    async def _recompute(self) -> float:
        if await totals.recompute_stale(self.tables.database, self.hall.worker):
            self.look_at_calendar()
        return now() + SWEEP_SECONDS

    async def _turn_calendar(self) -> float:
        database, month = self.tables.database, month_of(int(now()), EARLIEST_ZONE)
        visits = [now() + SWEEP_SECONDS, month_start(month + 1, EARLIEST_ZONE)]
        for season in await seasons.running_from_before(database, month):
            if due_at := await (await self.league(season.guild_id)).roll_over():
                visits.append(due_at)
        for season in await seasons.unannounced(database):
            if await self._announce(season):
                async with database.transaction() as transaction:
                    await seasons.mark_announced(transaction, season.id)
            else:
                visits.append(now() + RETRY_SECONDS)
        return min(visits)

    async def _announce(self, season: Season) -> bool:
        """True when it is done, or never can be."""
        _ = await self.hall.public_language(season.guild_id)
        podium = await (await self.league(season.guild_id)).podium(season)
        named = podium_screen(season, podium, _)
        nameless = podium_screen(season._replace(name=""), [line._replace(name="") for line in podium], _)
        for channel_id in await self._channels_for(season):
            for screen in (named, nameless):
                try:
                    await self.channels.send(channel_id, screen, f"s{season.id}-{season.ended_at}")
                except SEND_ERRORS as error:
                    log.info("Server %d, season %d: %s", season.guild_id, season.number, describe(error))
                    if failure_of(error) is Failure.PASSING:
                        return False
                    if failure_of(error) is not Failure.AUTOMOD:
                        break
                else:
                    return True
        return True

    async def _channels_for(self, season: Season) -> list[int]:
        """Where it was last played, a thread's channel before the thread; then wherever else might do."""
        guild, server = self.hall.bot.get_guild(season.guild_id), await self.servers.get(season.guild_id)
        thread = guild.get_thread(season.channel_id or 0) if guild else None
        parent = thread.parent_id if thread and isinstance(thread.parent, discord.TextChannel) else None
        system = guild.system_channel.id if guild and guild.system_channel else None
        return list(dict.fromkeys(filter(None, (parent, season.channel_id, *server.channels, system))))
