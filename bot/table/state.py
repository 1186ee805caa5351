"""Everything that a table is, as one immutable value."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from functools import cached_property
from random import Random
from typing import Literal, NamedTuple

from bot.advice.computers.levels import Level
from bot.game.deal import Deal
from bot.game.effects import apply
from bot.game.hand import Hand
from bot.game.match import Length, Match
from bot.game.moves import Move, Moves
from bot.game.rules import CLASSIC, Rules
from bot.game.scoring import Sheet
from bot.table.declines import Declined, Why

AWAY_AFTER = 2  # turns missed in a row
CLOCKS = range(30, 301)
TARGETS = range(100, 10_001)

Author = Literal["player", "clock", "computer"]


class Moment(NamedTuple):
    """What a change takes from the world outside."""

    now: int
    chance: Random
    auto_move_seconds: int


class Member(NamedTuple):
    id: int
    name: str


class Deadline(StrEnum):
    LOBBY = auto()
    TURN = auto()
    EXTRA = auto()  # the turn's deadline before its extra time, which the public is shown until it passes
    PING = auto()
    DEAL = auto()
    VOTE = auto()
    PAUSE = auto()


class Motion(StrEnum):
    PAUSE = auto()
    RESUME = auto()
    END = auto()


class Halt(StrEnum):
    """Why a table is paused or has ended."""

    FINISHED = auto()
    VOTE = auto()
    MODERATOR = auto()
    DESERTED = auto()
    NO_ACCESS = auto()


@dataclass(frozen=True, slots=True)
class Setup:
    rules: Rules = CLASSIC
    length: Length = field(default_factory=Length)
    clock: int = 90
    assistance: bool = True

    @property
    def gives_hints(self) -> bool:
        return self.assistance


@dataclass(frozen=True, slots=True)
class Player:
    member_id: int | None  # None for a computer
    name: str
    level: Level | None = None
    left: bool = False
    missed: int = 0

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


class Dealt(NamedTuple):
    deal: Deal
    sheet: Sheet | None = None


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
    players: tuple[Player, ...] = ()
    invited: tuple[int, ...] = ()  # it starts by itself once these members are all seated
    hands: tuple[Dealt, ...] = ()
    log: tuple[Event, ...] = ()
    hand: Hand | None = None  # the latest, as the log has it
    draft: tuple[Moves, ...] = ()  # the mover's private moves, a group for each Undo
    edits: tuple[int, ...] = ()  # how often each seat has changed a draft
    extended: bool = False
    pinged: bool = False
    ready: tuple[int, ...] = ()
    vote: Vote | None = None
    votes_held: int = 0
    paused: Halt | None = None
    ended: Halt | None = None
    deadlines: Mapping[Deadline, int] = field(default_factory=dict)

    @property
    def match(self) -> Match:
        first_starter = self.hands[0].deal.starter if self.hands else 0
        sheets = tuple(dealt.sheet for dealt in self.hands if dealt.sheet is not None)
        return Match(self.setup.length, len(self.players), first_starter, sheets)

    @property
    def mover(self) -> int | None:
        """The seat whose turn is running."""
        if self.hand is None or self.hand.ended or self.paused or self.ended:
            return None
        return self.hand.mover

    @property
    def present(self) -> tuple[int, ...]:
        return tuple(seat for seat, player in enumerate(self.players) if player.is_present)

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
            raise Declined(Why.OVER if self.ended else Why.NOT_STARTED)
        return self.hand

    def moves(self, hand: int) -> list[tuple[int, Move]]:
        return [
            (event.seat, event.body) for event in self.log if event.hand == hand and not isinstance(event.body, str)
        ]

    def rebuilt(self, number: int) -> Hand:
        """A hand as its deal and the log give it."""
        hand = Hand.begin(self.setup.rules, self.hands[number - 1].deal)
        for seat, move in self.moves(number):
            hand = apply(hand, seat, move)
        return hand

    def revision(self, seat: int) -> int:
        """A counter that rises whenever the seat's position changes, and tells nothing of another's draft."""
        if self.hand is None:
            return 0
        return len(self.hands) + sum(not isinstance(event.body, str) for event in self.log) + self.edits[seat]

    def find(self, member_id: int) -> int | None:
        return next((seat for seat, player in enumerate(self.players) if player.member_id == member_id), None)

    def seat_of(self, member_id: int) -> int:
        """The seat that a member plays now."""
        seat = self.find(member_id)
        if seat is None:
            raise Declined(Why.OVER if self.ended else Why.WATCHING if self.hands else Why.NOT_SEATED)
        if self.players[seat].left:
            raise Declined(Why.OVER if self.ended else Why.LEFT)
        return seat

    def check_open(self) -> None:
        if self.ended:
            raise Declined(Why.OVER)

    def with_player(self, seat: int, player: Player) -> "Table":
        return replace(self, players=(*self.players[:seat], player, *self.players[seat + 1 :]))

    def with_deadline(self, kind: Deadline, due: int) -> "Table":
        return replace(self, deadlines={**self.deadlines, kind: due})

    def without_deadlines(self, *kinds: Deadline) -> "Table":
        return replace(self, deadlines={kind: due for kind, due in self.deadlines.items() if kind not in kinds})

    def logged(self, seat: int, author: Author, body: Move | Literal["join", "leave"]) -> "Table":
        return replace(self, log=(*self.log, Event(len(self.hands), seat, author, body)))

    def closed(self, why: Halt) -> "Table":
        return replace(self, ended=why, paused=None, vote=None, pinged=False, draft=(), deadlines={})
