"""What a mirror should be showing now."""

import hashlib
from collections.abc import Callable
from typing import NamedTuple

from bot.present.language import language
from bot.present.mirror import mirror_screen, table_heading
from bot.present.screens import Screen
from bot.services.mirrors import Mirror
from bot.table.posts import board, posts
from bot.table.sight import sight
from bot.table.state import Table
from cogs.hall import Hall
from cogs.watch.audience import Audience


class Frame(NamedTuple):
    mark: str  # changes when the message should
    screen: Callable[[], Screen]
    table: Table | None
    is_last: bool

    @property
    def is_lively(self) -> bool:
        return self.table is not None and self.table.is_in_play and not self.table.setup.is_slow


class Frames:
    def __init__(self, hall: Hall, audience: Audience) -> None:
        self._hall = hall
        self._audience = audience

    async def of(self, mirror: Mirror) -> Frame | None:
        """None if it may no longer be shown."""
        assert mirror.table_id is not None
        table = await self._hall.tables.get(mirror.table_id)
        if not await self.may_show(table, mirror.member_id):
            return None
        return _frame(
            table_heading(table.channel_id, bool(table.ended), language(table.locale)), table, bool(table.ended)
        )

    async def is_theirs(self, mirror: Mirror, member_id: int) -> bool:
        frame = await self.of(mirror)
        plays = frame is not None and frame.table is not None and frame.table.find(member_id) is not None
        return plays or member_id == mirror.member_id

    async def may_show(self, table: Table, member_id: int | None) -> bool:
        plays = member_id is not None and table.find(member_id) is not None
        return plays or await self._audience.is_everybody(table.channel_id)


def _frame(heading: str, table: Table, is_last: bool) -> Frame:
    # The board's mark moves once a turn, and never with a draft, a swap or a hidden tile.
    mark = _digest(heading, table.id, posts(table)[board(table)])
    return Frame(mark, lambda: mirror_screen(heading, sight(table), language(table.locale)), table, is_last)


def _digest(*facts: object) -> str:
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:32]
