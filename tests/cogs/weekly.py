"""A cup that Ana runs every Friday at 21, of one round; and the server's roles and calendar."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import discord

from tests.cogs.cup import Cup
from tests.cogs.test_seasons import clock

ZONE = ZoneInfo("Europe/Bucharest")
HOUR, DAY = 60 * 60, 24 * 60 * 60


def wall(at):
    return datetime.fromtimestamp(at, ZONE)


def weeks_on(at, weeks=1):
    """At the same hour on the wall."""
    return int((wall(at) + timedelta(weeks=weeks)).timestamp())


def calendar(club):
    """The name and start of each event that is to come or going on."""
    events = club.env.backend.get_guild(club.guild.id).scheduled_events.values()
    return [(e.name, int(datetime.fromisoformat(e.scheduled_start_time).timestamp())) for e in events if e.status < 3]


def holders(club, role):
    members = club.env.backend.get_guild(club.guild.id).members
    return [person for person in club.people if person.id in members and role.id in members[person.id].role_ids]


async def grant_bot(club, **permissions):
    backend = club.env.backend
    role = next(role for role in backend.get_guild(club.guild.id).roles.values() if role.managed)
    granted = discord.Permissions(role.permissions)
    granted.update(**permissions)
    backend.edit_role(club.guild.id, role.id, {"permissions": granted.value})
    await club.env.settle()


class Weekly(Cup):
    async def found(self, **terms):
        await self.create(**{"start": "în fiecare vineri la 21", "rounds": 1} | terms)
        return await self.date()

    async def latest(self):
        return await self.state((await self.rows("SELECT max(id) FROM tournaments WHERE stage != 'draft'"))[0][0])

    async def date(self):
        return (await self.latest()).terms.starts_at

    async def sleep_until(self, at):
        """The bot is off meanwhile, which is quicker than ringing each hour's alarms."""
        await self.club.restart(down_for=at - clock(self.club))

    async def sign_up(self, people):
        for person in people:
            await person.press("Join", self.board)

    async def come(self, people):
        """From the check-in to the deal."""
        date = await self.date()
        if clock(self.club) < date - HOUR:
            await self.sleep_until(date - 700)
        await self.club.wait(date - 300 - clock(self.club))
        for person in people:
            await person.press("Check in", self.board)
        await self.club.wait(300)

    async def play(self, people):
        """Those who have signed up play the edition. Gives its winner, once the next has been announced."""
        await self.come(people)
        winners = await self.play_round()
        await self.club.wait(120)
        return winners[0] if winners else None

    async def screen(self, person):
        return await person.slash("tournament series")
