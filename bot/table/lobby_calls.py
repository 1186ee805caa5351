"""Calling people to a table: the invited, whoever has waited for company, a new host, and latecomers."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.table import lobby
from bot.table.latecomers import waiting
from bot.table.state import Call, Deadline, Occasion, Table

# Only the latest of these is shown.
_TO_HOST = (Occasion.COMPANY, Occasion.DECLINED, Occasion.HOST)
OCCASIONS = (*_TO_HOST, Occasion.INVITATION, Occasion.SUMMONS, Occasion.LATECOMER, Occasion.SEATED)

# Whoever is named in these asked for it, or was asked by a person, so a slow table doesn't hold them for the morning.
_AT_ONCE = (Occasion.INVITATION, Occasion.LATECOMER)


def make(old: Table, new: Table, actor: int | None) -> Table:
    """Add the calls that a change gives rise to, and take down those that it ends."""
    for occasion, members in list(_news(old, new, actor)):
        new = _calling(new, occasion, members, is_held=new.setup.is_slow and occasion not in _AT_ONCE)
    if not new.calls:
        return new
    calls = (_standing(call, new) if call.occasion in OCCASIONS else call for call in new.calls)
    return replace(new, calls=tuple(filter(None, calls)))


def for_thread(table: Table) -> Table:
    """A lobby that moves posts its calls anew, and only the invited need theirs again."""
    return replace(table, calls=tuple(call for call in table.calls if call.occasion is Occasion.INVITATION))


def _calling(table: Table, occasion: Occasion, members: Sequence[int], is_held: bool = False) -> Table:
    call = Call(table.calls_made + 1, occasion, (), is_held, tuple(members))
    return replace(table, calls=(*table.calls, call), calls_made=call.number)


def _news(old: Table, new: Table, actor: int | None) -> Iterator[tuple[Occasion, Sequence[int]]]:
    """Each occasion with the members whom it is for."""
    for member_id in waiting(new):
        if member_id not in waiting(old):
            yield Occasion.LATECOMER, [member_id]
    for takeover in new.takeovers[len(old.takeovers) :]:
        yield Occasion.SEATED, [new.players[takeover.seat].member_id or 0]
    if not lobby.is_gathering(new):
        return
    if new.lobby.kept and not any(call.occasion is Occasion.INVITATION for call in new.calls):
        yield Occasion.INVITATION, new.lobby.kept
    host = lobby.host(new)
    if host is not None and host != actor and (occasion := _hosts_news(old, new)):
        yield occasion, [host]


def _hosts_news(old: Table, new: Table) -> Occasion | None:
    if not lobby.people(old):
        return None
    # Only somebody's first coming is news, or Join and Leave would be a way to pester.
    came = [member_id for member_id in new.lobby.came if member_id not in old.lobby.came]
    if came and (len(lobby.people(old)) == 1 or (old.lobby.kept and not new.lobby.kept)):
        return Occasion.COMPANY
    if len(new.lobby.declined) > len(old.lobby.declined):
        return Occasion.DECLINED
    return Occasion.HOST if new.lobby.is_locked and lobby.host(new) != lobby.host(old) else None


def _standing(call: Call, table: Table) -> Call | None:
    """What is left of it. One that is no longer so is taken down, or never sent."""
    if call.occasion is Occasion.LATECOMER and table.ended:
        return call._replace(members=())  # it stays, to say that no seat came of it
    match call.occasion:
        case Occasion.INVITATION:
            call = call._replace(members=table.lobby.kept)
            stands = True
        case Occasion.SUMMONS:
            stands = lobby.wants_players(table)
        case Occasion.LATECOMER:
            stands = set(call.members) <= set(waiting(table))
        case Occasion.SEATED:
            seats = [takeover.seat for takeover in table.takeovers if takeover.hand == len(table.hands)]
            stands = not table.ended and any(table.playing(m) == seat for seat in seats for m in call.members)
        case _:
            is_latest = call == [other for other in table.calls if other.occasion in _TO_HOST][-1]
            stands = is_latest and call.members == (lobby.host(table),) and _is_still_news(call.occasion, table)
    return call if stands and call.members else None


def _is_still_news(occasion: Occasion, table: Table) -> bool:
    facts = {
        Occasion.COMPANY: len(lobby.people(table)) > 1,
        Occasion.DECLINED: bool(table.lobby.declined),
        Occasion.HOST: table.lobby.is_locked,
    }
    return lobby.is_gathering(table) and facts[occasion]


def summon(table: Table, members: Sequence[int]) -> Table:
    """Ping those who asked to hear of a game."""
    table = table.without_deadlines(Deadline.SUMMONS)
    return _calling(table, Occasion.SUMMONS, members) if members and lobby.wants_players(table) else table
