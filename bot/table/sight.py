"""A table as one seat, or the public, may see it. Words and pictures are made from this alone."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from bot.game.hand import View
from bot.game.match import Match
from bot.game.moves import Move, Throw
from bot.table.state import Author, Deadline, Halt, Player, Setup, Table, Vote
from bot.table.votes import majority


@dataclass(frozen=True, slots=True)
class Sight:
    table_id: int
    seat: int | None
    revision: int
    setup: Setup
    players: tuple[Player, ...]
    invited: tuple[int, ...]
    match: Match
    hand_number: int
    is_latest: bool
    hand: View | None
    draft: tuple[Move, ...]
    stand_ins: Mapping[int, Author]  # who finished a turn in its member's place
    mover: int | None
    deadline: int | None  # of the turn, the break, the lobby or the pause
    ready: tuple[int, ...]
    vote: Vote | None
    majority: int
    paused: Halt | None
    ended: Halt | None

    @property
    def view(self) -> View:
        assert self.hand is not None
        return self.hand

    @property
    def is_to_move(self) -> bool:
        return self.seat is not None and self.seat == self.mover

    @property
    def is_break(self) -> bool:
        """Whether the next deal is being waited for."""
        return bool(self.is_latest and self.hand and self.hand.ended and not self.paused and not self.ended)


def sight(table: Table, seat: int | None = None) -> Sight:
    drafts = table.hand is not None and seat == table.hand.mover
    hand = table.drafted if drafts else table.hand
    return Sight(
        table_id=table.id,
        seat=seat,
        revision=0 if seat is None else table.revision(seat),
        setup=table.setup,
        players=table.players,
        invited=table.invited,
        match=table.match,
        hand_number=len(table.hands),
        is_latest=True,
        hand=None if hand is None else hand.seen_by(seat),
        draft=tuple(move for moves in table.draft for move in moves) if drafts else (),
        stand_ins=_stand_ins(table, len(table.hands)),
        mover=table.mover,
        deadline=deadline(table, seat),
        ready=table.ready,
        vote=table.vote,
        majority=majority(table),
        paused=table.paused,
        ended=table.ended,
    )


def sight_after(table: Table, hand: int) -> Sight:
    """The public's sight as a scored hand left it."""
    if hand == len(table.hands):
        return sight(table)
    return replace(
        sight(table),
        match=replace(table, hands=table.hands[:hand]).match,
        hand_number=hand,
        is_latest=False,
        hand=table.rebuilt(hand).seen_by(None),
        stand_ins=_stand_ins(table, hand),
    )


def deadline(table: Table, seat: int | None = None) -> int | None:
    kinds = [Deadline.EXTRA, Deadline.TURN, Deadline.DEAL, Deadline.LOBBY, Deadline.PAUSE]
    # The extra time would tell the others that there is a draft.
    return next((table.deadlines[kind] for kind in kinds[seat == table.mover :] if kind in table.deadlines), None)


def _stand_ins(table: Table, hand: int) -> dict[int, Author]:
    throws = (event for event in table.log if event.hand == hand and isinstance(event.body, Throw))
    return {
        turn: event.author
        for turn, event in enumerate(throws)
        if event.author != "player" and not table.players[event.seat].level
    }
