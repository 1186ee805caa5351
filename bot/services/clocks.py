"""Serving deadlines, and keeping the bot's own downtime off the players' clocks."""

import asyncio
import logging

from bot.services.computers import play_due_turns
from bot.services.tables import Tables
from bot.services.workers import Worker
from bot.table.upkeep import meet_deadline
from data import deadlines, meta, posts

log = logging.getLogger(__name__)

RETRY_SECONDS = 10
# A crash gives players at most one beat of extra time. That matters only when a deadline is near.
NEAR_SECONDS = 400
NEAR_BEAT = 5
FAR_BEAT = 3600


async def forgive_downtime(tables: Tables) -> None:
    """Move every deadline on by the time since the last heartbeat."""
    now = int(tables.clock())
    last = await meta.heartbeat(tables.database)
    async with tables.database.transaction() as transaction:
        if last is not None and now > last:
            await deadlines.postpone_all(transaction, now - last)
            await posts.want_latest_of_timed_tables(transaction)
            for postpone in tables.postponers:
                await postpone(transaction, now - last)
        await meta.beat(transaction, now)
    await tables.reload()


async def serve_deadlines(tables: Tables, worker: Worker) -> float:
    """Act on what is due, and say when to come again."""
    now = int(tables.clock())
    served = await asyncio.gather(
        *(_serve(tables, worker, due) for due in await deadlines.tables_due(tables.database, now))
    )
    await beat(tables)
    upcoming = await deadlines.next_after(tables.database, now)
    return min(next_visit(upcoming, now), now + (FAR_BEAT if all(served) else RETRY_SECONDS))


def next_visit(due: int | None, now: float) -> float:
    """When the clock should next run, for a deadline's sake or the heartbeat's."""
    if due is None:
        return now + FAR_BEAT
    return min(due, max(due - NEAR_SECONDS, now + NEAR_BEAT))


async def beat(tables: Tables) -> None:
    async with tables.database.transaction() as transaction:
        await meta.beat(transaction, int(tables.clock()))


async def _serve(tables: Tables, worker: Worker, table_id: int) -> bool:
    try:
        await tables.change(table_id, meet_deadline)
        await play_due_turns(tables, worker, table_id)
    except Exception:
        # One damaged table must not stop the others' clocks.
        log.exception("The clock of table %d failed", table_id)
        return False
    return True
