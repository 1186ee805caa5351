"""Serving deadlines, and keeping downtime, the bot's or Discord's, off the players' clocks."""

from bot.services.tables import Tables
from data import deadlines, meta, posts

# A crash gives players at most one beat of extra time. That matters only when a deadline is near.
NEAR_SECONDS = 400
NEAR_BEAT = 5
FAR_BEAT = 3600
# A message that shows a deadline is redrawn unless it is wrong by less than this share of the time left.
TOLERANCE = 0.1


async def forgive_downtime(tables: Tables, since: int | None = None) -> None:
    """Move every deadline on by the time since then, or since the last heartbeat."""
    now = int(tables.clock())
    last = await meta.heartbeat(tables.database) if since is None else since
    async with tables.database.transaction() as transaction:
        if last is not None and now > last:
            await deadlines.postpone_all(transaction, now - last)
            await posts.want_latest_of_timed_tables(transaction, now + max(NEAR_SECONDS, int((now - last) / TOLERANCE)))
            for postpone in tables.postponers:
                await postpone(transaction, now - last)
        await meta.beat(transaction, now)
    await tables.reload()


async def due_tables(tables: Tables) -> tuple[list[int], float]:
    """Those with a deadline that has come, and when to look again."""
    now = int(tables.clock())
    due, upcoming = await deadlines.tables_due(tables.database, now), await deadlines.next_after(tables.database, now)
    return due, next_visit(upcoming, now)


def next_visit(due: int | None, now: float) -> float:
    """When the clock should next run, for a deadline's sake or the heartbeat's."""
    if due is None:
        return now + FAR_BEAT
    return min(due, max(due - NEAR_SECONDS, now + NEAR_BEAT), now + FAR_BEAT)


async def beat(tables: Tables) -> None:
    async with tables.database.transaction() as transaction:
        await meta.beat(transaction, int(tables.clock()))
