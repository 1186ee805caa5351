"""Gathers what a mirror tells beside its table."""

from collections.abc import Callable
from itertools import combinations

from bot.present.watch.commentary import FRESH_TURNS, TURNS_READ
from bot.present.watch.remarks.match import RIVALS_TURN
from bot.present.watch.story import Hosted, Rivals, Story
from bot.services.servers import Servers
from bot.table.outlook import latest_turns
from bot.table.state import Table
from data.database import Database
from data.league import careers


class Stories:
    def __init__(self, database: Database, servers: Servers) -> None:
        self._database = database
        self._servers = servers

    async def shows_chances(self, table: Table) -> bool:
        return (await self._servers.get(table.guild_id)).chances.allows(table.is_ranked)

    async def of(self, table: Table, hosted: Hosted | None) -> Callable[[], Story]:
        """The hand is replayed only when this is called: most frames are never shown."""
        is_early = table.hand is not None and RIVALS_TURN < table.hand.turn <= RIVALS_TURN + FRESH_TURNS
        shows_chances, rivals = await self.shows_chances(table), await self._rivals(table) if is_early else None
        return lambda: Story(latest_turns(table, TURNS_READ), shows_chances, rivals, hosted)

    async def _rivals(self, table: Table) -> Rivals | None:
        """Each hand has another pair, those who have met most often first."""
        known = {}
        for seat, player in enumerate(table.players):
            if player.member_id and (found := await careers.player(self._database, table.guild_id, player.member_id)):
                known[seat] = found.id
        pairs = [
            Rivals(a, b, await careers.rivalry(self._database, known[a], known[b])) for a, b in combinations(known, 2)
        ]
        pairs = sorted(
            (pair for pair in pairs if pair.record.ahead or pair.record.behind), key=lambda p: -sum(p.record)
        )
        return next(iter(pairs[len(table.hands) - 1 :]), None)
