"""Naming a champion's role, and keeping crowns and roles with whoever reigns."""

import asyncio
from itertools import groupby

from bot.declines import Declined
from bot.league.roles import Trouble, giving_trouble
from bot.present.champions import NAMING_DECLINES, Named, Snag, powers_words
from bot.services.actor import Actor
from bot.services.champions.handover import Handover
from bot.services.events import RolesSettled
from bot.services.league import roster
from bot.services.outbox import Outbox
from bot.services.scheduler import RETRY_SECONDS, SWEEP_SECONDS, Alarm, Clock
from bot.services.tables import Tables
from bot.services.venue import Failed, Failure, Venue
from bot.table.posts import table_post
from data import series
from data.league import crowns, roles
from data.league.crowns import Reign
from data.league.roles import SEASON, Holder, Naming, Step
from data.privacy import erasures


class Champions:
    """The database notes whatever may change a title, so the alarm needs no word of what has happened."""

    def __init__(self, tables: Tables, outbox: Outbox, venue: Venue, clock: Clock) -> None:
        self.alarm = Alarm(clock, self._sweep)
        self._tables, self._database = tables, tables.database
        self._outbox = outbox
        self._venue = venue
        self._clock = clock
        self._handover = Handover(tables.database, venue)
        self._settling = asyncio.Lock()
        self._retry_at = 0.0  # for the roles that could not be passed on

    async def name_role(self, actor: Actor, role_id: int | None, series_id: int | None = None) -> Named:
        """Without a role, the title has none from now on. Without a series, it is the season's."""
        actor.check_manager()
        series_id = series_id or SEASON
        guild_id, before = actor.guild_id, await self.role_of(actor.guild_id, series_id)
        if role_id is not None:
            role = await self._venue.role_facts(guild_id, role_id, actor.id)
            if trouble := giving_trouble(role):
                powers = powers_words(role.powers if role else (), actor.language)
                raise Declined(NAMING_DECLINES[trouble], role=f"<@&{role_id}>", powers=powers)
        async with self._database.transaction() as transaction:
            if role_id is None:
                await roles.unname(transaction, guild_id, series_id)
            else:
                namer_id = await roster.enrol(transaction, guild_id, *actor.member)
                await roles.name(
                    transaction, guild_id, Naming(series_id, role_id, namer_id, actor.id, actor.channel_id)
                )
            await crowns.unsettle(transaction, guild_id)
        self.alarm.set(await self._sweep())
        holders = [h for h in await roles.holders(self._database, guild_id) if h.role_id in (role_id, before)]
        reign = await self.reign(guild_id, series_id)
        given = [h.member_id for h in holders if (h.role_id, h.step) == (role_id, Step.GIVEN)]
        return Named(role_id, before, reign.members, set(reign.members) <= set(given), await self._snags(holders))

    async def role_of(self, guild_id: int, series_id: int = SEASON) -> int | None:
        """None also if it has been deleted."""
        named = (n.role_id for n in await roles.namings(self._database, guild_id) if n.series_id == series_id)
        return next((role_id for role_id in named if self._venue.has_role(guild_id, role_id)), None)

    async def reign(self, guild_id: int, series_id: int) -> Reign:
        if series_id == SEASON:
            return await crowns.of_season(self._database, guild_id)
        return await crowns.of_series(self._database, series_id)

    async def untold(self) -> list[Snag]:
        return await self._snags(await roles.untold(self._database))

    async def told(self, snag: Snag) -> None:
        async with self._database.transaction() as transaction:
            for holder in snag.holders:
                await roles.mark_told(transaction, holder)

    async def try_again(self, guild_id: int) -> None:
        """Its roles or the bot's have changed."""
        if guild_id in await roles.troubled_servers(self._database):
            async with self._database.transaction() as transaction:
                await crowns.unsettle(transaction, guild_id)
            self.alarm.set()

    async def _snags(self, holders: list[Holder]) -> list[Snag]:
        alike = groupby(
            (holder for holder in holders if holder.trouble),
            lambda h: (h.guild_id, h.role_id, h.trouble or "", h.step is Step.TAKING, h.namer_id),
        )
        return [
            Snag(Trouble(trouble), is_taking, await roles.member_of(self._database, namer_id), tuple(group))
            for (_guild, _role, trouble, is_taking, namer_id), group in alike
        ]

    async def _sweep(self) -> float:
        async with self._settling:
            if self._clock() >= self._retry_at:
                # Discord doesn't tell the bot that a champion is back, or that a manager has another role.
                for guild_id in await roles.troubled_servers(self._database):
                    async with self._database.transaction() as transaction:
                        await crowns.unsettle(transaction, guild_id)
            if not self._clock() < self._retry_at <= self._clock() + SWEEP_SECONDS:
                self._retry_at = self._clock() + SWEEP_SECONDS
            again = self._retry_at
            for guild_id, changes in await crowns.unsettled(self._database):
                try:
                    await self._settle(guild_id, changes)
                except Failed as failed:
                    failed.log(f"Server {guild_id}, champions' roles")
                    if failed.failure is Failure.PASSING:
                        again = self._clock() + RETRY_SECONDS
                    async with self._database.transaction() as transaction:
                        await roles.delete_forgotten(transaction, guild_id)
            return again

    async def _settle(self, guild_id: int, changes: int) -> None:
        listed = await series.of_server(self._database, guild_id)
        reigns = {key: await self.reign(guild_id, key) for key in (SEASON, *(row.id for row in listed))}
        # The last champion of a series that has stopped keeps its role, but there is nobody to beat them.
        contested = (SEASON, *(row.id for row in listed if row.is_running))
        await self._crown(guild_id, {member_id for key in contested for member_id in reigns[key].members})
        await self._handover.settle(guild_id, reigns)
        async with self._database.transaction() as transaction:
            await crowns.mark_settled(transaction, guild_id, changes)
        self._tables.events.publish(RolesSettled())

    async def _crown(self, guild_id: int, members: set[int]) -> None:
        if not (changed := members ^ await crowns.wearers(self._database, guild_id)):
            return
        live = {table for member in changed for table in await erasures.live_tables(self._database, guild_id, member)}
        async with self._tables.amending(live), self._database.transaction() as transaction:
            await crowns.replace(transaction, guild_id, members)
        for table in await self._tables.readable(live):
            await self._outbox.redraw(table.id, table_post(table))
            await self._tables.tell_of(table.id)
