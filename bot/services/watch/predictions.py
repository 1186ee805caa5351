"""Spectators pick a match's winner. A pick tells no mirror to redraw: the next turn's edit carries it."""

from typing import NamedTuple

from bot.declines import Declined, Why
from bot.present.watch.crowd import CrowdWhy
from bot.present.words.names import names
from bot.services.actor import Actor
from bot.services.league import roster
from bot.services.moderation.door import Door
from bot.services.tables import Tables
from bot.services.watch.watching import Watching
from bot.table.predicting import turns_to_pick
from bot.table.sight import Sight
from data import predictions as rows
from data.league.seasons import Season
from data.predictions import Caller, Pick


class Picked(NamedTuple):
    sight: Sight
    seat: int
    picks: list[Pick]  # the whole crowd's


class Predictions:
    def __init__(self, tables: Tables, watching: Watching) -> None:
        self._tables, self._database = tables, tables.database
        self._watching = watching
        self._door = Door(tables)

    async def pick(self, actor: Actor, table_id: int, seat: int) -> Picked:
        await self._door.check(actor)
        seen = await self._watching.mirrored(actor, table_id)
        if seat >= len(seen.players):
            raise Declined(Why.UNKNOWN_CONTROL)
        if any(player.member_id == actor.id for player in seen.players):
            raise Declined(CrowdWhy.OWN_MATCH)
        earlier = next((p.seat for p in await rows.of_table(self._database, table_id) if p.member_id == actor.id), None)
        if not turns_to_pick(seen):
            if earlier is None:
                raise Declined(CrowdWhy.TOO_LATE)
            raise Declined(CrowdWhy.PICK_STANDS, name=names(seen, actor.language)[earlier])
        if seat != earlier:
            async with self._database.transaction() as transaction:
                player_id = await roster.enrol(transaction, actor.guild_id, *actor.member)
                await rows.put(transaction, table_id, player_id, seat, int(self._tables.clock()))
        return Picked(seen, seat, await rows.of_table(self._database, table_id))

    async def callers(self, season: Season) -> list[Caller]:
        return await rows.callers(self._database, season.id)
