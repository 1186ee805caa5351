"""All that the application asks of Discord by itself, and the ways in which Discord fails it."""

import logging
from enum import Enum, auto
from typing import Protocol

from bot.league.roles import RoleFacts

log = logging.getLogger(__name__)

THREAD_SECONDS = 20  # the longest that anybody waits for a new thread without being told


class Failure(Enum):
    PASSING = auto()
    MESSAGE_GONE = auto()
    TOO_OLD = auto()  # to edit
    CHANNEL_GONE = auto()
    NO_ACCESS = auto()
    AUTOMOD = auto()
    TOO_MANY_THREADS = auto()
    COOLDOWN = auto()  # on making threads, which can last minutes
    REJECTED = auto()
    MEMBER_GONE = auto()
    EVENT_GONE = auto()  # deleted, or over


class Failed(Exception):
    """A request to Discord. Its text is safe to log."""

    def __init__(self, failure: Failure, text: str) -> None:
        super().__init__(text)
        self.failure = failure

    def log(self, what: str) -> None:
        """Only a request that Discord rejects outright is a fault of ours."""
        log.log(logging.ERROR if self.failure is Failure.REJECTED else logging.INFO, "%s: %s", what, self)


class Venue(Protocol):
    """Whatever has to be awaited may raise `Failed`."""

    def outage(self) -> float | None:
        """For how many seconds Discord has been out of reach, if it is."""

    async def probe(self) -> None:
        """Find out whether it is back."""

    def servers(self) -> set[int] | None:
        """Those that the bot is in; None while that isn't known."""

    def locale(self, guild_id: int) -> str: ...

    def has_channel(self, channel_id: int) -> bool: ...

    def has_role(self, guild_id: int, role_id: int) -> bool: ...

    async def role_facts(self, guild_id: int, role_id: int, namer_id: int | None = None) -> RoleFacts | None:
        """None if it has been deleted."""

    async def give_role(self, guild_id: int, member_id: int, role_id: int) -> None: ...

    async def take_role(self, guild_id: int, member_id: int, role_id: int) -> None: ...

    async def is_public(self, channel_id: int) -> bool: ...

    async def is_seen_by(self, member_id: int, channel_id: int) -> bool:
        """False for somebody who isn't in the server."""

    async def home_of(self, channel_id: int) -> int:
        """A thread's channel, or else the channel itself."""

    async def channel_name(self, channel_id: int) -> str: ...

    async def own_threads(self, channel_id: int) -> dict[int, str]:
        """The open ones that the bot has made there, with their names."""

    async def make_thread(self, channel_id: int, name: str) -> int: ...

    async def archive(self, thread_id: int) -> None: ...
