"""The public messages that a table should have."""

from enum import StrEnum, auto

from bot.table.sight import deadline
from bot.table.state import Halt, Table


class Kind(StrEnum):
    BOARD = auto()  # the lobby, and then the table of each hand
    SHEET = auto()
    RESULT = auto()
    PING = auto()
    VOTE = auto()


Post = tuple[Kind, int]


def board(table: Table) -> Post:
    return Kind.BOARD, max(1, len(table.hands))


def posts(table: Table) -> dict[Post, object]:
    """Each post, with a mark that changes when it should be redrawn. No mark depends on a draft or a hidden tile."""
    turn = table.hand and (table.hand.turn, table.hand.ended)
    halts = table.paused, table.ended
    wanted: dict[Post, object] = {}
    for number, dealt in enumerate(table.hands, 1):
        if dealt.sheet is not None:
            is_latest = number == len(table.hands)
            wanted[Kind.SHEET, number] = is_latest and (table.ready, table.present, deadline(table), halts)
    wanted[board(table)] = table.setup, table.players, turn, deadline(table), halts
    if table.hands and table.ended in (Halt.FINISHED, Halt.VOTE, Halt.MODERATOR):
        wanted[Kind.RESULT, 0] = None
    if table.vote is not None:
        wanted[Kind.VOTE, table.vote.number] = table.vote, table.present
    if table.pinged and table.hand is not None:
        # An edit notifies nobody, so each turn's ping is a post of its own.
        wanted[Kind.PING, len(table.hands) * 1000 + table.hand.turn] = None
    return wanted
