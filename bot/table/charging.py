"""A league table's time: charging it to whoever is waited for, reminding them, and the round's deadline."""

from dataclasses import replace

from bot.table import pairs, turns
from bot.table.night import daytime
from bot.table.state import Deadline, Failing, Halt, Moment, Occasion, Table

REMINDED_AFTER = 1 / 3  # of a turn's clock
LAST_DAY_SECONDS = 24 * 60 * 60
LAST_SHARE = 1 / 4  # of a round that is too short to have a last day
RECHECK_SECONDS = 60 * 60


def begin(table: Table, at: Moment) -> Table:
    """Everybody is pinged once: by the pairs, by their turn, or by this."""
    ends_at = table.timing.ends_at
    table = table.with_timing(warning=min(LAST_DAY_SECONDS, int((ends_at - at.now) * LAST_SHARE)))
    unpinged = [seat for seat in table.present if table.offers is None and seat != table.mover]
    return table.calling(Occasion.DRAWN, unpinged).with_deadline(Deadline.LAST_DAY, ends_at - table.timing.warning)


def charge(table: Table, now: int) -> Table:
    """Bring the account up to now. A wait for several players is shared among them."""
    timing = table.timing
    lost = sum(daytime(start, end, table.zone) for start, end in timing.outages)
    passed = max(0, daytime(timing.since, now, table.zone) - lost)
    each = passed // (len(timing.awaited) or 1)
    return table.with_timing(
        used=tuple(used + each * (seat in timing.awaited) for seat, used in enumerate(timing.used)),
        spent=timing.spent + passed * bool(timing.awaited),
        waited=timing.waited + passed if timing.live_at else 0,
        since=now,
        outages=(),
    )


def follow(table: Table, now: int) -> Table:
    """After any change: if the table now waits for somebody else, settle with those it has waited for."""
    if table.fixture is None:
        return table
    if not table.fixture.is_called:
        table = table.with_timing(gone=tuple(seat for seat, player in enumerate(table.players) if player.left))
    before, awaited, step = table.timing, _awaited(table), table.step
    if (awaited, step) == (before.awaited, before.step):
        return table
    table = charge(table, now).with_timing(awaited=awaited, step=step)
    if step != before.step:
        table = table.with_timing(spent=0)
    elif awaited and set(awaited) <= set(before.awaited):
        return table  # some are done with their pairs, and the wait for the others goes on
    table = table.without_calls(Occasion.REMINDER).without_deadlines(Deadline.REMINDER)
    return table.with_time(Deadline.REMINDER, now, int(before.slow_clock * REMINDED_AFTER)) if awaited else table


def remind(table: Table, now: int) -> Table:
    table = charge(table, now)
    if (early := int(table.timing.slow_clock * REMINDED_AFTER) - table.timing.spent) > 0:
        return table.with_time(Deadline.REMINDER, now, early)  # downtime has moved part of the wait into the night
    return table.without_deadlines(Deadline.REMINDER).calling(Occasion.REMINDER, table.timing.awaited)


def time_owed(table: Table, now: int) -> int:
    """What is left of a turn whose deadline has come. Downtime may have moved part of its time into the night."""
    if table.fixture is None:
        return 0
    return max(0, table.fixture.slow_clock - charge(table, now).timing.spent)


def warn_of_end(table: Table, now: int) -> Table:
    if table.paused is Halt.TOURNAMENT:
        return table.with_deadline(Deadline.LAST_DAY, now + RECHECK_SECONDS)  # the deadline is moving away
    table = charge(table, now).without_deadlines(Deadline.LAST_DAY)
    if table.timing.live_at or not table.setup.is_slow:
        return table
    return table.calling(Occasion.LAST_DAY, table.staying)


def move_end(table: Table, ends_at: int) -> Table:
    """A pause or downtime has moved the round's deadline."""
    if table.fixture is None:
        return table
    if Deadline.LAST_DAY in table.deadlines:
        table = table.with_deadline(Deadline.LAST_DAY, ends_at - table.fixture.warning)
    return table.with_timing(ends_at=ends_at)


def call_time(table: Table, at: Moment) -> Table:
    """The forfeits are settled now. A table that is live finishes its hand, and computers play all the rest."""
    if table.fixture is None or table.fixture.is_called:
        return table
    table = charge(table, at.now)
    forfeits = tuple(sorted({*table.forfeits, *table.timing.overdrawn}))
    table = table.with_timing(forfeits=forfeits, awaited=(), live_at=None).without_vote(Failing.LAPSED)
    table = table.without_deadlines(Deadline.REMINDER, Deadline.LAST_DAY, Deadline.SOON, Deadline.LIVE)
    # The tournament's own notice pings them.
    table = replace(table, calls=()).calling(Occasion.TIME_UP, ())
    if table.paused is Halt.DESERTED:
        table = replace(table, paused=None)
    return turns.start_clock(table, at) if table.is_played_out and not table.paused else table


def _awaited(table: Table) -> tuple[int, ...]:
    if not table.is_in_play or not table.setup.is_slow or table.timing.live_at or table.timing.is_called:
        return ()
    if table.offers is None:
        return tuple(seat for seat in table.present if seat == table.mover)
    return tuple(seat for seat in table.present if seat not in table.ready or seat in pairs.answered(table))
