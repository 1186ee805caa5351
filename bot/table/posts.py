"""The public messages that a table should have."""

from enum import StrEnum, auto

from bot.table import lobby, lobby_calls
from bot.table.sight import deadline
from bot.table.state import Call, Halt, Table


class Kind(StrEnum):
    BOARD = auto()  # the table's own message: the lobby, and then each hand. The name is stored
    SHEET = auto()
    RESULT = auto()
    PING = auto()
    VOTE = auto()
    NOTICE = auto()
    CALL = auto()


Post = tuple[Kind, int]

_END_SHOWN_WITHIN = 15 * 60  # so that a restart doesn't repost every table of a league


def table_post(table: Table) -> Post:
    return Kind.BOARD, max(1, len(table.hands))


def posts(table: Table) -> dict[Post, object]:
    """Each post, with a mark that changes when it should be redrawn. No mark depends on a draft or a hidden tile."""
    turn = table.hand and (table.hand.turn, table.hand.ended, table.hands[-1].salt, table.offers is None)
    halts = table.paused, table.ended
    wanted: dict[Post, object] = {}
    for number, dealt in enumerate(table.hands, 1):
        if dealt.sheet is not None:
            is_latest = number == len(table.hands)
            wanted[Kind.SHEET, number] = is_latest and (table.ready, table.present, deadline(table), halts)
    awaited = (table.ready, table.invited, table.lobby) if table.hand is None else None
    fixture = table.fixture and (table.fixture.ends_at // _END_SHOWN_WITHIN, table.fixture.live_at, table.is_played_out)
    clocks = deadline(table), fixture
    wanted[table_post(table)] = table.setup, table.locale, table.players, awaited, turn, clocks, halts
    if table.notice is not None and not table.match.sheets:
        wanted[Kind.NOTICE, table.notice.number] = None
    if table.hands and table.ended in (Halt.FINISHED, Halt.VOTE, Halt.MODERATOR, Halt.TOURNAMENT):
        wanted[Kind.RESULT, 0] = None
    if table.vote is not None:
        wanted[Kind.VOTE, table.vote.number] = table.vote, table.present
    elif table.lost_vote is not None:
        wanted[Kind.VOTE, table.lost_vote.vote.number] = None
    for call in table.calls:
        if not call.is_held:
            wanted[Kind.CALL, call.number] = _call_mark(table, call)
    if (ping := ping_post(table)) and not table.is_ping_held:
        wanted[ping] = None
    return wanted


def _call_mark(table: Table, call: Call) -> object:
    """A call to a lobby tells its terms."""
    if call.occasion not in lobby_calls.OCCASIONS:
        return None
    return call.members, lobby.is_gathering(table) and (table.setup, table.locale, table.players, table.lobby)


def ping_post(table: Table) -> Post | None:
    """An edit notifies nobody, so each turn's ping is a post of its own."""
    return (Kind.PING, table.step) if table.pinged and table.hand else None
