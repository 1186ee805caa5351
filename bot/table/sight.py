"""A table as one seat, or the public, may see it. Words and pictures are made from this alone."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from bot.game.hand import View
from bot.game.match import Match
from bot.game.moves import Close, Move, Redeal, Throw
from bot.game.tiles import Tile, TileClass, tile_class
from bot.table.arrangement import Arrangement
from bot.table.fixture import Fixture
from bot.table.lobby import host
from bot.table.outcome import Outcome, Ruling
from bot.table.setup import Setup
from bot.table.state import Author, Deadline, Halt, Lobby, LostVote, NoSwap, Notice, Player, Table, Vote
from bot.table.votes import in_favour, majority


class SeenOffer(NamedTuple):
    seat: int
    to: int | None
    shown: TileClass
    tile: Tile | None  # if it is one's own


@dataclass(frozen=True, slots=True)
class Sight:
    table_id: int
    seat: int | None
    revision: int
    setup: Setup
    players: tuple[Player, ...]
    invited: tuple[int, ...]
    tournament: int | None
    is_ranked: bool
    match: Match
    places: tuple[int, ...]
    forfeits: frozenset[int]
    outcome: Outcome | None
    hand_number: int
    is_latest: bool
    hand: View | None
    draft: tuple[Move, ...]
    stand_ins: Mapping[int, Author]  # who finished a turn in its member's place
    mover: int | None
    deadline: int | None  # of the turn, the pairs phase, the break, the lobby or the pause
    ready: tuple[int, ...]
    offers: tuple[SeenOffer, ...] | None  # None outside the pairs phase
    no_swaps: tuple[NoSwap, ...]  # one's own
    redealt_by: int | None
    notice: Notice | None
    moved_to: int | None
    vote: Vote | None
    vote_ends: int | None
    lost_vote: LostVote | None
    turns: int
    in_favour: int
    majority: int
    can_claim: bool
    paused: Halt | None
    ended: Halt | None
    ruling: Ruling | None = None
    arrangement: Arrangement = field(default_factory=Arrangement)  # the seat's own
    removed: tuple[int, ...] = ()  # members
    fixture: Fixture | None = None
    is_played_out: bool = False
    lobby: Lobby = field(default_factory=Lobby)
    host: int | None = None  # a member
    has_clock: bool = True

    @property
    def timing(self) -> Fixture:
        assert self.fixture is not None
        return self.fixture

    @property
    def is_void(self) -> bool:
        return self.ruling is not None and self.ruling.is_void

    @property
    def is_corrected(self) -> bool:
        return self.ruling is not None and bool(self.ruling.places)

    @property
    def totals(self) -> tuple[int, ...]:
        return (self.ruling and self.ruling.totals) or self.match.totals

    @property
    def view(self) -> View:
        assert self.hand is not None
        return self.hand

    @property
    def is_to_move(self) -> bool:
        return self.seat is not None and self.seat == self.mover and not self.is_played_out

    @property
    def gives_hints(self) -> bool:
        return self.setup.assistance and not self.is_ranked

    @property
    def is_pairing(self) -> bool:
        return self.offers is not None and not self.paused

    @property
    def is_break(self) -> bool:
        """Whether the next deal is being waited for."""
        return bool(self.is_latest and self.hand and self.hand.ended and not self.paused and not self.ended)


def sight(table: Table, seat: int | None = None) -> Sight:
    drafts = table.hand is not None and seat == table.hand.mover
    hand = table.drafted if drafts else table.hand
    places, forfeits = (table.places, table.forfeits) if table.ended else (table.match.places, frozenset())
    if table.ruling and table.ruling.places:
        places, forfeits = table.ruling.places, table.ruling.forfeits
    return Sight(
        table_id=table.id,
        seat=seat,
        revision=0 if seat is None else table.revision(seat),
        setup=table.setup,
        players=table.players,
        invited=table.invited,
        tournament=table.tournament,
        is_ranked=table.is_ranked,
        match=table.match,
        places=places,
        forfeits=forfeits,
        outcome=table.outcome,
        ruling=table.ruling,
        hand_number=len(table.hands),
        is_latest=True,
        hand=None if hand is None else hand.seen_by(seat),
        draft=tuple(move for moves in table.draft for move in moves) if drafts else (),
        stand_ins=_stand_ins(table, len(table.hands)),
        mover=table.mover,
        deadline=deadline(table, seat),
        # Who is quick to be done with pairs would tell who holds none.
        ready=tuple(other for other in table.ready if table.offers is None or other == seat),
        offers=seen_offers(table, seat),
        no_swaps=tuple(no_swap for no_swap in table.no_swaps if no_swap.seat == seat),
        redealt_by=_redealt_by(table),
        notice=table.notice,
        moved_to=table.moved_to,
        vote=table.vote,
        vote_ends=table.deadlines.get(Deadline.VOTE) or table.deadlines.get(Deadline.PROPOSAL),
        lost_vote=table.lost_vote,
        turns=table.turns,
        in_favour=in_favour(table),
        majority=majority(table),
        can_claim=seat is not None and seat == table.claimant,
        paused=table.paused,
        ended=table.ended,
        removed=table.removed,
        lobby=table.lobby,
        host=host(table),
        fixture=table.fixture,
        is_played_out=table.is_played_out,
        has_clock=table.has_clock,
        arrangement=Arrangement()
        if seat is None or hand is None
        else table.arrangement(seat).holding(hand.racks[seat]),
    )


def sight_after(table: Table, hand: int) -> Sight:
    """The public's sight as a scored hand left it."""
    if hand == len(table.hands):
        return sight(table)
    table = table.as_seated_in(hand)
    return replace(
        sight(table),
        match=replace(table, hands=table.hands[:hand]).match,
        hand_number=hand,
        is_latest=False,
        hand=table.rebuilt(hand).seen_by(None),
        stand_ins=_stand_ins(table, hand),
    )


def deadline(table: Table, seat: int | None = None) -> int | None:
    kinds = [Deadline.EXTRA, Deadline.TURN, Deadline.PAIRS, Deadline.DEAL, Deadline.LOBBY, Deadline.PAUSE]
    # The extra time would tell the others that there is a draft.
    return next((table.deadlines[kind] for kind in kinds[seat == table.mover :] if kind in table.deadlines), None)


def seen_offers(table: Table, seat: int | None) -> tuple[SeenOffer, ...] | None:
    """A seat is told of every offer, and of the answers that it gave or got. The public is told nothing."""
    if table.offers is None:
        return None
    return tuple(
        SeenOffer(offer.seat, offer.to, tile_class(offer.tile), offer.tile if offer.seat == seat else None)
        for offer in table.offers
        if seat is not None and (offer.to is None or seat in (offer.seat, offer.to))
    )


def _redealt_by(table: Table) -> int | None:
    """Until the first throw."""
    if table.hand is None or table.hand.turn or table.hand.ended:
        return None
    events = (event for event in reversed(table.log) if event.hand == len(table.hands))
    return next((event.seat for event in events if isinstance(event.body, Redeal)), None)


def _stand_ins(table: Table, hand: int) -> dict[int, Author]:
    throws = (event for event in table.log if event.hand == hand and isinstance(event.body, (Throw, Close)))
    return {
        turn: event.author
        for turn, event in enumerate(throws)
        if event.author != "player" and not table.players[event.seat].level
    }
