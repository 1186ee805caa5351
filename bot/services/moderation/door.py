"""The one check for a ban. Every use case that seats, enters, invites, pings or mirrors asks here."""

from collections.abc import Iterable

from bot.declines import Declined, Why
from bot.league.tournament.state import Tournament
from bot.present.moderation.bans import reason_line, term_words
from bot.present.moderation.declines import ModerationWhy
from bot.present.words.names import mention
from bot.services.actor import Actor
from bot.services.moderation.interests import plays_match, plays_tournament
from bot.services.tables import Tables
from bot.table.state import Table
from data import bans
from data.bans import Ban


class Door:
    """It remembers nothing, so anybody may make one."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables

    async def ban_of(self, guild_id: int, member_id: int) -> Ban | None:
        ban = await bans.of_member(self._tables.database, guild_id, member_id)
        return None if ban is None or ban.is_over(int(self._tables.clock())) else ban

    async def check(self, actor: Actor, *others: int) -> None:
        """Declines a banned member, with why and until when. Of `others` it says only that one is banned."""
        if ban := await self.ban_of(actor.guild_id, actor.id):
            raise _banned(ban, actor)
        for other in others:
            if await self.ban_of(actor.guild_id, other):
                raise Declined(ModerationWhy.OTHER_BANNED, member=mention(other))

    async def check_seat(self, actor: Actor, table: Table) -> None:
        """A seat that the ban has spared stays theirs, or its moderator would win by keeping them from it."""
        if ban := await self.ban_of(actor.guild_id, actor.id):
            is_spared = actor.id in table.invited if table.tournament else plays_match(ban.moderator_id, table)
            if not (is_spared and table.find(actor.id) is not None):
                raise _banned(ban, actor)

    async def check_entry(self, actor: Actor, tournament: Tournament) -> None:
        """And so does an entry."""
        if ban := await self.ban_of(actor.guild_id, actor.id):
            is_spared = plays_tournament(actor.id, tournament) and plays_tournament(ban.moderator_id, tournament)
            if not is_spared:
                raise _banned(ban, actor)

    async def admitted(self, guild_id: int, members: Iterable[int]) -> tuple[int, ...]:
        return tuple([member for member in members if not await self.ban_of(guild_id, member)])

    async def check_moderator(self, actor: Actor) -> None:
        """A ban suspends a moderator too, or they would lift it. It can't lock a manager out."""
        if not actor.is_moderator:
            raise Declined(Why.NOT_MODERATOR)
        if not actor.is_manager:
            await self.check(actor)


def _banned(ban: Ban, actor: Actor) -> Declined:
    return Declined(ModerationWhy.BANNED, term=term_words(ban, actor.language), reason=reason_line(ban, actor.language))
