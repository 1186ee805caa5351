"""The threads of a tournament's tables: made once, made again when deleted, and archived when done."""

import logging
from collections.abc import Sequence

import discord

from bot.league.tournament.state import Pairing, Tournament
from bot.present.screens import clip
from bot.present.tournaments.terms import match_setup, thread_name, unnamed
from bot.services.locks import Locks
from bot.services.tournaments.hosting import Hosting
from bot.services.tournaments.outbox import Outbox
from cogs.hall import Hall
from cogs.sender import SEND_ERRORS, Failure, describe, failure_of

log = logging.getLogger(__name__)

THREAD_NAME_LENGTH = 100


class Rooms:
    def __init__(self, hall: Hall, hosting: Hosting, outbox: Outbox) -> None:
        self._hall = hall
        self._hosting = hosting
        self._outbox = outbox
        self._channel_locks = Locks()

    async def provide(self, tournament: Tournament, pairings: Sequence[Pairing]) -> None:
        # Or one tournament would take the new thread of another with a like name for a spare.
        async with self._channel_locks[tournament.channel_id]:
            await self._provide(tournament, pairings)

    async def _provide(self, tournament: Tournament, pairings: Sequence[Pairing]) -> None:
        parent = await self._hall.bot.fetch_channel(tournament.channel_id)
        assert isinstance(parent, discord.TextChannel)
        spare = await self._unused_threads(parent)
        for pairing in pairings:
            try:
                thread_id = await self._thread(parent, spare, tournament, pairing)
            except discord.HTTPException as error:
                if failure_of(error) is not Failure.AUTOMOD:
                    raise
                thread_id = await self._thread(parent, spare, unnamed(tournament), pairing)
            if pairing.table_id is None:
                setup = match_setup(tournament.terms, pairing.play_off)
                blank = await self._hall.blank_table(tournament.guild_id, thread_id, setup)
                await self._hosting.open_table(tournament, pairing, blank)
            else:
                # A message on its way to the old thread would report the new one as deleted.
                async with self._hall.publisher.channel_locks[pairing.thread_id]:
                    await self._hosting.move_table(tournament.id, pairing.table_id, thread_id)

    async def archive_finished(self, now: int) -> bool:
        """False if some must be tried again."""
        for table_id, thread_id in await self._outbox.threads_to_archive(now):
            try:
                if self._hall.tables.in_channel(thread_id) is None:
                    await self._hall.channels.archive(thread_id)
            except SEND_ERRORS as error:
                log.info("Thread %d was not archived: %s", thread_id, describe(error))
                if failure_of(error) is Failure.PASSING:
                    return False
            await self._outbox.archived(table_id)
        return True

    async def _unused_threads(self, parent: discord.TextChannel) -> dict[str, int]:
        """By name, those made just before a crash or a lost answer: Discord has no nonce for threads."""
        me = self._hall.bot.user
        ours = [
            t for t in await parent.guild.active_threads() if me and (t.parent_id, t.owner_id) == (parent.id, me.id)
        ]
        return {thread.name: thread.id for thread in ours if not await self._outbox.has_had_table(thread.id)}

    async def _thread(
        self, parent: discord.TextChannel, spare: dict[str, int], tournament: Tournament, pairing: Pairing
    ) -> int:
        name = thread_name(tournament, pairing, await self._hall.public_language(tournament.guild_id))
        name = clip(name, THREAD_NAME_LENGTH)
        return spare.pop(name, None) or (await self._hall.channels.create_thread(parent, name)).id
