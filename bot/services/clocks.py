"""Serving deadlines, and keeping downtime, the bot's or Discord's, off the players' clocks."""

from contextlib import suppress

from pydantic import ValidationError

from bot.declines import Declined
from bot.league.tournament import downtime
from bot.league.tournament.course import LATE_SECONDS
from bot.league.tournament.terms import Format
from bot.services.clock import STALL_SECONDS
from bot.services.tables import Tables
from bot.services.tournaments import store
from bot.table import hosted
from bot.table.state import APPOINTMENTS
from data import deadlines, meta, posts, tournaments
from data.database import Transaction

# A crash gives players at most one beat of extra time. That matters only when a deadline is near.
NEAR_SECONDS = 400
NEAR_BEAT = 5
FAR_BEAT = 3600
# A restart can seem to have taken this long, and must not move a league's rounds off their hour.
ROUTINE_SECONDS = FAR_BEAT + 5 * 60
# A message that shows a deadline is redrawn unless it is wrong by less than this share of the time left.
TOLERANCE = 0.1
NOTICE_SECONDS = 60  # the least that is left of a check-in or a break after a restart
BLINK_SECONDS = 3  # a routine reconnection isn't worth redrawing every table for


async def recover(tables: Tables) -> None:
    """At start: forgive the time since the last heartbeat. The clocks then wait for `resume`, as connecting is slow."""
    tables.stopped_at = await meta.heartbeat(tables.database)
    tables.was_down = await _forgive(tables)
    stop(tables)
    await tables.find_live()


def stop(tables: Tables, seconds_ago: float = 0) -> None:
    stop_at(tables, tables.clock() - seconds_ago)


def stop_at(tables: Tables, moment: float) -> None:
    if tables.stopped_at is None:
        tables.stopped_at = int(moment)


async def resume(tables: Tables) -> int:
    """Move every deadline by the seconds for which the clocks stood, and give them. Below 0, time has gone back."""
    was_down, lost = tables.was_down, await _forgive(tables)
    # Before any deadline is served, or any message sent.
    for table_id in await _interrupted_tables(tables) if was_down + lost > LATE_SECONDS else ():
        with suppress(Declined):  # it is damaged
            await tables.change(table_id, lambda table, at: hosted.set_untimed(table, True, at))
    return lost


async def _forgive(tables: Tables) -> int:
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
                spared = Format.LEAGUE if lost <= ROUTINE_SECONDS else ""
                await tournaments.postpone(transaction, lost, now + NOTICE_SECONDS, now - LATE_SECONDS, spared)
            if tables.was_down + lost > LATE_SECONDS:
                await _interrupt_rounds(transaction, now)
            if abs(lost) > BLINK_SECONDS:
                await posts.want_latest_of_timed_tables(
                    transaction, now + max(NEAR_SECONDS, int(abs(lost) / TOLERANCE))
                )
            await meta.beat(transaction, now)
        tables.was_down = 0
        # A jump during the commit found the clocks stopped already, and is still to be forgiven.
        tables.stopped_at = now if abs(tables.clock() - now) > STALL_SECONDS else None
    return lost


async def _interrupt_rounds(transaction: Transaction, now: int) -> None:
    for tournament_id in await tournaments.in_mid_round(transaction):
        with suppress(ValidationError):  # one that is damaged must not keep every clock standing
            await store.change(transaction, tournament_id, downtime.interrupt, now)


async def _interrupted_tables(tables: Tables) -> list[int]:
    found: list[int] = []
    for tournament_id in await tournaments.in_mid_round(tables.database):
        with suppress(ValidationError):
            if downtime.is_interrupted(tournament := await store.load(tables.database, tournament_id)):
                found += (pairing.table_id for pairing in tournament.unfinished if pairing.table_id)
    return found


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
