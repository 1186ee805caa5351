"""Giving and lifting bans, and ending those whose time is up."""

import asyncio

from bot.declines import Declined
from bot.present.moderation.bans import PAGE_BANS, Ousted
from bot.present.moderation.declines import ModerationWhy
from bot.present.seasons.facts import Page
from bot.present.words.names import mention, one_line
from bot.services.actor import Actor
from bot.services.events import SeasonsChecked, StandingChanged
from bot.services.league import roster
from bot.services.moderation.door import Door
from bot.services.moderation.removals import Removals
from bot.services.scheduler import Alarm, Clock
from bot.services.tables import Tables
from bot.table.state import Member
from data import bans as rows
from data.bans import Ban

DAY = 24 * 60 * 60


class Bans:
    def __init__(self, tables: Tables, removals: Removals, clock: Clock) -> None:
        self.alarm = Alarm(clock, self._sweep)
        self._database, self._events = tables.database, tables.events
        self._removals = removals
        self._clock = clock
        self._door = Door(tables)
        self._changing = asyncio.Lock()

    async def ban(self, actor: Actor, member: Member, days: int | None = None, reason: str = "") -> tuple[Ban, Ousted]:
        """It replaces a ban that the member has, and keeps that one's reason unless it has its own."""
        await self._door.check_moderator(actor)
        if member.id == actor.id:
            raise Declined(ModerationWhy.SELF)
        guild_id, now = actor.guild_id, int(self._clock())
        async with self._changing:
            self.alarm.set(now + 1)  # for the new end, and to finish what a failure below leaves undone
            async with self._database.transaction() as transaction:
                old = await rows.of_member(transaction, guild_id, member.id)
                reason = one_line(reason) or (old.reason if old else "")
                until = now + days * DAY if days else None
                player = await roster.enrol(transaction, guild_id, *member, is_fresh=False)
                moderator = await roster.enrol(transaction, guild_id, *actor.member)
                await rows.put(transaction, guild_id, member.id, player, moderator, reason, now, until)
                ban = await rows.of_member(transaction, guild_id, member.id)
            assert ban is not None
            return ban, await self._enforce(ban)

    async def unban(self, actor: Actor, member_id: int) -> Ban:
        await self._door.check_moderator(actor)
        async with self._changing:
            if (ban := await self._door.ban_of(actor.guild_id, member_id)) is None:
                raise Declined(ModerationWhy.NOT_BANNED, member=mention(member_id))
            await self._lift(ban)
        return ban

    async def listing(self, actor: Actor, page: int = 0) -> Page[Ban]:
        await self._door.check_moderator(actor)
        return Page.of(await rows.of_server(self._database, actor.guild_id), page, PAGE_BANS)

    async def _enforce(self, ban: Ban) -> Ousted:
        ousted = await self._removals.oust(ban)
        async with self._database.transaction() as transaction:
            await rows.mark_enforced(transaction, ban)
        self._events.publish(StandingChanged())
        return ousted

    async def _lift(self, ban: Ban) -> None:
        async with self._database.transaction() as transaction:
            await rows.lift(transaction, ban.guild_id, ban.member_id)
        self._events.publish(SeasonsChecked())

    async def _sweep(self) -> float:
        async with self._changing:
            now = int(self._clock())
            for ban in await rows.due(self._database, now):
                await (self._lift(ban) if ban.is_over(now) else self._enforce(ban))
            return min(await rows.next_end(self._database) or now + DAY, now + DAY)
