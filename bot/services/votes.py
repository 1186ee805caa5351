"""Pausing, resuming and ending a match, and agreeing on when a league's is played live."""

from zoneinfo import ZoneInfo

from bot.declines import Declined, Why
from bot.league.tournament.start_times import read_start
from bot.services.actor import Actor
from bot.services.tables import Tables
from bot.table import charging, meeting, votes
from bot.table.state import Halt, Moment, Motion, Table


class Votes:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables

    async def moderates(self, actor: Actor, table_id: int) -> bool:
        return _moderates(actor, await self._tables.get(table_id))

    async def check_moderates(self, actor: Actor, table_id: int) -> None:
        if not await self.moderates(actor, table_id):
            raise _no_moderator(actor)

    async def propose(self, actor: Actor, table_id: int, motion: Motion, as_moderator: bool | None = None) -> Table:
        """A moderator's word is enough, unless they ask as a player. Nobody need call a vote to resume."""

        def move(table: Table, at: Moment) -> Table:
            if _moderates(actor, table) and (as_moderator is not False or motion is Motion.RESUME):
                return votes.carry_out(table, motion, Halt.MODERATOR, at)
            if as_moderator:
                raise _no_moderator(actor)
            return votes.propose(table, table.seat_of(actor.id), motion, at)

        return await self._tables.act(table_id, actor.member, move)

    async def cast(self, actor: Actor, table_id: int, vote: int, aye: bool, may_end: bool = True) -> bool:
        """Whether it was cast. Unless it `may_end` the match, a vote that would is not."""
        is_cast = True

        def cast(table: Table, at: Moment) -> Table:
            nonlocal is_cast
            voted = votes.cast(table, table.seat_of(actor.id), vote, aye)
            is_cast = may_end or not votes.count(voted, at).ended
            return voted if is_cast else table

        await self._tables.act(table_id, actor.member, cast)
        return is_cast

    async def check_may_propose_time(self, actor: Actor, table_id: int) -> None:
        """So that nobody types one in vain."""
        table = await self._tables.act(table_id, actor.member, lambda table, at: table)
        table.seat_of(actor.id)
        meeting.check(table, Motion.LIVE)
        votes.check_no_vote(table)

    async def propose_time(self, actor: Actor, table_id: int, typed: str) -> None:
        def propose(table: Table, at: Moment) -> Table:
            seat = table.seat_of(actor.id)
            return votes.propose(table, seat, Motion.LIVE, at, read_start(typed, at.now, ZoneInfo(table.zone)))

        await self._tables.act(table_id, actor.member, propose)

    async def count_wait(self, actor: Actor, table_id: int, time: int) -> Table:
        """For what calling off the agreed time would cost now."""

        def count(table: Table, at: Moment) -> Table:
            table.seat_of(actor.id)
            meeting.check_agreed(table, time)
            return charging.charge(table, at.now)

        return await self._tables.act(table_id, actor.member, count)

    async def call_off(self, actor: Actor, table_id: int, time: int) -> None:
        await self._tables.act(
            table_id, actor.member, lambda table, at: meeting.call_off(table, table.seat_of(actor.id), time, at)
        )


def _moderates(actor: Actor, table: Table) -> bool:
    """Nobody rules over a ranked match of their own, or they could void a loss."""
    return actor.is_moderator and not (table.is_ranked and table.hands and table.find(actor.id) is not None)


def _no_moderator(actor: Actor) -> Declined:
    return Declined(Why.PLAYER_MODERATES if actor.is_moderator else Why.NOT_MODERATOR)
