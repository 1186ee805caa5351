"""Taking over from a computer in a match that has begun, from its next hand."""

from dataclasses import replace

from bot.declines import Declined, Why
from bot.table import lobby
from bot.table.lobby import LobbyWhy
from bot.table.state import Member, Player, Table, Takeover


def waiting(table: Table) -> list[int]:
    return [member.id for member in table.lobby.latecomers]


def has_seat_for(table: Table, member_id: int) -> bool:
    try:
        _check_seat(table, member_id)
    except Declined:
        return False
    return table.find(member_id) is None


def queue(table: Table, member: Member) -> Table:
    if member.id in waiting(table):
        return table
    _check_seat(table, member.id)
    return table.with_lobby(latecomers=(*table.lobby.latecomers, member))


def withdraw(table: Table, member_id: int) -> Table:
    if member_id not in waiting(table):
        raise Declined(LobbyWhy.NOT_WAITING)
    return table.with_lobby(latecomers=tuple(member for member in table.lobby.latecomers if member.id != member_id))


def turn_away(table: Table, member_id: int) -> Table:
    return withdraw(table, member_id).with_lobby(turned_away=(*table.lobby.turned_away, member_id))


def seat_all(table: Table) -> Table:
    """Just before a deal. Each takes the seat's total with it."""
    seats = [seat for seat, player in enumerate(table.players) if player.level]
    for seat, member in zip(seats, table.lobby.latecomers, strict=False):
        takeover = Takeover(seat, len(table.hands) + 1, table.players[seat])
        table = replace(table, takeovers=(*table.takeovers, takeover)).with_player(seat, Player(*member))
        table = table.logged(seat, "player", "join")
    return table.with_lobby(latecomers=())


def _check_seat(table: Table, member_id: int) -> None:
    if not table.hands or table.ended or table.paused or len(table.levels) <= len(waiting(table)):
        raise Declined(Why.STARTED)
    lobby.check_admits(table, member_id)
    if member_id in table.lobby.turned_away:
        raise Declined(LobbyWhy.TURNED_AWAY)
    if table.setup.length.target is None and len(table.hands) >= table.setup.length.hands:
        raise Declined(LobbyWhy.LAST_HAND)
