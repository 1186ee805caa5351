"""A tournament's table. Its seats are given, and nothing that its players do can hang or void it."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from bot.game.match import Length
from bot.game.rules import MIN_SEATS
from bot.table import charging, seating, turns
from bot.table.fixture import Fixture
from bot.table.state import AWAY_AFTER, Deadline, Halt, Member, Moment, Player, Table

GRACE_SECONDS = 3 * 60


def call(table: Table, tournament: int, members: Sequence[Member], at: Moment, fixture: Fixture | None = None) -> Table:
    """Seat the players, the starter first, and wait for each to be ready. A league's are dealt at once."""
    players, invited = tuple(Player(*member) for member in members), tuple(member.id for member in members)
    table = replace(table, tournament=tournament, players=players, invited=invited, fixture=fixture)
    return charging.begin(seating.first_deal(table, at), at) if fixture else _wait(table, at)


def is_ready(table: Table) -> bool:
    return not table.hands and not table.paused and set(table.present) <= set(table.ready)


def begin(table: Table, at: Moment) -> Table:
    """Whoever hasn't come is away from the start, and may still take their seat. One player alone has a walkover."""
    if len(set(table.ready) & set(table.present)) < MIN_SEATS:
        return table.closed(Halt.DESERTED)
    players = tuple(p if seat in table.ready else replace(p, missed=AWAY_AFTER) for seat, p in enumerate(table.players))
    return seating.first_deal(replace(table, players=players), at)


def admit_only(table: Table, members: Collection[int], at: Moment) -> Table:
    """Anybody else has dropped out of the tournament, and so leaves the table."""
    for seat, player in enumerate(table.players):
        if player.member_id not in members and not player.left:
            table = seating.leave(table, seat, at)
    return replace(table, invited=tuple(member for member in members if table.find(member) is not None))


def call_time(table: Table, at: Moment) -> Table:
    """This hand is the last. But a league's match keeps its length, or whoever leads would gain by playing slowly."""
    table = charging.call_time(table, at)
    if table.fixture and len(table.players) - len(table.forfeits) >= MIN_SEATS:
        return table
    return replace(table, setup=replace(table.setup, length=Length(max(1, len(table.hands)))))


def desert(paused: Table, at: Moment) -> Table:
    """A tournament's table that nobody plays at closes soon, but a league's waits for the round's deadline."""
    if paused.fixture or paused.is_untimed:
        return paused.without_deadlines(Deadline.PAUSE)
    return paused.with_deadline(Deadline.PAUSE, at.now + GRACE_SECONDS) if paused.tournament else paused


def hold(table: Table, why: Halt) -> Table:
    """Stop the clocks until `release`. The tournament's own pause never hides trouble with the thread."""
    if table.ended or table.paused is Halt.NO_THREAD or (table.paused is Halt.NO_ACCESS and why is Halt.TOURNAMENT):
        return table
    return replace(turns.stop_clock(table), paused=why).without_deadlines(Deadline.PAUSE)


def release(table: Table, why: Halt, at: Moment) -> Table:
    if table.paused is not why:
        return table
    table = replace(table, paused=None)
    return turns.start_clock(table, at) if table.hands else _wait(table, at)


def set_untimed(table: Table, is_untimed: bool, at: Moment) -> Table:
    """Stop its clocks without stopping play, or start them afresh."""
    if table.is_untimed == is_untimed or table.ended:
        return table
    table = replace(table, is_untimed=is_untimed)
    if table.paused:
        return desert(table, at) if table.paused is Halt.DESERTED else table
    return turns.start_clock(table, at) if table.hands else _wait(table, at)


def move(table: Table, thread_id: int, at: Moment) -> Table:
    return release(replace(table, channel_id=thread_id), Halt.NO_THREAD, at)


def _wait(table: Table, at: Moment) -> Table:
    if table.is_untimed:
        return table.without_deadlines(Deadline.LOBBY)
    return table.with_deadline(Deadline.LOBBY, at.now + GRACE_SECONDS)
