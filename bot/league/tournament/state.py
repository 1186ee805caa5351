"""Everything that a tournament is, as one immutable value. Players are named by their member ids."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cached_property

from bot.declines import Declined
from bot.league.seating.sizes import Seating
from bot.league.series.state import Edition
from bot.league.tournament.declines import TournamentWhy
from bot.league.tournament.terms import Terms

NOTICE_MEMBERS = 60  # as many as one message can mention


class Stage(StrEnum):
    DRAFT = auto()  # only its organiser has seen it
    SIGN_UP = auto()
    CHECK_IN = auto()
    SEATING = auto()
    PLAYING = auto()
    BREAK = auto()
    FINISHED = auto()
    CANCELLED = auto()


class Status(StrEnum):
    IN = auto()
    WAITING = auto()
    ABSENT = auto()
    WITHDRAWN = auto()
    REMOVED = auto()


class Cause(StrEnum):
    """Why a tournament is paused or cancelled."""

    ORGANISER = auto()
    TOO_FEW = auto()
    FORGOTTEN = auto()
    NO_CHANNEL = auto()
    NO_PERMISSION = auto()
    TOO_MANY_THREADS = auto()
    REFUSED = auto()
    FAULT = auto()  # the bot's own
    DOWNTIME = auto()


class Call(StrEnum):
    """What the round's clock asks of a table."""

    PLAY = auto()
    LAST_HAND = auto()
    STOP = auto()


class News(StrEnum):
    RESCHEDULED = auto()
    CHECK_IN = auto()
    PROMOTED = auto()
    MISSED = auto()
    NO_ROOM = auto()
    ROUND = auto()
    PLAY_OFF = auto()
    MOVED = auto()
    DROPPED = auto()
    TIME_UP = auto()
    BREAK = auto()
    PAUSED = auto()
    RESUMED = auto()
    REMOVED = auto()
    CORRECTED = auto()
    PODIUM = auto()
    CANCELLED = auto()
    POSTPONED = auto()
    SLOW_THREADS = auto()
    THROUGH = auto()
    DISPLACED = auto()
    READMITTED = auto()
    LOTS = auto()
    VOIDED = auto()
    EDITION = auto()
    SKIPPED = auto()
    OUTAGE = auto()
    SERIES_STOPPED = auto()
    SERIES_GOES_ON = auto()
    CROWD = auto()


@dataclass(frozen=True, slots=True)
class Notice:
    """Something that the channel is told, once."""

    news: News
    members: tuple[int, ...] = ()
    number: int = 0  # a round's, a correction's, a thread's, a table's, or a time
    cause: Cause | None = None


@dataclass(frozen=True, slots=True)
class Entrant:
    id: int
    name: str
    status: Status = Status.IN
    confirmed: bool = False  # checked in; later, back since this round was seated
    namesake: int = 0  # the number in their label


@dataclass(frozen=True, slots=True)
class Result:
    player: int
    place: int
    score: int = 0
    hands: int = 0
    won: int = 0
    best: int = 0
    forfeit: bool = False  # didn't come, left, or was away for most turns


@dataclass(frozen=True, slots=True)
class Pairing:
    """One table of a round."""

    round: int  # counted from 1
    number: int  # within the round, from 1
    players: tuple[int, ...]  # in the order of play
    play_off: bool = False
    table_id: int | None = None
    thread_id: int | None = None
    call: Call = Call.PLAY
    results: tuple[Result, ...] = ()  # best first

    def result_of(self, player: int) -> Result:
        return next(result for result in self.results if result.player == player)


@dataclass(frozen=True, slots=True)
class Correction:
    round: int
    before: Result
    after: Result
    reason: str
    by: int
    at: int


@dataclass(frozen=True, slots=True)
class Pause:
    cause: Cause
    left: int | None  # seconds on the stage's clock


@dataclass(frozen=True)
class Tournament:
    id: int
    guild_id: int
    channel_id: int
    organiser: int
    terms: Terms
    seed: int
    stage: Stage = Stage.DRAFT
    due: int | None = None  # when the stage, or the pause, runs out
    pause: Pause | None = None
    cancelled: Cause | None = None
    entrants: tuple[Entrant, ...] = ()  # in the order they came
    pairings: tuple[Pairing, ...] = ()
    final_round: int | None = None  # once it is seated
    plan: tuple[Seating, ...] = ()  # the rounds to come, while the field stays as it is
    corrections: tuple[Correction, ...] = ()
    notices: tuple[Notice, ...] = ()
    lots: tuple[int, ...] = ()  # the order by lot, kept once a stand-in has replaced a member's id
    voided: tuple[int, ...] = ()  # the tables whose matches a manager has taken out of the season
    old_ranking: bool = False  # it ended under 0.1.0, when a forfeit could win a medal, and keeps its podium
    edition: Edition | None = None  # if it belongs to a series

    @property
    def round(self) -> int:
        """The latest that has been seated."""
        return self.pairings[-1].round if self.pairings else 0

    @property
    def is_over(self) -> bool:
        return self.stage in (Stage.FINISHED, Stage.CANCELLED)

    @property
    def has_started(self) -> bool:
        return self.stage not in (Stage.DRAFT, Stage.SIGN_UP, Stage.CHECK_IN)

    @property
    def has_results(self) -> bool:
        return any(pairing.results for pairing in self.pairings)

    @property
    def active(self) -> tuple[int, ...]:
        return self.having(Status.IN)

    @property
    def entered(self) -> tuple[int, ...]:
        """With the waiting list."""
        return *self.active, *self.having(Status.WAITING)

    @property
    def unfinished(self) -> tuple[Pairing, ...]:
        return tuple(pairing for pairing in self.pairings if not pairing.results)

    @cached_property
    def forfeited(self) -> frozenset[int]:
        """Those whose latest match is a forfeit. Whoever comes back and plays is no longer among them."""
        latest = {player: p for p in self.matches() if p.results or not self.is_over for player in p.players}
        return frozenset(player for player, p in latest.items() if p.results and p.result_of(player).forfeit)

    def having(self, status: Status) -> tuple[int, ...]:
        return self._by_status[status]

    @cached_property
    def _by_status(self) -> dict[Status, tuple[int, ...]]:
        return {status: tuple(entrant.id for entrant in self.entrants if entrant.status is status) for status in Status}

    def find(self, member_id: int) -> Entrant | None:
        return next((entrant for entrant in self.entrants if entrant.id == member_id), None)

    def matches(self, number: int | None = None) -> Iterator[Pairing]:
        """The tables of one round or of all, without the play-offs."""
        return (pairing for pairing in self.pairings if not pairing.play_off and number in (None, pairing.round))

    def check_open(self) -> None:
        if self.is_over:
            raise Declined(TournamentWhy.OVER)

    def with_entrant(self, new: Entrant) -> "Tournament":
        return replace(self, entrants=tuple(new if old.id == new.id else old for old in self.entrants))

    def with_status(self, members: Iterable[int], status: Status) -> "Tournament":
        chosen = set(members)
        return replace(self, entrants=tuple(replace(e, status=status) if e.id in chosen else e for e in self.entrants))

    def with_pairing(self, new: Pairing) -> "Tournament":
        place = new.round, new.number
        return replace(self, pairings=tuple(new if (old.round, old.number) == place else old for old in self.pairings))

    def telling(
        self, news: News, members: Iterable[int] = (), number: int = 0, cause: Cause | None = None
    ) -> "Tournament":
        told = tuple(members)
        groups = (told[first : first + NOTICE_MEMBERS] for first in range(0, len(told) or 1, NOTICE_MEMBERS))
        return replace(self, notices=(*self.notices, *(Notice(news, group, number, cause) for group in groups)))

    def moving(self, members: Iterable[int], status: Status, news: News) -> "Tournament":
        """Change some members' status, and tell them."""
        members = tuple(members)
        return self.with_status(members, status).telling(news, members) if members else self
