"""Who asks for something, and where."""

from dataclasses import dataclass

from bot.declines import Declined, Why
from bot.present.language import ENGLISH, Language
from bot.table.state import Member


@dataclass
class Actor:
    """As it stands, a member of a server that hides nothing. The cogs' subclass puts the questions to Discord."""

    id: int
    name: str
    guild_id: int
    channel_id: int
    parent_id: int | None = None  # in a thread, its channel
    has_threads: bool = True  # whether that channel can have them
    is_moderator: bool = False
    is_manager: bool = False
    language: Language = ENGLISH

    @property
    def member(self) -> Member:
        return Member(self.id, self.name)

    @property
    def home_id(self) -> int:
        """A thread goes by its channel."""
        return self.parent_id or self.channel_id

    def check_manager(self) -> None:
        if not self.is_manager:
            raise Declined(Why.NOT_MANAGER)

    def check_bot_can_post(self, in_new_thread: bool = False) -> None:
        """Declines if the bot lacks a permission that a table here needs."""

    def check_bot_can_write(self, channel_id: int) -> None:
        """Declines if the bot can't send a message in that channel."""

    def check_can_ping(self, role_id: int) -> None:
        """Declines unless both they and the bot may mention the role here."""

    async def can_see(self, channel_id: int) -> bool:
        """False for a channel of another server, and for one that is gone or closed to the bot."""
        return True

    def is_shut_out_of(self, channel_id: int) -> bool:
        """By permissions alone, which is enough for a channel that isn't a thread."""
        return False

    def moderates(self, channel_id: int) -> bool:
        return self.is_moderator

    def has_role(self, role_id: int) -> bool:
        return False
