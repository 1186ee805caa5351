"""A server's data goes some time after the bot has been removed from it."""

import logging
from collections.abc import Container

from bot.present.member.privacy import KEPT_DAYS
from bot.services.tables import Tables
from data.privacy import departures

log = logging.getLogger(__name__)

KEPT_SECONDS = KEPT_DAYS * 24 * 60 * 60
TABLES_AT_ONCE = 20  # so that no move waits long for the writer


async def take_roll(tables: Tables, present: Container[int]) -> dict[int, int]:
    """Note who has gone and who is back. Gives the time at which each absent server's data is to go."""
    database, now = tables.database, int(tables.clock())
    noticed = await departures.noticed(database)
    absent = {guild_id for guild_id in await departures.known_servers(database) if guild_id not in present}
    if absent != noticed.keys():
        async with database.transaction() as transaction:
            await departures.note(transaction, absent - noticed.keys(), noticed.keys() - absent, now)
    return {guild_id: noticed.get(guild_id, now) + KEPT_SECONDS for guild_id in absent}


async def delete_server(tables: Tables, guild_id: int) -> None:
    is_done = False
    while not is_done:
        async with tables.database.transaction() as transaction:
            deleted = await departures.delete_tables(transaction, guild_id, TABLES_AT_ONCE)
            if is_done := len(deleted) < TABLES_AT_ONCE:
                await departures.delete_server(transaction, guild_id)
        await tables.drop(deleted)
    log.info("Server %d removed the bot %d days ago, and its data has been deleted", guild_id, KEPT_DAYS)
