"""Pings at a slow table, where nobody is watching: whoever must know of a change is called once, and not at night."""

from collections.abc import Iterator
from dataclasses import replace

from bot.table import lobby_calls
from bot.table.night import after_waking, is_night
from bot.table.pairs import answered
from bot.table.posts import ping_post
from bot.table.state import Call, Deadline, Halt, Occasion, Table
from bot.table.votes import voters


def make_calls(old: Table, new: Table, now: int, actor: int | None = None) -> Table:
    """`actor` is the member who made the change, and needs no telling."""
    new = lobby_calls.make(old, new, actor)
    if not new.setup.is_slow and not new.calls:
        return new
    night, knows = new.setup.is_slow and is_night(now, new.zone), None if actor is None else new.find(actor)
    new = replace(new, calls=tuple(call for call in new.calls if _stands(call, old, new)))
    for occasion, seats in _news(old, new) if new.setup.is_slow else ():
        called = [seat for seat in seats if seat != knows and not new.players[seat].level]
        if called or occasion is Occasion.REMATCH:
            new = new.calling(occasion, called)
    calls = [
        call._replace(
            seats=tuple(seat for seat in call.seats if seat != knows or call.number <= old.calls_made),
            # Whoever agrees to play at night wants to be reminded at night.
            is_held=call.is_held and night and call.occasion is not Occasion.SOON,
        )
        for call in new.calls
    ]
    holds_ping = night and ping_post(new) is not None and (new.is_ping_held or ping_post(new) != ping_post(old))
    new = replace(new, calls=tuple(calls), is_ping_held=holds_ping)
    if holds_ping or any(call.is_held for call in calls):
        return new.with_deadline(Deadline.MORNING, after_waking(now, 0, new.zone))
    return new.without_deadlines(Deadline.MORNING)


def awaited(table: Table) -> list[int]:
    """The members whom a rematch is waiting for."""
    return [] if table.hands or table.tournament else [m for m in table.invited if table.find(m) is None]


def _news(old: Table, new: Table) -> Iterator[tuple[Occasion, list[int]]]:
    staying = list(new.staying)
    if new.ended:
        if not old.ended and new.ended not in (Halt.MOVED, Halt.NO_ACCESS):
            yield Occasion.END, staying
        return
    if new.paused and not old.paused:
        # A tournament tells of its own pauses, and without access nothing can be posted.
        if new.paused in (Halt.VOTE, Halt.MODERATOR, Halt.DESERTED):
            yield Occasion.PAUSE, staying
        return
    if awaited(new) and not awaited(old):
        yield Occasion.REMATCH, []
    if new.vote and new.votes_held != old.votes_held:
        yield Occasion.VOTE, [seat for seat in voters(new) if seat not in new.vote.ayes]
    if new.lost_vote and new.lost_vote != old.lost_vote:
        yield Occasion.LOST_VOTE, [seat for seat in new.lost_vote.vote.ayes if seat in staying]
    for seat in staying if old.hands else ():
        if new.players[seat].is_away and not old.players[seat].is_away:
            yield Occasion.AWAY, [seat]
        if seat in answered(new) and seat not in answered(old):
            yield Occasion.ANSWER, [seat]


def _stands(call: Call, old: Table, new: Table) -> bool:
    """Whether it is still so. If not, it is taken down, or never sent."""
    if call.occasion in lobby_calls.OCCASIONS:
        return True
    if new.ended:
        return call.occasion is Occasion.END
    match call.occasion:
        case Occasion.VOTE:
            return new.vote is not None and new.votes_held == old.votes_held
        case Occasion.LOST_VOTE:
            return new.lost_vote is not None and new.lost_vote == old.lost_vote
        case Occasion.ANSWER:
            return call.seats[0] in answered(new)
        case Occasion.AWAY:
            player = new.players[call.seats[0]]
            return player.is_away and not player.left
        case Occasion.PAUSE:
            return new.paused is not None
        case Occasion.REMATCH:
            return bool(awaited(new))
    return True  # a league's table takes its own down
