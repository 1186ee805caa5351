"""Serving deadlines, and keeping downtime, the bot's or Discord's, off the players' clocks."""

from bot.league.tournament.course import LATE_SECONDS
from bot.services.clock import STALL_SECONDS
from bot.services.tables import Tables
from bot.table.state import APPOINTMENTS
from data import deadlines, meta, posts, tournaments

# A crash gives players at most one beat of extra time. That matters only when a deadline is near.
NEAR_SECONDS = 400
NEAR_BEAT = 5
FAR_BEAT = 3600
# A message that shows a deadline is redrawn unless it is wrong by less than this share of the time left.
TOLERANCE = 0.1
NOTICE_SECONDS = 60  # the least that is left of a check-in or a break after a restart
BLINK_SECONDS = 3  # a routine reconnection isn't worth redrawing every table for


async def recover(tables: Tables) -> None:
    """At start: forgive the time since the last heartbeat. The clocks then wait for `resume`, as connecting is slow."""
    tables.stopped_at = await meta.heartbeat(tables.database)
    await resume(tables)
    stop(tables)
    await tables.find_live()


def stop(tables: Tables, seconds_ago: float = 0) -> None:
    stop_at(tables, tables.clock() - seconds_ago)


def stop_at(tables: Tables, moment: float) -> None:
    if tables.stopped_at is None:
        tables.stopped_at = int(moment)


async def resume(tables: Tables) -> int:
    """Move every deadline by the seconds for which the clocks stood, and give them. Below 0, time has gone back."""
    async with tables.in_bulk():
        now = int(tables.clock())
        lost = 0 if tables.stopped_at is None else now - tables.stopped_at
        async with tables.database.transaction() as transaction:
            if lost:
                await deadlines.postpone_all(transaction, lost, but=APPOINTMENTS)
                await deadlines.note_outage(transaction, now - lost, now)
            if lost < 0:
                await deadlines.move_tournaments(transaction, lost)
            elif lost:
                await tournaments.postpone(transaction, lost, now + NOTICE_SECONDS, now - LATE_SECONDS)
            if abs(lost) > BLINK_SECONDS:
                await posts.want_latest_of_timed_tables(
                    transaction, now + max(NEAR_SECONDS, int(abs(lost) / TOLERANCE))
                )
            await meta.beat(transaction, now)
        # A jump during the commit found the clocks stopped already, and is still to be forgiven.
        tables.stopped_at = now if abs(tables.clock() - now) > STALL_SECONDS else None
    return lost


async def due_tables(tables: Tables) -> tuple[list[int], float]:
    """Those with a deadline that has come, and when to look again."""
    now = tables.now()
    due, upcoming = await deadlines.tables_due(tables.database, now), await deadlines.next_after(tables.database, now)
    return [table_id for table_id in due if table_id not in tables.damaged], next_visit(upcoming, now)


def next_visit(due: int | None, now: float) -> float:
    """When the clock should next run, for a deadline's sake or the heartbeat's."""
    if due is None:
        return now + FAR_BEAT
    return min(due, max(due - NEAR_SECONDS, now + NEAR_BEAT), now + FAR_BEAT)


async def beat(tables: Tables) -> None:
    async with tables.database.transaction() as transaction:
        await meta.beat(transaction, tables.now())
