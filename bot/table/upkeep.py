"""What a table does by itself: after any change, and when a deadline comes."""

from bot.table import charging, hosted, lobby, meeting, pairs, turns, votes
from bot.table.night import is_night
from bot.table.state import Deadline, Failing, Halt, Moment, Motion, Table


def settle(table: Table, at: Moment) -> Table:
    """Draw the consequences of a change, whatever it was."""
    return charging.follow(_settle(table, at), at.now)


def _settle(table: Table, at: Moment) -> Table:
    if table.ended:
        return table
    if table.hand is not None and table.match.is_over:
        return table.closed(Halt.FINISHED)
    if all(player.left or player.level for player in table.players):
        return table.closed(Halt.DESERTED)
    if table.tournament and hosted.is_ready(table):
        return hosted.begin(table, at)
    table = votes.count(lobby.watch_host(table, at), at)
    if table.hand is None or table.paused or table.ended:
        return table
    if table.fixture and not table.present and not table.setup.is_slow:
        table = meeting.desert(table, at)
    table = meeting.heed_deadline(meeting.heed_interruption(table, at), at)
    if table.is_played_out:
        table = turns.deal(table, at) if table.dealt_hand().ended else table
        return table if table.offers is None else pairs.finish(table, at)
    if not table.present:
        return hosted.desert(votes.carry_out(table, Motion.PAUSE, Halt.DESERTED, at), at)
    if set(table.present) <= set(table.ready) and not pairs.answered(table):
        table = turns.deal(table, at) if table.dealt_hand().ended else pairs.finish(table, at)
    return table if table.offers is None else pairs.let_computers_trade(table, at)


def meet_deadline(table: Table, at: Moment) -> Table:
    """Act on the earliest deadline, if it has come."""
    kind = min(table.deadlines, key=table.deadlines.__getitem__, default=None)
    if kind is None or table.deadlines[kind] > at.now:
        return table
    is_waited_for = kind is Deadline.PAIRS or (kind is Deadline.TURN and table.mover in table.present)
    if table.setup.is_slow and is_waited_for and not table.is_played_out:
        # Downtime, or a change of time zone, may have pushed it into the night.
        owed = charging.time_owed(table, at.now)
        if owed or is_night(at.now, table.zone):
            return table.with_time(kind, at.now, owed)
    match kind:
        case Deadline.TURN:
            # A computer's turn is played by whoever can wait for its thinking.
            return table if turns.computer_due(table, at.now) else turns.time_out(table, at)
        case Deadline.SUMMONS:
            return table  # it takes somebody who can ask who is to be pinged
        case Deadline.HOST:
            return lobby.pass_role(table)
        case Deadline.EXTRA | Deadline.LOOK | Deadline.HELD | Deadline.MORNING:
            return table.without_deadlines(kind)
        case Deadline.PING:
            return turns.ping(table)
        case Deadline.PAIRS:
            return pairs.time_out(table, at)
        case Deadline.DEAL:
            return turns.deal(table, at)
        case Deadline.VOTE | Deadline.PROPOSAL:
            return table.without_vote(Failing.LAPSED)
        case Deadline.REMINDER:
            return charging.remind(table, at.now)
        case Deadline.LAST_DAY:
            return charging.warn_of_end(table, at.now)
        case Deadline.SOON:
            return meeting.remind(table, at.now)
        case Deadline.LIVE:
            return meeting.keep(table, at)
        case Deadline.LOBBY if table.tournament:
            return hosted.begin(table, at)
        case Deadline.LOBBY | Deadline.PAUSE:
            return table.closed(Halt.DESERTED)


def lose_access(table: Table, at: Moment) -> Table:
    """Stop the clocks of a table that can't be shown."""
    if table.tournament:
        return hosted.hold(table, Halt.NO_ACCESS)
    if table.hand is None or table.paused or table.ended:
        return table
    return votes.carry_out(table, Motion.PAUSE, Halt.NO_ACCESS, at)


def regain_access(table: Table, at: Moment) -> Table:
    if table.tournament:
        return hosted.release(table, Halt.NO_ACCESS, at)
    return votes.carry_out(table, Motion.RESUME, Halt.NO_ACCESS, at) if table.paused is Halt.NO_ACCESS else table


def lose_channel(table: Table, channel_id: int) -> Table:
    if table.channel_id != channel_id:
        return table  # it has a new thread already
    if table.tournament:
        return hosted.hold(table, Halt.NO_THREAD)
    return table if table.ended else table.closed(Halt.NO_ACCESS)
