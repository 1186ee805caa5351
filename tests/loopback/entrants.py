"""Scripted players who go through a tournament, from its announcement to its podium."""

import asyncio

from simcord.backend.models import Message

from bot.league.tournament.state import Stage
from bot.present.controls import TableAction
from bot.present.series.controls import SeriesAction
from bot.present.tournaments.controls import SURE, TournamentAction
from tests.loopback.people import Town, widgets
from tests.loopback.players import Player, insist
from tests.loopback.waiting import eventually

_CALLS = TournamentAction.JOIN, TableAction.JOIN, TableAction.START, TableAction.RACK


class Entrant(Player):
    """The podium ends their evening, and not a match's result."""

    def __init__(self, town: Town, channel_id: int) -> None:
        super().__init__(town, channel_id)
        self._last_ended = 0  # the tournament's id: after a kill its podium may come again, during the next edition

    def read(self, post: Message) -> None:
        calls = [widget for action in _CALLS for widget in widgets(post, action)]
        if self.id in post.ping_user_ids and post.edited_timestamp is None and calls:
            self.channel_id, self.call = post.channel_id, calls[0]
        for export in widgets(post, TournamentAction.EXPORT) if post.ping_user_ids else ():
            if export.control.subject > self._last_ended:
                self.is_done, self._last_ended = True, export.control.subject


class Field:
    """Entrants in a channel of their own. The first is the organiser, who waits out no break."""

    def __init__(self, town: Town, guild_id: int, size: int, kind: type[Entrant] = Entrant) -> None:
        self.town, self.channel_id = town, town.channel(guild_id)
        self.players = [kind(town, self.channel_id) for _ in range(size)]

    async def start(self, **terms: str | int | bool) -> None:
        """`terms` are those of `/tournament create`."""
        organiser = self.players[0]
        preview = await insist(organiser, "tournament create", name="Cupa", **terms)
        announce = widgets(preview, TournamentAction.ANNOUNCE)[0]
        while not (await organiser.use(announce)).answer:
            pass
        await self.enter("Cupa")

    async def enter(self, name: str) -> None:
        """Once a tournament with this in its name has been announced."""
        await eventually(
            lambda: any(name in post.content and widgets(post, TournamentAction.JOIN) for post in self._posts()),
            seconds=600,  # a series waits 2 minutes between editions
        )
        for player in self.players:
            player.is_done, player.channel_id = False, self.channel_id
            await insist(player, "tournament join")

    async def stop_series(self) -> None:
        show = [widget for post in self._posts() for widget in widgets(post, SeriesAction.SHOW)][-1]
        stop = show._replace(control=show.control._replace(action=SeriesAction.STOP))
        while not (await self.players[0].use(stop)).answer:
            pass

    def _posts(self) -> list[Message]:
        return self.town.posts(self.channel_id)

    async def play(self) -> None:
        await asyncio.gather(self._organise(), *(player.play() for player in self.players))

    async def _organise(self) -> None:
        organiser = self.players[0]
        while not organiser.is_done:
            posts = self._posts()
            if posts and "Every table is done" in posts[-1].content:
                posts = [await insist(organiser, "tournament status")]
            for button in (widget for post in posts for widget in widgets(post, TournamentAction.START)):
                if button.control.detail.startswith((Stage.SIGN_UP, Stage.BREAK)):
                    question = (await organiser.use(button)).answer
                    for sure in widgets(question, TournamentAction.START):
                        if sure.control.detail.startswith(SURE):
                            await organiser.use(sure)
            await asyncio.sleep(0.3)
