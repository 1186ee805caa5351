"""Limits far above real use, so that no member or server can take the bot from the others."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field

from cachetools import TTLCache

from bot.declines import Declined, Why
from bot.services.tables import Tables
from bot.settings import Settings
from bot.table.lobby import LobbyWhy
from data import tables as table_rows

CLICKS_AT_ONCE = 8
INVITATIONS_AN_HOUR = 15
HOUR = 3600


@dataclass(slots=True)
class _Clicks:
    """A member's, in the hour since their first."""

    count: int = 0
    unanswered: set[asyncio.Task[object]] = field(default_factory=set)


class Limits:
    def __init__(self, tables: Tables, settings: Settings) -> None:
        self._tables = tables
        self._settings = settings
        self._clicks: TTLCache[int, _Clicks] = TTLCache(50_000, HOUR, timer=tables.clock)
        self._invited: TTLCache[int, list[int]] = TTLCache(50_000, HOUR, timer=tables.clock)

    def count_click(self, member_id: int) -> None:
        """A click or a command, which is being answered until the calling task ends."""
        clicks, task = self._clicks.setdefault(member_id, _Clicks()), asyncio.current_task()
        if clicks.count >= self._settings.clicks_an_hour:
            raise Declined(Why.MANY_CLICKS, count=self._settings.clicks_an_hour)
        if len(clicks.unanswered) >= CLICKS_AT_ONCE:
            raise Declined(Why.FAST_CLICKS)
        assert task is not None
        clicks.count += 1
        clicks.unanswered.add(task)
        task.add_done_callback(clicks.unanswered.discard)

    def check_invitations(self, member_id: int, guests: Sequence[int]) -> None:
        if len(self._invited.get(member_id, ())) + len(guests) > INVITATIONS_AN_HOUR:
            raise Declined(LobbyWhy.MANY_INVITATIONS, count=INVITATIONS_AN_HOUR)

    def count_invitations(self, member_id: int, guests: Sequence[int]) -> None:
        """The hour begins with their first."""
        if guests:
            self._invited.setdefault(member_id, []).extend(guests)

    async def check_new_table(self, guild_id: int) -> None:
        most = self._settings.tables_a_server
        if len(await table_rows.live_in_server(self._tables.database, guild_id)) >= most:
            raise Declined(Why.SERVER_FULL, count=most)

    async def check_new_seat(self, member_id: int) -> None:
        most = self._settings.tables_a_member
        # Loading the tables is dear, and needed only to leave out the seats that were given up.
        if len(await table_rows.live_with_member(self._tables.database, member_id)) < most:
            return
        seats = [player for table in await self._tables.with_member(member_id) for player in table.players]
        if sum(player.member_id == member_id and not player.left for player in seats) >= most:
            raise Declined(Why.MANY_SEATS, count=most)
