"""Pausing, resuming and ending a match, by vote or by a moderator; and a league table's votes on its pace."""

from dataclasses import replace

from bot.declines import Declined, Why
from bot.table import meeting
from bot.table.state import Deadline, Failing, Halt, Moment, Motion, Table, Vote
from bot.table.turns import start_clock, stop_clock

VOTE_SECONDS = 3 * 60
DAY = 24 * 60 * 60
AGREED_PAUSE_SECONDS = 7 * DAY


def propose(table: Table, seat: int, motion: Motion, at: Moment, time: int | None = None) -> Table:
    """`time` is when to play live, unless that is now."""
    if motion.sets_pace:
        meeting.check(table, motion, time)
    else:
        _check_own_affair(table, motion)
        _check_motion(table, motion)
    # Any player may resume, or one who has walked off could keep the others waiting.
    if motion is Motion.RESUME and table.paused is not Halt.MODERATOR:
        return carry_out(table, motion, Halt.VOTE, at)
    if table.vote and (table.vote.motion, table.vote.time) == (motion, time):
        return cast(table, seat, table.vote.number, aye=True)
    check_no_vote(table)
    number = table.votes_held + 1
    table = replace(table, vote=Vote(number, motion, seat, (seat,), time=time), votes_held=number, lost_vote=None)
    if motion is Motion.LIVE:
        return table.with_deadline(Deadline.PROPOSAL, time or at.now + meeting.NOW_SECONDS)
    return table.with_time(Deadline.VOTE, at.now, table.setup.clock if table.setup.is_slow else VOTE_SECONDS)


def check_no_vote(table: Table) -> None:
    if table.vote:
        raise Declined(Why.OTHER_VOTE)


def cast(table: Table, seat: int, number: int, aye: bool) -> Table:
    vote = table.vote
    if vote is None or vote.number != number:
        raise Declined(Why.VOTE_OVER)
    if seat in (vote.ayes if aye else vote.noes):
        return table
    ayes, noes = (tuple(other for other in side if other != seat) for side in (vote.ayes, vote.noes))
    vote = replace(vote, ayes=(*ayes, seat), noes=noes) if aye else replace(vote, ayes=ayes, noes=(*noes, seat))
    return replace(table, vote=vote)


def voters(table: Table) -> tuple[int, ...]:
    """The players who are there. To void a ranked match, those who are away count too."""
    if table.is_ranked and table.vote is not None and table.vote.motion is Motion.END:
        return table.staying
    return table.present


def in_favour(table: Table) -> int:
    return len(set(voters(table)).intersection(table.vote.ayes)) if table.vote else 0


def majority(table: Table) -> int:
    if table.vote and table.vote.motion.sets_pace:
        return max(1, len(voters(table)))
    return len(voters(table)) // 2 + 1


def count(table: Table, at: Moment) -> Table:
    """Close the vote if it is decided."""
    if table.vote is None:
        return table
    vote = table.vote
    if table.players[vote.asker].left:
        return table.without_vote(Failing.ASKER_LEFT)
    if in_favour(table) >= majority(table):
        if vote.motion.sets_pace:
            return meeting.agree(table.without_vote(), vote.motion, vote.time, at)
        return carry_out(table, vote.motion, Halt.VOTE, at)
    if not vote.ayes:
        return table.without_vote(Failing.WITHDRAWN)
    if len(set(voters(table)).difference(vote.noes)) < majority(table):
        return table.without_vote(Failing.REFUSED if vote.noes else Failing.LAPSED)
    return table


def carry_out(table: Table, motion: Motion, by: Halt, at: Moment) -> Table:
    if by is Halt.MODERATOR:
        _check_own_affair(table, motion)
    if table.vote is not None and table.vote.motion is motion:
        table = table.without_vote()
    if motion is Motion.END:
        table.check_open()
        return table.closed(Halt.FINISHED if by is Halt.VOTE and table.claimant is not None else by)
    _check_motion(table, motion)
    table = table.without_vote(Failing.RESUMED if motion is Motion.RESUME else Failing.PAUSED)
    if motion is Motion.RESUME and not table.present and by is Halt.MODERATOR:
        raise Declined(Why.NOBODY_THERE)
    if motion is Motion.RESUME:
        return start_clock(replace(table, paused=None).without_deadlines(Deadline.PAUSE), at)
    seconds = DAY if by is Halt.DESERTED else AGREED_PAUSE_SECONDS
    return replace(stop_clock(table), paused=by).with_deadline(Deadline.PAUSE, at.now + seconds)


def _check_own_affair(table: Table, motion: Motion) -> None:
    """Only a tournament pauses or ends its tables, and only the players set a league table's pace."""
    if motion.sets_pace:
        raise Declined(Why.UNKNOWN_CONTROL)
    if table.tournament and (motion is not Motion.RESUME or table.paused not in (None, Halt.DESERTED)):
        raise Declined(Why.TOURNAMENT_TABLE)


def _check_motion(table: Table, motion: Motion) -> None:
    table.check_open()
    table.dealt_hand()
    if motion is Motion.PAUSE and table.paused:
        raise Declined(Why.PAUSED)
    if motion is Motion.RESUME and not table.paused:
        raise Declined(Why.NOT_PAUSED)
