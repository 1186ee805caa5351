"""A club's tournament, run by Ana. Its matches are one hand of closed remi, in which the starter can close at once."""

import re
from contextlib import contextmanager

from bot.services.tournaments.registry import Tournaments
from tests.cogs.club import labels
from tests.cogs.pings import pings
from tests.cogs.simulator import thread_handle

CLOSING_RACK = "r1 r2 r3 r4 y5 y6 y7 b8 b9 b10 k10 k11 k12 k13 y12"
NAMES = ("Ioana", "Ștefan", "Elena", "Mihai", "Irina", "Vlad", "Oana", "Tudor", "Sanda", "Horia")


class Cup:
    def __init__(self, club):
        self.club, self.hall = club, club.channel
        club.chance.stack(CLOSING_RACK, atu="y1")

    def field(self, count):
        while len(self.club.people) < count:
            self.club.add(NAMES[len(self.club.people) - 4])
        return self.club.people[:count]

    async def create(self, **terms):
        preview = await self.club.ana.slash(
            "tournament create", **{"name": "Cupa", "rules": "closed", "hands": 1} | terms
        )
        await self.club.ana.press("Announce it", preview)

    async def begin(self, count, **terms):
        people = self.field(count)
        await self.create(**terms)
        for person in people:
            await person.press("Join", self.board)
        await self.club.ana.press("Start", self.board)
        for person in people:
            await person.press("Check in", self.notice("Check in to keep"))

    @property
    def board(self):
        return self.hall.pinned_messages()[-1]

    def notices(self, words):
        public = (message for message in self.hall.history() if not message.flags.ephemeral)
        return [message for message in public if words in message.content and message.id != self.board.id]

    def notice(self, words):
        return self.notices(words)[-1]

    @property
    def threads(self):
        """Those that the board links to."""
        linked = re.findall(r"<#(\d+)>", self.board.content)
        return [thread_handle(self.club.env, self.club.guild, int(thread)) for thread in linked]

    def called(self, thread):
        """In the order of play."""
        people = {person.id: person for person in self.club.people}
        return [people[int(member)] for member in re.findall(r"<@(\d+)>", self.lobby(thread).content)]

    def lobby(self, thread):
        return next(message for message in thread.history() if "Ready" in labels(message))

    def pinged(self, words, thread=None):
        """Whom the latest such message notified, in the tournament's channel unless a thread is named."""
        return pings(self.club, words, thread or self.hall)[-1]

    @contextmanager
    def at(self, thread):
        self.club.channel = thread
        yield
        self.club.channel = self.hall

    async def ready(self, thread, missing=()):
        people = self.called(thread)
        for person in people:
            if person not in missing:
                await person.press("Ready", self.lobby(thread))
        return people

    async def close(self, thread, person):
        with self.at(thread):
            answer = await person.play("close y12")
        assert "⚠️" not in answer.content, answer.content

    async def play_round(self):
        """Gives the winners."""
        winners = []
        for thread in self.threads:
            winners.append((await self.ready(thread))[0])
            await self.close(thread, winners[-1])
        return winners

    async def play_out(self):
        for _ in range(12):
            if self.notices(" wins "):
                return await self.state()
            await (self.play_round() if self.threads else self.club.wait(120))
        raise AssertionError(self.board.content)

    async def state(self, number=1):
        return await Tournaments(self.club.env.bot.tables).get(number)

    async def rows(self, query):
        return [tuple(row) for row in await self.club.env.bot.tables.database.rows(query)]
