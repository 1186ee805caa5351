"""Everything that a table is, as one immutable value."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from functools import cached_property
from random import Random
from typing import Any, Literal, NamedTuple

from bot.advice.computers.levels import Level
from bot.declines import Declined, Why
from bot.game.deal import Deal
from bot.game.effects import apply
from bot.game.hand import Hand, View
from bot.game.match import Match
from bot.game.moves import Close, Move, Moves, Redeal, Swap, Throw
from bot.game.scoring import Sheet
from bot.game.tiles import Tile
from bot.table.arrangement import Arrangement
from bot.table.fixture import Fixture
from bot.table.night import after_waking
from bot.table.outcome import Outcome, Ruling
from bot.table.server import HOME_ZONE
from bot.table.setup import Setup

AWAY_AFTER = 2  # turns missed in a row

Author = Literal["player", "clock", "computer"]


class Moment(NamedTuple):
    """What a change takes from the world outside."""

    now: int
    chance: Random
    auto_move_seconds: int
    solo_move_seconds: int | None = None  # in its place, where one person plays against computers


class Member(NamedTuple):
    id: int
    name: str


class Deadline(StrEnum):
    LOBBY = auto()
    TURN = auto()
    EXTRA = auto()  # the turn's deadline before its extra time, which the public is shown until it passes
    PING = auto()
    PAIRS = auto()
    DEAL = auto()
    VOTE = auto()
    PAUSE = auto()
    HELD = auto()  # the turn's deadline as it was when its player left, which they get back if they rejoin
    MORNING = auto()  # when the pings that the night has held back are sent
    REMINDER = auto()  # for whoever is holding a league's table up
    LAST_DAY = auto()
    PROPOSAL = auto()  # when a vote to play live lapses
    SOON = auto()  # the reminder of the agreed time
    LIVE = auto()
    HOST = auto()  # when a silent host's role passes on
    LOOK = auto()  # until when the others have, to see what a guest has changed
    SUMMONS = auto()  # when those who asked to hear of a game are pinged


# People have planned for these by the clock on the wall, so downtime doesn't move them.
APPOINTMENTS = (Deadline.PROPOSAL, Deadline.SOON, Deadline.LIVE)


class Motion(StrEnum):
    PAUSE = auto()
    RESUME = auto()
    END = auto()
    LIVE = auto()
    SLOW = auto()

    @property
    def sets_pace(self) -> bool:
        """Whether it is one of a league table's, which everybody has to agree to."""
        return self in (Motion.LIVE, Motion.SLOW)


class Halt(StrEnum):
    """Why a table is paused or has ended."""

    FINISHED = auto()
    VOTE = auto()
    MODERATOR = auto()
    DESERTED = auto()
    NO_ACCESS = auto()
    MOVED = auto()  # a lobby that went to a thread
    TOURNAMENT = auto()
    NO_THREAD = auto()  # a tournament's table, until its deleted thread is made again


@dataclass(frozen=True, slots=True)
class Player:
    member_id: int | None  # None for a computer; for a member who has been forgotten, None or below 0
    name: str
    level: Level | None = None
    left: bool = False
    missed: int = 0
    namesake: int = 0  # the number in a member's label
    crown: bool = False  # a reigning champion's

    @property
    def is_away(self) -> bool:
        return self.missed >= AWAY_AFTER

    @property
    def is_present(self) -> bool:
        """Whether a person is there to play."""
        return not self.level and not self.left and not self.is_away


@dataclass(frozen=True, slots=True)
class Vote:
    number: int
    motion: Motion
    asker: int
    ayes: tuple[int, ...] = ()
    noes: tuple[int, ...] = ()
    time: int | None = None  # at which to play live, unless that is now


class Failing(StrEnum):
    """Why a vote was not carried."""

    REFUSED = auto()
    WITHDRAWN = auto()
    LAPSED = auto()
    ASKER_LEFT = auto()
    PAUSED = auto()
    RESUMED = auto()
    ENDED = auto()
    OVERTAKEN = auto()  # by a change between slow and live play


class LostVote(NamedTuple):
    vote: Vote
    why: Failing
    turn: int  # of the match, as `Table.turns` counts them


class Occasion(StrEnum):
    """What people are pinged for, other than a turn: the players of a slow table, and those called to any."""

    VOTE = auto()
    LOST_VOTE = auto()
    ANSWER = auto()
    AWAY = auto()
    PAUSE = auto()
    END = auto()
    REMATCH = auto()
    # At a league's table.
    DRAWN = auto()
    REMINDER = auto()
    LAST_DAY = auto()
    TIME_UP = auto()
    AGREED = auto()
    SOON = auto()
    LIVE = auto()
    SLOW = auto()
    CALLED_OFF = auto()
    PUT_OFF = auto()
    NOBODY_CAME = auto()
    # At any table that its players run.
    INVITATION = auto()
    SUMMONS = auto()
    COMPANY = auto()
    DECLINED = auto()
    HOST = auto()
    LATECOMER = auto()
    SEATED = auto()
    INTERRUPTED = auto()


class Call(NamedTuple):
    number: int
    occasion: Occasion
    seats: tuple[int, ...]  # none for a rematch, which calls those who have yet to sit down
    is_held: bool = False  # until the morning
    members: tuple[int, ...] = ()  # in place of seats, which move in a lobby


@dataclass(frozen=True, slots=True)
class Lobby:
    """Whom a table admits and expects. The numbers are members."""

    is_locked: bool = False
    welcome: tuple[int, ...] = ()  # who may sit while it is locked
    kept: tuple[int, ...] = ()  # invited, and yet to answer
    declined: tuple[int, ...] = ()
    absent: tuple[int, ...] = ()  # hosts whose role has passed on
    came: tuple[int, ...] = ()  # whoever has sat down, even if they have left again
    latecomers: tuple[Member, ...] = ()  # who take over from computers at the next deal
    turned_away: tuple[int, ...] = ()


class Takeover(NamedTuple):
    seat: int
    hand: int  # the latecomer's first
    computer: Player


class Notice(NamedTuple):
    """That the set-up was changed after people had joined."""

    number: int
    name: str
    before: Setup


class Offer(NamedTuple):
    """One tile of a pair, put up for a swap, or with `to` given in answer to that seat's."""

    seat: int
    tile: Tile
    to: int | None = None


class NoSwap(NamedTuple):
    """An offer, or with `to` an answer to that seat's, that came to nothing."""

    seat: int
    to: int | None
    is_late: bool = False  # the time ran out on it


class Dealt(NamedTuple):
    deal: Deal
    sheet: Sheet | None = None
    salt: str = ""


class Event(NamedTuple):
    hand: int  # counted from 1
    seat: int
    author: Author
    body: Move | Literal["join", "leave"]


@dataclass(frozen=True)
class Table:
    id: int
    guild_id: int
    channel_id: int
    setup: Setup
    locale: str = ""
    zone: str = HOME_ZONE
    players: tuple[Player, ...] = ()
    tournament: int | None = None
    invited: tuple[int, ...] = ()  # it starts once these members are all seated; in a tournament, who may sit
    hands: tuple[Dealt, ...] = ()
    log: tuple[Event, ...] = ()
    hand: Hand | None = None  # the latest, as the log has it
    draft: tuple[Moves, ...] = ()  # the mover's private moves, a group for each Undo
    edits: tuple[int, ...] = ()  # how often each seat has changed a draft or swapped
    extended: bool = False
    pinged: bool = False
    ready: tuple[int, ...] = ()  # for the next deal, or for the first throw
    offers: tuple[Offer, ...] | None = None  # None outside the pairs phase
    notice: Notice | None = None
    moved_to: int | None = None
    outcome: Outcome | None = None
    vote: Vote | None = None
    votes_held: int = 0
    paused: Halt | None = None
    ended: Halt | None = None
    deadlines: Mapping[Deadline, int] = field(default_factory=dict)
    no_swaps: tuple[NoSwap, ...] = ()
    lost_vote: LostVote | None = None  # until the next is called
    calls: tuple[Call, ...] = ()
    calls_made: int = 0
    is_ping_held: bool = False  # until the morning
    ruling: Ruling | None = None
    removed: tuple[int, ...] = ()  # members who were put out, and can't sit here again
    arrangements: Mapping[int, Arrangement] = field(default_factory=dict)  # by seat, for this hand
    fixture: Fixture | None = None  # at a league's table
    lobby: Lobby = field(default_factory=Lobby)
    takeovers: tuple[Takeover, ...] = ()
    is_untimed: bool = False  # while its tournament is paused after a long downtime

    @property
    def timing(self) -> Fixture:
        assert self.fixture is not None
        return self.fixture

    @property
    def has_clock(self) -> bool:
        """Without one the table waits for whoever is to play, who may still do so."""
        return not self.is_untimed and not (self.fixture and self.fixture.live_at)

    @property
    def is_played_out(self) -> bool:
        """Whether a league's deadline has left the match to the computers."""
        return self.fixture is not None and self.fixture.is_called and self.setup.is_slow

    @property
    def match(self) -> Match:
        first_starter = self.hands[0].deal.starter if self.hands else 0
        sheets = tuple(dealt.sheet for dealt in self.hands if dealt.sheet is not None)
        return Match(self.setup.length, len(self.players), first_starter, sheets)

    @property
    def mover(self) -> int | None:
        """The seat whose turn is running."""
        return self.hand.mover if self.hand and self.is_in_play and self.offers is None else None

    @property
    def is_in_play(self) -> bool:
        return bool(self.hand and not self.hand.ended and not self.paused and not self.ended)

    @cached_property
    def turns(self) -> int:
        """How many the match has had. A redeal counts as one."""
        return sum(isinstance(event.body, (Throw, Close, Redeal)) for event in self.log)

    @property
    def step(self) -> int:
        """A number of its own for each turn, and for each pairs phase."""
        return self.turns * 2 + (self.offers is None)

    @property
    def is_ranked(self) -> bool:
        """A tournament's table is played as ranked even where it falls short of the server's terms, and won't count."""
        falls_short = not self.tournament and self.setup.unmet(len(self.players))
        return not self.setup.casual and not self.levels and not self.takeovers and not falls_short

    @property
    def forfeits(self) -> frozenset[int]:
        """The seats of a ranked match that have left, or were played for in most of their turns."""
        if self.fixture and self.fixture.forfeits is not None:
            return frozenset(range(len(self.players))).difference(self.staying).union(self.fixture.forfeits)
        presence = [0] * len(self.players)
        for event in self.log if self.is_ranked else ():
            if isinstance(event.body, Throw | Close):
                presence[event.seat] += 1 if event.author == "player" else -1
        absent = (s for s, player in enumerate(self.players) if player.left or presence[s] < 0)
        return frozenset(absent if self.is_ranked else ()) | self._no_shows(presence)

    @property
    def claimant(self) -> int | None:
        """The seat that may end a ranked match as its winner: a hand is scored, and all the others have left."""
        staying = self.staying
        if len(staying) != 1 or not self.is_ranked or self.tournament or self.ended or not self.match.sheets:
            return None
        return None if staying[0] in self.forfeits else staying[0]

    def _no_shows(self, presence: list[int]) -> set[int]:
        """At a tournament's table, a seat can be absent without having missed a turn."""
        seats = set(range(len(self.players)) if self.tournament else ())
        if not self.hands:
            return seats - set(self.ready)
        return {s for s in seats if self.ended is Halt.DESERTED or (self.players[s].is_away and not presence[s])}

    @property
    def places(self) -> tuple[int, ...]:
        """By total, except that those who forfeit share the last."""
        forfeits = self.forfeits
        ranks = [(False, 0) if seat in forfeits else (True, total) for seat, total in enumerate(self.match.totals)]
        return tuple(1 + sum(other > rank for other in ranks) for rank in ranks)

    @property
    def present(self) -> tuple[int, ...]:
        return tuple(seat for seat, player in enumerate(self.players) if player.is_present)

    @property
    def staying(self) -> tuple[int, ...]:
        return tuple(seat for seat, player in enumerate(self.players) if not player.left)

    @property
    def is_solo(self) -> bool:
        """Whether one person plays against computers."""
        return bool(self.levels) and sum(not player.level and not player.left for player in self.players) == 1

    @property
    def levels(self) -> tuple[Level, ...]:
        return tuple(player.level for player in self.players if player.level)

    @cached_property
    def drafted(self) -> Hand:
        """The hand with the draft played."""
        hand = self.dealt_hand()
        for move in (move for moves in self.draft for move in moves):
            hand = apply(hand, hand.mover, move)
        return hand

    def dealt_hand(self) -> Hand:
        if self.hand is None:
            raise Declined(Why.OVER if self.ended else Why.NOT_READY if self.tournament else Why.NOT_STARTED)
        return self.hand

    def seen_by(self, seat: int) -> View:
        """The latest hand, with the seat's own draft played."""
        hand = self.dealt_hand()
        return (self.drafted if seat == hand.mover else hand).seen_by(seat)

    def arrangement(self, seat: int) -> Arrangement:
        return self.arrangements.get(seat, Arrangement())

    def with_arrangement(self, seat: int, arrangement: Arrangement) -> "Table":
        if arrangement == self.arrangement(seat):
            return self
        return replace(self, arrangements={**self.arrangements, seat: arrangement})

    def moves(self, hand: int) -> list[tuple[int, Move]]:
        """Since its last deal: a redeal comes before any other move, and replaces the deal."""
        events = (event for event in self.log if event.hand == hand)
        return [(event.seat, event.body) for event in events if not isinstance(event.body, str | Redeal)]

    def rebuilt(self, number: int) -> Hand:
        """A hand as its deal and the log give it."""
        hand = Hand.begin(self.setup.rules, self.hands[number - 1].deal)
        for seat, move in self.moves(number):
            hand = apply(hand, seat, move)
        return hand

    def revision(self, seat: int) -> int:
        """A counter that rises whenever the seat's position changes, and tells nothing of another's draft or swap."""
        if self.hand is None:
            return 0
        return len(self.hands) + self._public_moves + self.edits[seat]

    @cached_property
    def _public_moves(self) -> int:
        return sum(not isinstance(event.body, (str, Swap)) for event in self.log)

    def find(self, member_id: int) -> int | None:
        return next((seat for seat, player in enumerate(self.players) if player.member_id == member_id), None)

    def playing(self, member_id: int) -> int | None:
        """Their seat, unless they have left it."""
        seat = self.find(member_id)
        return None if seat is None or self.players[seat].left else seat

    def seat_of(self, member_id: int) -> int:
        """The seat that a member plays now."""
        seat = self.find(member_id)
        if seat is None:
            raise Declined(
                Why.OVER if self.ended else Why.WATCHING if self.hands or self.tournament else Why.NOT_SEATED
            )
        if self.players[seat].left:
            self.check_not_removed(member_id)
            is_out = self.tournament and member_id not in self.invited
            raise Declined(Why.OVER if self.ended else Why.DROPPED_OUT if is_out else Why.LEFT)
        return seat

    def check_not_removed(self, member_id: int) -> None:
        if member_id in self.removed and not self.ended:
            raise Declined(Why.REMOVED)

    def check_open(self) -> None:
        if self.ended:
            raise Declined(Why.OVER)

    def with_player(self, seat: int, player: Player) -> "Table":
        return replace(self, players=(*self.players[:seat], player, *self.players[seat + 1 :]))

    def with_lobby(self, **changes: Any) -> "Table":
        return replace(self, lobby=replace(self.lobby, **changes))

    def as_seated_in(self, hand: int) -> "Table":
        """With the computers that played that hand, where latecomers have taken over since."""
        table = self
        for takeover in self.takeovers:
            table = table.with_player(takeover.seat, takeover.computer) if takeover.hand > hand else table
        return table

    def with_deadline(self, kind: Deadline, due: int) -> "Table":
        return replace(self, deadlines={**self.deadlines, kind: due})

    def with_time(self, kind: Deadline, now: int, seconds: int) -> "Table":
        """A deadline for people to meet. At a slow table the night doesn't count."""
        return self.with_deadline(kind, after_waking(now, seconds, self.zone) if self.setup.is_slow else now + seconds)

    def with_timing(self, **changes: Any) -> "Table":
        return replace(self, fixture=replace(self.timing, **changes))

    def calling(self, occasion: Occasion, seats: Iterable[int]) -> "Table":
        """`make_calls` sends it, unless it is night."""
        call = Call(self.calls_made + 1, occasion, tuple(seats), is_held=True)
        return replace(self, calls=(*self.calls, call), calls_made=call.number)

    def without_calls(self, *occasions: Occasion) -> "Table":
        return replace(self, calls=tuple(call for call in self.calls if call.occasion not in occasions))

    def edited(self, *seats: int) -> "Table":
        return replace(self, edits=tuple(count + (seat in seats) for seat, count in enumerate(self.edits)))

    def without_deadlines(self, *kinds: Deadline) -> "Table":
        return replace(self, deadlines={kind: due for kind, due in self.deadlines.items() if kind not in kinds})

    def logged(self, seat: int, author: Author, body: Move | Literal["join", "leave"]) -> "Table":
        return replace(self, log=(*self.log, Event(len(self.hands), seat, author, body)))

    def without_vote(self, why: Failing | None = None) -> "Table":
        """With a reason, unless it was carried."""
        lost = LostVote(self.vote, why, self.turns) if self.vote and why else self.lost_vote
        return replace(self, vote=None, lost_vote=lost).without_deadlines(Deadline.VOTE, Deadline.PROPOSAL)

    def closed(self, why: Halt) -> "Table":
        table = replace(self.without_vote(Failing.ENDED), arrangements={}, lobby=Lobby(self.lobby.is_locked))
        return replace(table, ended=why, paused=None, pinged=False, draft=(), offers=None, deadlines={})
