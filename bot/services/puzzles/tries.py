"""The daily puzzle: one scored try for each member, whichever server they make it in."""

from datetime import date

from cachetools import TTLCache

from bot.declines import Declined
from bot.present.puzzle.controls import PuzzleWhy
from bot.services.actor import Actor
from bot.services.league import roster
from bot.services.moderation.door import Door
from bot.services.servers import Servers
from bot.services.tables import Tables
from bot.table.puzzle import DAY, Attempt, Result, Streak, day_at, morning_of, opens_at
from data import puzzles
from data.league import names
from data.puzzles import Try

SHARE_SECONDS = 60  # before the same result is shared in the same channel again


class Puzzles:
    def __init__(self, tables: Tables, servers: Servers) -> None:
        self._database, self._clock = tables.database, tables.clock
        self._door = Door(tables)
        self._servers = servers
        self._shared: TTLCache[tuple[int, int, date], bool] = TTLCache(5_000, SHARE_SECONDS, timer=tables.clock)

    async def today(self, guild_id: int) -> date:
        return day_at(self._clock(), await self._zone(guild_id))

    async def open(self, actor: Actor, day: date) -> Attempt | Result:
        """The position, or once the try is spent, how it went."""
        await self._door.check(actor)
        zone = await self._zone(actor.guild_id)
        if day > day_at(self._clock(), zone):
            raise Declined(PuzzleWhy.NOT_YET)
        if result := await self._result(actor.id, day, zone):
            return result
        if self._clock() >= morning_of(day + DAY, zone):
            raise Declined(PuzzleWhy.CLOSED)
        return Attempt.begin(day, actor.member)

    async def finish(self, actor: Actor, attempt: Attempt) -> Result:
        return await self._spend(actor, attempt.day, Try(attempt.points, attempt.points >= attempt.puzzle.best.points))

    async def give_up(self, actor: Actor, day: date) -> Result:
        return await self._spend(actor, day, Try(None, False))

    async def result(self, actor: Actor, day: date) -> Result:
        """The answer is only for whoever has had their try."""
        found = await self.open(actor, day)
        if not isinstance(found, Result):
            raise Declined(PuzzleWhy.UNTRIED)
        return found

    async def share(self, actor: Actor, day: date) -> Result:
        result, key = await self.result(actor, day), (actor.id, actor.channel_id, day)
        if key in self._shared:
            raise Declined(PuzzleWhy.JUST_SHARED)
        self._shared[key] = True
        return result

    async def streak(self, actor: Actor, member_id: int) -> Streak | None:
        """None if they never tried one. Another's is shown only in a server where they have played."""
        if member_id != actor.id and not await names.of_members(self._database, actor.guild_id, [member_id]):
            return None
        tries = await puzzles.days_tried(self._database, member_id)
        # Their latest may be from a server where it is tomorrow already.
        return Streak.on(max(await self.today(actor.guild_id), *tries), tries) if tries else None

    async def _spend(self, actor: Actor, day: date, made: Try) -> Result:
        if isinstance(await self.open(actor, day), Attempt):
            async with self._database.transaction() as transaction:
                player_id = await roster.enrol(transaction, actor.guild_id, *actor.member)
                await puzzles.add_try(transaction, actor.id, day, player_id, made, int(self._clock()))
        return await self.result(actor, day)

    async def _result(self, member_id: int, day: date, zone: str) -> Result | None:
        if (made := await puzzles.find_try(self._database, member_id, day)) is None:
            return None
        streak, next_at = Streak.on(day, await puzzles.days_tried(self._database, member_id)), opens_at(day + DAY, zone)
        return Result(day, *made, streak, next_at if next_at > self._clock() else None)

    async def _zone(self, guild_id: int) -> str:
        return (await self._servers.get(guild_id)).zone
