"""Who sits at a table: the lobby, and coming and going during a match."""

from collections.abc import Sequence
from dataclasses import replace

from bot.advice.computers.levels import Level
from bot.declines import Declined, Why
from bot.game.moves import Redeal
from bot.game.referee import is_legal
from bot.game.rules import MAX_SEATS, MIN_SEATS
from bot.game.tiles import pairs_in
from bot.table import latecomers, lobby
from bot.table.labels import label
from bot.table.setup import Setup
from bot.table.state import Deadline, Halt, Lobby, Member, Moment, Motion, Notice, Player, Table
from bot.table.turns import deal, ready, start_clock
from bot.table.votes import propose

LOBBY_SECONDS = 15 * 60
SLOW_LOBBY_SECONDS = 8 * 60 * 60
COMPUTER_NAMES = ("Robo", "Cip", "Bit")


def join(table: Table, member: Member, at: Moment) -> Table:
    """Take a free seat in the lobby. In a match, take one's own seat back, or wait for a computer's."""
    table.check_open()
    table.check_not_removed(member.id)
    seat = table.find(member.id)
    if table.tournament and (seat is None or member.id not in table.invited):
        raise Declined(Why.WATCHING if seat is None else Why.DROPPED_OUT)
    if table.tournament and seat is not None and not table.hands:
        table = table.with_player(seat, replace(table.players[seat], left=False))
        return replace(table, ready=tuple(sorted({*table.ready, seat})))
    if seat is not None and not table.players[seat].left and table.tournament:
        return table  # Ready, pressed just after the deal
    if seat is not None and not table.players[seat].left:
        raise Declined(Why.SEATED)
    if seat is not None:
        return _rejoin(table, seat, at)
    if table.hands:
        return latecomers.queue(table, member)
    table = lobby.admit(table, member.id)
    people, seats = [player for player in table.players if not player.level], table.setup.rules.max_seats
    # At a full table a computer gives up its seat.
    table = keep_open(replace(table, players=(*people, Player(*member), *table.players[len(people) :])[:seats]), at)
    is_complete = table.invited and all(table.find(invited) is not None for invited in table.invited)
    return start(table, at) if is_complete and len(table.players) >= MIN_SEATS else table


def set_up(table: Table, member: Member, setup: Setup, levels: Sequence[Level], at: Moment) -> Table:
    check_lobby(table)
    lobby.check_may_decide(table, member.id)
    changer = table.players[table.seat_of(member.id)]
    people = [player for player in table.players if not player.level]
    check_seats(setup, len(people) + max(len(levels), len(table.lobby.kept)))
    if member.id != lobby.host(table) and (setup, tuple(levels)) != (table.setup, table.levels):
        # Nor does a rematch start by itself on a guest's terms.
        table = replace(lobby.give_time_to_look(table, at), invited=())
    if setup != table.setup and (len(people) > 1 or table.notice):
        last = table.notice or Notice(0, "", table.setup)
        table = replace(table, notice=Notice(last.number + 1, label(member.name, changer.namesake), last.before))
    return keep_open(replace(table, setup=setup, players=(*people, *computers(levels))), at)


def check_seats(setup: Setup, count: int) -> None:
    if count > MAX_SEATS:
        raise Declined(Why.FULL, count=MAX_SEATS)
    if count > setup.rules.max_seats:
        raise Declined(Why.ONE_DECK, count=count)


def move(table: Table, thread_id: int) -> Table:
    """Close a lobby whose players go on in a thread."""
    check_lobby(table)
    return replace(table, moved_to=thread_id, notice=None).closed(Halt.MOVED)


def check_may_replace(table: Table, member_id: int) -> None:
    """A deserted match gives way to a new table, but a player who is losing it can't be rid of it that way."""
    seat = table.find(member_id)
    if seat is not None and table.is_ranked and table.match.places[seat] > 1:
        raise Declined(Why.CHANNEL_TAKEN)


def computers(levels: Sequence[Level]) -> tuple[Player, ...]:
    return tuple(Player(None, name, level) for name, level in zip(COMPUTER_NAMES, levels, strict=False))


def leave(table: Table, seat: int, at: Moment) -> Table:
    table.check_open()
    if not table.hands and table.tournament:
        return table.with_player(seat, replace(table.players[seat], left=True))
    if not table.hands:
        # The notice may be theirs, and without a seat nothing would lead to the name.
        notice = table.notice and table.notice._replace(name="")
        return replace(table, players=table.players[:seat] + table.players[seat + 1 :], notice=notice)
    left = table.logged(seat, "player", "leave").with_player(seat, replace(table.players[seat], left=True))
    if seat != table.mover or not table.players[seat].is_present:
        return left
    due = table.deadlines[Deadline.TURN]
    left = replace(left, pinged=False).without_deadlines(Deadline.PING).with_deadline(Deadline.HELD, due)
    return left.with_deadline(Deadline.TURN, min(due, at.now + at.auto_move_seconds))


def remove(table: Table, member_id: int, at: Moment) -> Table:
    """Put a member out for good. A rematch no longer waits for them."""
    table.check_open()
    if (seat := table.playing(member_id)) is not None:
        table = leave(table, seat, at)
    invited = () if member_id in table.invited and not table.tournament else table.invited
    return replace(lobby.unexpect(table, member_id), invited=invited, removed=(*table.removed, member_id))


def _rejoin(table: Table, seat: int, at: Moment) -> Table:
    """A turn that they walked out of goes on with the time that it had, or leaving would hold it for ever."""
    player = table.players[seat]
    player = replace(player, left=False, missed=0 if player.is_away else player.missed)
    table = table.logged(seat, "player", "join")
    if seat != table.mover or Deadline.HELD not in table.deadlines:
        return _change_presence(table, seat, player, at)
    table = table.with_player(seat, player).with_deadline(Deadline.TURN, table.deadlines[Deadline.HELD])
    return table.without_deadlines(Deadline.HELD)


def attend(table: Table, member: Member, at: Moment) -> Table:
    """Note that a member has pressed something: they need no ping, and an away seat is theirs again."""
    seat = table.find(member.id)
    if seat is None or table.ended or table.players[seat].left:
        return table
    table, player = lobby.attend(table, member.id), replace(table.players[seat], name=member.name)
    if player.is_away:
        table = _change_presence(table, seat, replace(player, missed=0), at)
    else:
        table = table.with_player(seat, player)
    return table.without_deadlines(Deadline.PING) if seat == table.mover else table


def start(table: Table, at: Moment) -> Table:
    check_lobby(table)
    if len(table.players) < MIN_SEATS:
        raise Declined(Why.TOO_FEW)
    table = replace(table, invited=(), lobby=Lobby(table.lobby.is_locked, table.lobby.welcome))
    return first_deal(table.without_deadlines(Deadline.HOST, Deadline.LOOK, Deadline.SUMMONS), at)


def first_deal(table: Table, at: Moment) -> Table:
    table = replace(table, edits=(0,) * len(table.players))
    for seat in range(len(table.players)):
        table = table.logged(seat, "player", "join")
    return deal(table, at)


def go_on(table: Table, seat: int, at: Moment, passes_pairs: bool = False) -> Table:
    """What Start means at each stage. It may be meant for a deal that has just been made, so it gives up no pair."""
    if table.hand is None:
        check_lobby(table)
        lobby.check_may_start(table, table.players[seat].member_id or 0, at.now)
        return start(table, at)
    if table.paused:
        return propose(table, seat, Motion.RESUME, at)
    if table.offers is not None and not passes_pairs and seat not in table.ready:
        if table.setup.rules.has_swaps and pairs_in(table.hand.racks[seat]):
            raise Declined(Why.PAIRS_UNSEEN)
        if is_legal(table.hand, seat, Redeal()):
            return table
    return ready(table, seat) if table.hand.ended or table.offers is not None else table


def _change_presence(table: Table, seat: int, player: Player, at: Moment) -> Table:
    table = table.with_player(seat, player)
    return start_clock(table, at) if seat == table.mover else table


def check_lobby(table: Table) -> None:
    table.check_open()
    if table.tournament:
        raise Declined(Why.TOURNAMENT_TABLE)
    if table.hands:
        raise Declined(Why.STARTED)


def keep_open(table: Table, at: Moment) -> Table:
    return table.with_time(Deadline.LOBBY, at.now, SLOW_LOBBY_SECONDS if table.setup.is_slow else LOBBY_SECONDS)
