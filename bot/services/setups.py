"""Saving a table's set-up under a name, and finding it again."""

from pydantic import TypeAdapter

from bot.declines import Declined, Why
from bot.present.words.names import one_line
from bot.services.actor import Actor
from bot.services.storage import read_json
from bot.table.saved import USE, Saved, Source, by_key, changes_to, check_new
from bot.table.setup import Setup
from data import setups as rows
from data.database import Database
from data.setups import SetupRow

_JSON = TypeAdapter(Setup)


class Setups:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def available(self, actor: Actor) -> list[Saved]:
        """Their last one, their own, and the server's."""
        last = await rows.last_played(self._database, actor.id)
        saved = map(_saved, await rows.available(self._database, actor.id, actor.guild_id))
        return [*([Saved(Source.LAST, _setup(last))] if last else []), *saved]

    async def spell_out(self, actor: Actor, changes: str) -> str:
        """Where changes begin by naming a set-up, put its own in that place."""
        if not changes.startswith(USE):
            return changes
        key, _comma, rest = changes.removeprefix(USE).partition(",")
        return f"{changes_to(by_key(await self.available(actor), key).setup)},{rest}"

    async def save(self, actor: Actor, setup: Setup, typed: str, for_server: bool = False) -> str:
        """Gives the name as it was kept."""
        if for_server:
            actor.check_manager()
        name, stored = one_line(typed), _JSON.dump_json(setup).decode()
        async with self._database.transaction() as transaction:
            kept = await rows.available(transaction, actor.id, actor.guild_id)
            check_new(name, [_saved(row) for row in kept if row.is_servers == for_server])
            if for_server:
                await rows.add_for_server(transaction, actor.guild_id, name, stored)
            else:
                await rows.add_for_member(transaction, actor.id, name, stored)
        return name

    async def deletable(self, actor: Actor, key: str) -> Saved:
        saved = by_key(await self.available(actor), key)
        if saved.source is Source.LAST:
            raise Declined(Why.UNKNOWN_CONTROL)
        if saved.source is Source.SERVER:
            actor.check_manager()
        return saved

    async def delete(self, actor: Actor, key: str) -> Saved:
        saved = await self.deletable(actor, key)
        async with self._database.transaction() as transaction:
            await rows.delete(transaction, saved.id)
        return saved


def _saved(row: SetupRow) -> Saved:
    return Saved(Source.SERVER if row.is_servers else Source.MEMBER, _setup(row.setup), row.id, row.name)


def _setup(stored: str) -> Setup:
    return _JSON.validate_python(read_json(stored))
