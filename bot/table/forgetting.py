"""Taking a member out of a table that is still open. The others play on."""

from dataclasses import replace

from bot.table import lobby, seating
from bot.table.arrangement import Arrangement
from bot.table.state import Moment, Table


def withdraw(table: Table, member_id: int, at: Moment) -> Table:
    """As if they had left. A rematch no longer waits for them."""
    if table.ended:
        return table
    table = lobby.unexpect(table, member_id)
    if member_id in table.invited:
        others = tuple(other for other in table.invited if other != member_id)
        table = replace(table, invited=others if table.tournament else ())
    seat = table.find(member_id)
    return table if seat is None or table.players[seat].left else seating.leave(table, seat, at)


def forget(table: Table, member_id: int, stand_in: int) -> Table:
    """Give the seat that they have left to a stand-in, for whom nobody can take it back."""
    table = replace(table, removed=tuple(other for other in table.removed if other != member_id))
    seat = table.find(member_id)
    if seat is None or table.ended or not table.players[seat].left:
        return table
    table = table.with_player(seat, replace(table.players[seat], member_id=stand_in, name=""))
    table = table.with_arrangement(seat, Arrangement())
    return replace(table, notice=table.notice and table.notice._replace(name=""))
