"""Playing a league's match live: now or at an agreed time, and going back to slow play."""

from dataclasses import replace

from bot.declines import Declined
from bot.table import turns
from bot.table.charging import charge
from bot.table.fixture import FixtureWhy
from bot.table.state import Deadline, Failing, Moment, Motion, Occasion, Table

NOW_SECONDS = 10 * 60  # for which a yes to playing now holds
SOON_SECONDS = 30 * 60  # before the agreed time, the players are reminded
GRACE_SECONDS = 3 * 60  # on top of the first live turn
ROOM_SECONDS = 60 * 60  # between an agreed time and the round's deadline
MISSED_SECONDS = 10 * 60  # once the bot is this late, the players may have gone
INTERRUPTED_SECONDS = 15 * 60  # longer than any live turn

_PLANS = (
    *(Occasion.AGREED, Occasion.SOON, Occasion.LIVE),
    *(Occasion.SLOW, Occasion.CALLED_OFF, Occasion.PUT_OFF, Occasion.NOBODY_CAME, Occasion.INTERRUPTED),
)


def check(table: Table, motion: Motion, time: int | None = None) -> None:
    """Whether the players may be asked. `time` is when to play live, unless that is now."""
    table.check_open()
    if table.fixture is None:
        raise Declined(FixtureWhy.NO_LEAGUE)
    turns.check_running(table)
    if motion is Motion.SLOW and table.setup.is_slow and not table.fixture.live_at:
        raise Declined(FixtureWhy.SLOW_ALREADY)
    if motion is Motion.LIVE and not table.setup.is_slow:
        raise Declined(FixtureWhy.LIVE_ALREADY)
    if time and time == table.fixture.live_at:
        raise Declined(FixtureWhy.AGREED_ALREADY)
    if time and time > latest(table.fixture.ends_at):
        raise Declined(FixtureWhy.AFTER_ROUND, at=time, latest=latest(table.fixture.ends_at))


def latest(ends_at: int) -> int:
    return ends_at - ROOM_SECONDS


def agree(table: Table, motion: Motion, time: int | None, at: Moment) -> Table:
    if motion is Motion.SLOW:
        return _go_slow(table, Occasion.SLOW, at)
    if time is None:
        return _go_live(table, at)
    table = _announce(charge(table, at.now), Occasion.AGREED).with_timing(live_at=time)
    if time - SOON_SECONDS > at.now:
        table = table.with_deadline(Deadline.SOON, time - SOON_SECONDS)
    return _restart(table.with_deadline(Deadline.LIVE, time), at)


def remind(table: Table, now: int) -> Table:
    table, due = table.without_deadlines(Deadline.SOON), table.deadlines[Deadline.LIVE]
    return table if table.paused or due <= now else _announce(table, Occasion.SOON).with_deadline(Deadline.LIVE, due)


def keep(table: Table, at: Moment) -> Table:
    """The agreed time has come."""
    if table.paused or at.now > table.deadlines[Deadline.LIVE] + MISSED_SECONDS:
        return _go_slow(table, Occasion.PUT_OFF, at)
    return _go_live(table, at)


def call_off(table: Table, seat: int, time: int, at: Moment) -> Table:
    """Whoever breaks the agreement by themselves pays for the wait, or agreeing would be a way to stall for nothing."""
    check_agreed(table, time)
    timing = charge(table, at.now).timing
    used = tuple(used + timing.waited * (other == seat) for other, used in enumerate(timing.used))
    table = replace(table, fixture=replace(timing, used=used, called_off_by=seat))
    return _go_slow(table, Occasion.CALLED_OFF, at)


def check_agreed(table: Table, time: int) -> None:
    table.check_open()
    if table.fixture is None or table.fixture.live_at != time:
        raise Declined(FixtureWhy.NOT_AGREED)


def desert(table: Table, at: Moment) -> Table:
    """Nobody came to play live, or all have gone. Those who were expected get their seats back."""
    for seat in table.timing.expected:
        table = table.with_player(seat, replace(table.players[seat], missed=0))
    return _go_slow(table, Occasion.NOBODY_CAME, at)


def heed_interruption(table: Table, at: Moment) -> Table:
    """After downtime or a pause, those who were playing live may have gone."""
    if table.fixture is None or table.setup.is_slow or at.now <= table.fixture.since + INTERRUPTED_SECONDS:
        return table
    return _go_slow(table, Occasion.INTERRUPTED, at)


def heed_deadline(table: Table, at: Moment) -> Table:
    """Live play goes on past the round's end only until its hand is over."""
    if table.fixture and table.fixture.is_called and not table.setup.is_slow and table.dealt_hand().ended:
        return _go_slow(table, Occasion.TIME_UP, at)
    return table


def _go_live(table: Table, at: Moment) -> Table:
    table = _restart(_set_clock(table, table.timing.live_clock, Occasion.LIVE, at), at)
    for kind in (Deadline.TURN, Deadline.PAIRS):
        if kind in table.deadlines and table.mover in (None, *table.present):
            table = table.with_deadline(kind, table.deadlines[kind] + GRACE_SECONDS)
    return table.with_timing(expected=table.present)


def _go_slow(table: Table, why: Occasion, at: Moment) -> Table:
    return _restart(_set_clock(table, table.timing.slow_clock, why, at), at)


def _set_clock(table: Table, clock: int, why: Occasion, at: Moment) -> Table:
    table = _announce(charge(table, at.now), why).with_timing(live_at=None, waited=0)
    table = table.without_vote(Failing.OVERTAKEN)
    return replace(table, setup=replace(table.setup, clock=clock))


def _announce(table: Table, plan: Occasion) -> Table:
    """In place of the last plan. After the deadline there is none, as computers finish the match."""
    table = table.without_calls(*_PLANS, Occasion.LAST_DAY).without_deadlines(Deadline.SOON, Deadline.LIVE)
    return table if table.timing.is_called else table.calling(plan, table.staying)


def _restart(table: Table, at: Moment) -> Table:
    """The announcement is ping enough."""
    return table if table.paused else replace(turns.start_clock(table, at), pinged=False)
