"""Looking back at finished hands, and who may see their open racks."""

from collections.abc import Awaitable, Callable
from functools import partial

from bot.advice.review.retries import Comparison, compare
from bot.declines import Declined, Why
from bot.present.replay.gif import hand_gif
from bot.present.replay.playback import Playback
from bot.present.review.overview import Reviewed, reviewed
from bot.services.actor import Actor
from bot.services.errands import Errands
from bot.services.tables import Tables
from bot.table.retry import Retry, Spot
from bot.table.sight import Sight, sight
from bot.table.state import Table
from data import history
from data.history import PastMatch

PAGE = 6
LOOKED_AT = 24  # matches for one page; a channel may cost a request to Discord

# Awaited first, if the answer isn't at hand.
Waiting = Callable[[], Awaitable[object]]


class Replays:
    def __init__(self, tables: Tables, errands: Errands) -> None:
        self._tables = tables
        self._errands = errands

    async def scored(self, actor: Actor, table_id: int, hand: int) -> Table:
        """The one gate to open racks. Its answer doesn't tell a hidden table from one that never was."""
        table = next(iter(await self._tables.readable([table_id])), None)
        if table is None or table.guild_id != actor.guild_id:
            raise Declined(Why.MATCH_HIDDEN)
        if table.find(actor.id) is None and not await actor.can_see(table.channel_id):
            raise Declined(Why.MATCH_HIDDEN)
        if not 1 <= hand <= len(table.hands) or table.hands[hand - 1].sheet is None:
            raise Declined(Why.HAND_UNFINISHED)
        return table.as_seated_in(hand)

    async def last_scored(self, actor: Actor) -> tuple[Table, int]:
        """In the channel that they are in."""
        return await self._tables.last_scored_hand(actor.channel_id)

    async def gif(self, actor: Actor, table_id: int, hand: int, waiting: Waiting) -> tuple[Playback, bytes]:
        playback, code = Playback.of_table(await self.scored(actor, table_id, hand), hand), actor.language.code
        key = "gif", table_id, hand, code, playback.sight.players
        return playback, await self._errands.ask(actor.id, key, partial(hand_gif, playback, code), waiting)

    async def review(self, actor: Actor, table_id: int, hand: int, waiting: Waiting) -> tuple[Playback, Reviewed]:
        playback, seat = await self._own(actor, table_id, hand)
        key = "review", table_id, hand, seat
        return playback, await self._errands.ask(actor.id, key, partial(reviewed, playback.stages, seat), waiting)

    async def retry(self, actor: Actor, spot: Spot) -> Retry:
        """With the assistance that its table had."""
        playback, seat = await self._own(actor, spot.table, spot.hand)
        return Retry.begin(playback.stages, spot, seat, playback.sight.players, playback.sight.setup.assistance)

    async def compare(self, actor: Actor, retry: Retry, waiting: Waiting) -> Comparison:
        key = "retry", retry.spot, retry.retried.moves
        work = partial(compare, retry.original, retry.retried, retry.spot.made)
        return await self._errands.ask(actor.id, key, work, waiting)

    async def history(
        self, actor: Actor, player: int | None, before: int | None
    ) -> tuple[list[tuple[PastMatch, Sight]], int | None]:
        """A page of a player's matches, or of the actor's and their channel's; and where the next page begins."""
        channel = None if player else actor.channel_id
        found = await history.matches(
            self._tables.database, actor.guild_id, player or actor.id, channel, before, LOOKED_AT + 1
        )
        shown: list[tuple[PastMatch, Sight]] = []
        visible: dict[int, bool] = {}
        for count, match in enumerate(found):
            if len(shown) == PAGE or count == LOOKED_AT:
                return shown, found[count - 1].id
            is_own = any(seat.member_id == actor.id for seat in match.seats)
            if not is_own and match.channel_id not in visible:
                visible[match.channel_id] = await actor.can_see(match.channel_id)
            if is_own or visible[match.channel_id]:
                shown += [(match, sight(table)) for table in await self._tables.readable([match.id])]
        return shown, None

    async def _own(self, actor: Actor, table_id: int, hand: int) -> tuple[Playback, int]:
        """A hand that they played, and their seat."""
        table = await self.scored(actor, table_id, hand)
        if (seat := table.find(actor.id)) is None:
            raise Declined(Why.NOT_THEIR_HAND)
        return Playback.of_table(table, hand), seat
