"""The threads of a tournament's tables: made once, made again when deleted, and archived when done."""

from collections.abc import Sequence

from bot.league.tournament.state import Pairing, Tournament
from bot.present.screens import clip
from bot.present.tournaments.terms import match_setup, thread_name, unnamed
from bot.services.locks import Locks
from bot.services.settings import ServerSettings
from bot.services.tournaments.hosting import Hosting
from bot.services.tournaments.outbox import Outbox
from bot.services.venue import Failed, Failure, Venue

THREAD_NAME_LENGTH = 100


class Rooms:
    def __init__(self, hosting: Hosting, outbox: Outbox, settings: ServerSettings, venue: Venue) -> None:
        self._hosting = hosting
        self._outbox = outbox
        self._settings = settings
        self._venue = venue
        self._channel_locks = Locks()

    async def provide(self, tournament: Tournament, pairings: Sequence[Pairing]) -> None:
        # Or one tournament would take the new thread of another with a like name for a spare.
        async with self._channel_locks[tournament.channel_id]:
            # Discord has no nonce for threads, so one made just before a crash or a lost answer is found by its name.
            ours = await self._venue.own_threads(tournament.channel_id)
            spare = {name: thread for thread, name in ours.items() if not await self._outbox.has_had_table(thread)}
            for pairing in pairings:
                try:
                    thread_id = await self._thread(spare, tournament, pairing)
                except Failed as failed:
                    if failed.failure is not Failure.AUTOMOD:
                        raise
                    thread_id = await self._thread(spare, unnamed(tournament), pairing)
                if pairing.table_id is None:
                    setup = match_setup(tournament.terms, pairing.play_off)
                    blank = await self._settings.blank_table(tournament.guild_id, thread_id, setup)
                    await self._hosting.open_table(tournament, pairing, blank)
                else:
                    await self._hosting.move_table(tournament.id, pairing.table_id, thread_id)

    async def archive_finished(self, now: int) -> bool:
        """False if some must be tried again."""
        for table_id, thread_id in await self._outbox.threads_to_archive(now):
            try:
                if self._hosting.tables.in_channel(thread_id) is None:
                    await self._venue.archive(thread_id)
            except Failed as failed:
                failed.log(f"Thread {thread_id} was not archived")
                if failed.failure is Failure.PASSING:
                    return False
            await self._outbox.archived(table_id)
        return True

    async def _thread(self, spare: dict[str, int], tournament: Tournament, pairing: Pairing) -> int:
        name = thread_name(tournament, pairing, await self._settings.public_language(tournament.guild_id))
        name = clip(name, THREAD_NAME_LENGTH)
        return spare.pop(name, None) or await self._venue.make_thread(tournament.channel_id, name)
