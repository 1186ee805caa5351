"""Whose table it is: its host, whom it admits, and who may change it or start it."""

from collections.abc import Iterable
from dataclasses import replace
from enum import Enum, unique

from bot.declines import N_, Declined, Why
from bot.table.state import Deadline, Moment, Table

HOST_SECONDS = 5 * 60  # without a click, while others wait for them
SLOW_HOST_SECONDS = 2 * 60 * 60
LOOK_SECONDS = 60  # for the others to see what a guest has changed
SLOW_LOOK_SECONDS = 60 * 60
SUMMONS_SECONDS = 30  # for the host to set the table up, or lock it, before anybody is pinged to it

_LISTS = "welcome", "kept", "declined", "absent", "came", "turned_away"


@unique
class LobbyWhy(Enum):
    LOCKED = N_("This table is for invited players, unless its host opens it. `/remi new` offers one of your own.")
    SEATS_KEPT = N_("The free seats at this table are kept for invited players.")
    HOST_ONLY = N_("Only the host, {host}, can do that.")
    HOST_DECIDES = N_(
        "At a locked table only the host, {host}, changes the terms or starts."
        " If the host doesn't click, the role passes on {when}."
    )
    HOST_DECIDES_ALONE = N_("At a locked table only the host, {host}, changes the terms or starts.")
    ALONE = N_("Remi takes at least 2 players. Wait for a guest, open the table, or add a computer.")
    TERMS_UNSEEN = N_(
        "The terms have just changed, and the others need time to see them."
        " You can start {when}; the host, {host}, can start now."
    )
    NOT_AT_TABLE = N_("That player has no seat here any more.")
    NOT_INVITED = N_("No seat is being kept for you here, so there is nothing to decline.")
    HAS_ACCEPTED = N_("You have a seat at this table already. To give it up, use `/remi leave`.")
    INVITES_SELF = N_("You have a seat at your own table anyway. Invite somebody else.")
    INVITES_APP = N_("{member} is an app, and apps don't play. `/remi practice` deals against computers.")
    INVITEE_OUTSIDE = N_("{member} can't see this channel, so nobody was invited. Try one that you all can see.")
    INVITEE_UNKNOWN = N_("Discord didn't tell me who can see this channel, so nobody was invited. Please try again.")
    MANY_INVITATIONS = N_("You have reached your limit of invitations in an hour ({count}). Try again later.")
    GONE = N_("That lobby has closed, or is in a channel that you can't see. `/remi join` shows those that are open.")
    LAST_HAND = N_("This match is in its last hand, so it has no seat for you. `/remi new` offers a table of your own.")
    TURNED_AWAY = N_("The host has chosen to play on with the computer. You are welcome to watch.")
    NOT_WAITING = N_("Nobody is waiting for that seat any more.")


def people(table: Table) -> list[int]:
    """The members who have a seat, in the order in which they came."""
    return [player.member_id for player in table.players if player.member_id and not player.left]


def host(table: Table) -> int | None:
    """Whoever came first and is still there."""
    return next(iter(_attentive(table) or people(table)), None)


def is_gathering(table: Table) -> bool:
    """Whether it is a lobby that its players run."""
    return not (table.hands or table.ended or table.tournament)


def is_welcome(table: Table, member_id: int) -> bool:
    return member_id not in table.removed and (member_id in table.lobby.welcome or not table.lobby.is_locked)


def check_admits(table: Table, member_id: int) -> None:
    table.check_not_removed(member_id)
    if not is_welcome(table, member_id):
        raise Declined(LobbyWhy.LOCKED)


def admit(table: Table, member_id: int) -> Table:
    """Note that they have come, if they may and there is room. A computer is in nobody's way."""
    check_admits(table, member_id)
    seats, taken, lobby = table.setup.rules.max_seats, len(people(table)), table.lobby
    if taken >= seats:
        raise Declined(Why.FULL, count=seats)
    if member_id not in lobby.kept and taken + len(lobby.kept) >= seats:
        raise Declined(LobbyWhy.SEATS_KEPT)
    came = lobby.came if member_id in lobby.came else (*lobby.came, member_id)
    return table.with_lobby(kept=without(lobby.kept, member_id), declined=without(lobby.declined, member_id), came=came)


def wants_players(table: Table) -> bool:
    """Whether anybody at all could sit down. A rematch is waiting for its own."""
    has_room = len(people(table)) + len(table.lobby.kept) < table.setup.rules.max_seats
    return is_gathering(table) and has_room and not table.lobby.is_locked and not table.invited


def is_open_to(table: Table, member_id: int) -> bool:
    is_expected = is_gathering(table) and member_id in (*table.lobby.kept, *table.invited)
    return (is_expected or wants_players(table)) and member_id not in (*table.removed, *people(table))


def expects(table: Table, member_id: int) -> bool:
    """Whether they have no seat yet, but one is kept for them, if only a computer's."""
    return member_id in (*table.lobby.kept, *(member.id for member in table.lobby.latecomers))


def check_host(table: Table, member_id: int) -> None:
    if member_id != host(table):
        raise Declined(LobbyWhy.HOST_ONLY, host=f"<@{host(table)}>")


def check_may_decide(table: Table, member_id: int) -> None:
    table.seat_of(member_id)
    if table.lobby.is_locked and member_id != host(table):
        due = table.deadlines.get(Deadline.HOST)
        why = LobbyWhy.HOST_DECIDES if due else LobbyWhy.HOST_DECIDES_ALONE
        raise Declined(why, host=f"<@{host(table)}>", when=f"<t:{due}:R>")


def check_may_start(table: Table, member_id: int, now: int) -> None:
    check_may_decide(table, member_id)
    if table.lobby.is_locked and len(table.players) == 1:  # whom no friend could simply join
        raise Declined(LobbyWhy.ALONE)
    if member_id != host(table) and (due := table.deadlines.get(Deadline.LOOK, now)) > now:
        raise Declined(LobbyWhy.TERMS_UNSEEN, host=f"<@{host(table)}>", when=f"<t:{due}:R>")


def give_time_to_look(table: Table, at: Moment) -> Table:
    """Before a guest's change, since it is by the old clock that the others come and go."""
    timed = table.with_time(Deadline.LOOK, at.now, SLOW_LOOK_SECONDS if table.setup.is_slow else LOOK_SECONDS)
    return table if table.deadlines.get(Deadline.LOOK, 0) > timed.deadlines[Deadline.LOOK] else timed


def lock(table: Table) -> Table:
    """Those who sit or are expected can still come and go."""
    welcome = tuple(dict.fromkeys((*people(table), *table.lobby.kept, *table.invited)))
    return table.with_lobby(is_locked=True, welcome=welcome)


def unlock(table: Table, at: Moment) -> Table:
    return summon_soon(table.with_lobby(is_locked=False, absent=()), at) if table.lobby.is_locked else table


def summon_soon(table: Table, at: Moment) -> Table:
    return table.with_time(Deadline.SUMMONS, at.now, SUMMONS_SECONDS) if wants_players(table) else table


def decline(table: Table, member_id: int) -> Table:
    """They stay welcome, in case they change their mind."""
    table.check_open()
    if member_id in table.lobby.declined:
        return table
    if member_id not in table.lobby.kept:
        raise Declined(LobbyWhy.HAS_ACCEPTED if member_id in people(table) else LobbyWhy.NOT_INVITED)
    return table.with_lobby(kept=without(table.lobby.kept, member_id), declined=(*table.lobby.declined, member_id))


def attend(table: Table, member_id: int) -> Table:
    """A host who lost the role by silence has it back."""
    if member_id in table.lobby.absent:
        table = table.with_lobby(absent=without(table.lobby.absent, member_id))
    return table.without_deadlines(Deadline.HOST) if member_id == host(table) else table


def watch_host(table: Table, at: Moment) -> Table:
    """Only a locked lobby waits for its host, and only while somebody could take over."""
    if not (is_gathering(table) and table.lobby.is_locked and len(_attentive(table)) > 1):
        return table.without_deadlines(Deadline.HOST)
    if Deadline.HOST in table.deadlines:
        return table
    seconds = SLOW_HOST_SECONDS if table.setup.is_slow else HOST_SECONDS
    table = table.with_time(Deadline.HOST, at.now, seconds)
    # The lobby mustn't close just as the next host is called to it.
    longer = table.with_time(Deadline.LOBBY, at.now, 2 * seconds)
    return longer if longer.deadlines[Deadline.LOBBY] > table.deadlines.get(Deadline.LOBBY, 0) else table


def pass_role(table: Table) -> Table:
    return table.with_lobby(absent=(*table.lobby.absent, *_attentive(table)[:1])).without_deadlines(Deadline.HOST)


def unexpect(table: Table, member_id: int) -> Table:
    """Keep no seat for them, and no note of them."""
    lobby = table.lobby
    table = replace(table, calls=tuple(c._replace(members=without(c.members, member_id)) for c in table.calls))
    return table.with_lobby(
        **{name: without(getattr(lobby, name), member_id) for name in _LISTS},
        latecomers=tuple(member for member in lobby.latecomers if member.id != member_id),
    )


def without(members: Iterable[int], member_id: int) -> tuple[int, ...]:
    return tuple(other for other in members if other != member_id)


def _attentive(table: Table) -> list[int]:
    return [member_id for member_id in people(table) if member_id not in table.lobby.absent]
