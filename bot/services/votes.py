"""Pausing, resuming and ending a match."""

from bot.declines import Declined, Why
from bot.services.actor import Actor
from bot.services.tables import Tables
from bot.table import votes
from bot.table.state import Halt, Moment, Motion, Table


class Votes:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables

    async def moderates(self, actor: Actor, table_id: int) -> bool:
        return _moderates(actor, await self._tables.get(table_id))

    async def propose(self, actor: Actor, table_id: int, motion: Motion, as_moderator: bool | None = None) -> Table:
        """A moderator's word is enough, unless they ask as a player. Nobody need call a vote to resume."""

        def move(table: Table, at: Moment) -> Table:
            if _moderates(actor, table) and (as_moderator is not False or motion is Motion.RESUME):
                return votes.carry_out(table, motion, Halt.MODERATOR, at)
            if as_moderator:
                raise Declined(Why.PLAYER_MODERATES if actor.is_moderator else Why.NOT_MODERATOR)
            return votes.propose(table, table.seat_of(actor.id), motion, at)

        return await self._tables.act(table_id, actor.member, move)

    async def cast(self, actor: Actor, table_id: int, vote: int, aye: bool) -> Table:
        return await self._tables.act(
            table_id, actor.member, lambda t, _: votes.cast(t, t.seat_of(actor.id), vote, aye)
        )


def _moderates(actor: Actor, table: Table) -> bool:
    """Nobody rules over a ranked match of their own, or they could void a loss."""
    return actor.is_moderator and not (table.is_ranked and table.hands and table.find(actor.id) is not None)
