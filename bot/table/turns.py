"""Hands at a table: the deal, the private draft, the turn clock, and the break before the next deal."""

from dataclasses import replace

from bot.advice.closed.players import closed_throw
from bot.advice.computers.levels import Level
from bot.advice.spare import spare_throw
from bot.declines import Declined, Why
from bot.game.choices import legal_throws
from bot.game.deal import shuffle
from bot.game.effects import apply
from bot.game.hand import Hand
from bot.game.moves import Close, Draw, Lay, Move, Moves, Redeal, Swap, Take, Throw
from bot.game.referee import play_all
from bot.game.refusals import Cause, Refused
from bot.game.scoring import score_sheet
from bot.table.fixture import FixtureWhy
from bot.table.latecomers import seat_all
from bot.table.state import Author, Deadline, Dealt, Halt, Moment, Table

EXTRA_SECONDS = 60
PING_SECONDS = 15
LATE_SECONDS = 20  # before its end, the mover is warned
BREAK_SECONDS = 45
PAIRS_SECONDS = 45
UNTIMED_SECONDS = 60 * 24 * 60 * 60  # longer than any wait, at whose end the clock starts afresh
STAND_IN = Level.NORMAL


def deal(table: Table, at: Moment) -> Table:
    # A tournament seats its players in the order of play.
    starter = table.match.next_starter if table.hands or table.tournament else at.chance.randrange(len(table.players))
    return _deal_after(seat_all(table), table.hands, starter, at)


def deal_again(table: Table, at: Moment) -> Table:
    return _deal_after(table, table.hands[:-1], table.dealt_hand().starter, at)


def _deal_after(table: Table, hands: tuple[Dealt, ...], starter: int, at: Moment) -> Table:
    rules = table.setup.rules
    dealt = Dealt(shuffle(rules, len(table.players), starter, at.chance), salt=at.chance.randbytes(16).hex())
    # A single deck has no pairs.
    offers = () if rules.pairs and rules.decks > 1 else None
    table = replace(table, hands=(*hands, dealt), hand=Hand.begin(rules, dealt.deal), ready=(), offers=offers)
    return start_clock(replace(table, no_swaps=(), arrangements={}), at)


def start_clock(table: Table, at: Moment) -> Table:
    """Give the turn, the pairs phase or the break between hands, its whole time."""
    table = replace(stop_clock(table), extended=False)
    hand = table.dealt_hand()
    if hand.ended:
        return table.with_deadline(Deadline.DEAL, at.now + BREAK_SECONDS)
    if not table.has_clock and table.mover in (None, *table.present):
        return table.with_deadline(Deadline.TURN if table.offers is None else Deadline.PAIRS, at.now + UNTIMED_SECONDS)
    if table.offers is not None:
        seconds = table.setup.clock if table.setup.is_slow else PAIRS_SECONDS
        return replace(table, pinged=table.setup.is_slow).with_time(Deadline.PAIRS, at.now, seconds)
    if not table.players[hand.mover].is_present or table.is_played_out:
        pause = at.solo_move_seconds if table.is_solo and table.players[hand.mover].level else None
        return table.with_deadline(Deadline.TURN, at.now + (at.auto_move_seconds if pause is None else pause))
    # Alone against computers they keep nobody waiting, so they are called only when their time is nearly up.
    patience = max(PING_SECONDS, table.setup.clock - LATE_SECONDS) if table.is_solo else PING_SECONDS
    table = table.with_deadline(Deadline.PING, at.now + patience).with_time(Deadline.TURN, at.now, table.setup.clock)
    return ping(table) if table.setup.is_slow else table


def stop_clock(table: Table) -> Table:
    running = Deadline.LOBBY, Deadline.TURN, Deadline.EXTRA, Deadline.PING, Deadline.PAIRS, Deadline.DEAL
    return replace(table, pinged=False).without_deadlines(*running, Deadline.HELD)


def check_running(table: Table) -> None:
    table.check_open()
    table.dealt_hand()
    if table.paused:
        is_held = table.tournament and table.paused is not Halt.DESERTED
        raise Declined(Why.TOURNAMENT_PAUSED if is_held else Why.PAUSED)
    if table.is_played_out:
        raise Declined(FixtureWhy.PLAYED_OUT)


def play(table: Table, seat: int, moves: Moves, at: Moment) -> Table:
    """Make moves, all or none. They stay a draft unless they draw or throw."""
    check_running(table)
    if table.offers is not None:
        raise Declined(Why.PAIRS_FIRST)
    if any(isinstance(move, Swap | Redeal) for move in moves):
        raise Refused(Cause.PAIRS_OVER)
    if isinstance(moves[0], Draw):
        # A refusal of what follows would tell the top of the stock, and leave it there.
        moves = moves[:1]
    play_all(table.drafted, seat, moves)
    if isinstance(moves[-1], Draw):
        return replace(_commit(table, "player", moves), pinged=False)
    if isinstance(moves[-1], Throw | Close):
        table = table.with_player(seat, replace(table.players[seat], missed=0))
        return _end_turn(_commit(_publish_draft(table), "player", moves), at)
    if not table.extended and not table.setup.is_slow and any(isinstance(move, Take | Lay) for move in moves):
        due = table.deadlines[Deadline.TURN]
        table = replace(table, extended=True).with_deadline(Deadline.EXTRA, due)
        table = table.with_deadline(Deadline.TURN, due + EXTRA_SECONDS)
    return _redraft(table, seat, (*table.draft, moves))


def undo(table: Table, seat: int, everything: bool = False) -> Table:
    check_running(table)
    if seat != table.mover or not table.draft:
        raise Declined(Why.NOTHING_TO_UNDO)
    return _redraft(table, seat, () if everything else table.draft[:-1])


def time_out(table: Table, at: Moment) -> Table:
    """Keep a legal draft, drop any other, and play the rest of the turn."""
    seat = table.dealt_hand().mover
    table = _publish_draft(table) if legal_throws(table.drafted) else replace(table, draft=())
    if not table.drafted.progress.got_tile:
        table = _commit(table, "clock", (Draw(),))
    view = table.drafted.seen_by(seat)
    table = _commit(table, "clock", (closed_throw(view) if view.rules.is_closed else spare_throw(view),))
    player = table.players[seat]
    return _end_turn(table.with_player(seat, replace(player, missed=player.missed + (not player.level))), at)


def computer_due(table: Table, now: int) -> Level | None:
    """The level that should play the running turn now: the seat's own, or else a stand-in's.

    In a casual match one plays for whoever is missing, and after a league's deadline for whoever is not.
    """
    if table.mover is None or table.deadlines[Deadline.TURN] > now:
        return None
    if table.players[table.mover].is_present:
        return STAND_IN if table.is_played_out else None
    if table.is_ranked:
        return None
    return table.players[table.mover].level or STAND_IN


def play_for(table: Table, at: Moment, seat: int, revision: int, moves: Moves) -> Table:
    """A computer's moves, up to a draw or a throw. None mean that the draft it took over can't be finished."""
    if table.mover != seat or table.revision(seat) != revision or not computer_due(table, at.now):
        return table
    if not moves:
        return undo(table, seat, everything=True)
    play_all(table.drafted, seat, moves)
    table = _commit(_publish_draft(table), "computer", moves)
    return _end_turn(table, at) if isinstance(moves[-1], Throw | Close) else table


def abandon_computer(table: Table, at: Moment) -> Table:
    return time_out(table, at) if computer_due(table, at.now) else table


def ping(table: Table) -> Table:
    """Call the mover in public, unless they have shown up or been called already."""
    if Deadline.PING not in table.deadlines:
        return table
    return replace(table, pinged=True).without_deadlines(Deadline.PING)


def ready(table: Table, seat: int) -> Table:
    check_running(table)
    if not table.dealt_hand().ended and table.offers is None:
        raise Declined(Why.HAND_IN_PLAY)
    return replace(table, ready=tuple(sorted({*table.ready, seat})))


def _redraft(table: Table, seat: int, draft: tuple[Moves, ...]) -> Table:
    arrangement = table.arrangement(seat)
    table = table.with_arrangement(seat, replace(arrangement, picks=arrangement.picks and ()))
    return replace(table, draft=draft).edited(seat)


def _publish_draft(table: Table) -> Table:
    moves: list[Move] = [move for group in table.draft for move in group]
    return _commit(replace(table, draft=()), "player", tuple(moves))


def _commit(table: Table, author: Author, moves: Moves) -> Table:
    hand = table.dealt_hand()
    seat = hand.mover
    for move in moves:
        hand = apply(hand, seat, move)
        table = table.logged(seat, author, move)
    # A draw or a throw closes Arrange.
    arrangement = replace(table.arrangement(seat), picks=None).holding(hand.racks[seat])
    return replace(table, hand=hand).with_arrangement(seat, arrangement)


def _end_turn(table: Table, at: Moment) -> Table:
    hand = table.dealt_hand()
    if hand.ended:
        table = replace(table, hands=(*table.hands[:-1], table.hands[-1]._replace(sheet=score_sheet(hand))))
    return start_clock(table, at)
