"""The threads of a tournament's tables: made once, made again when deleted, and archived when done."""

from collections.abc import Sequence

from bot.league.tournament.state import Pairing, Tournament
from bot.present.screens import clip
from bot.present.tournaments.terms import match_setup, thread_name, unnamed
from bot.services.locks import Locks
from bot.services.servers import Servers
from bot.services.tournaments.hosting import Hosting
from bot.services.venue import Failed, Failure, Venue
from data import tournaments as rows

THREAD_NAME_LENGTH = 100


class Rooms:
    def __init__(self, hosting: Hosting, servers: Servers, venue: Venue) -> None:
        self._hosting, self._database = hosting, hosting.tables.database
        self._servers = servers
        self._venue = venue
        self._channel_locks = Locks()

    async def provide(self, tournament: Tournament, pairings: Sequence[Pairing]) -> None:
        # Or one tournament would take the new thread of another with a like name for a spare.
        async with self._channel_locks[tournament.channel_id]:
            # Discord has no nonce for threads, so one made just before a crash or a lost answer is found by its name.
            ours = await self._venue.own_threads(tournament.channel_id)
            spare = {name: made for made, name in ours.items() if not await rows.has_had_table(self._database, made)}
            for pairing in pairings:
                try:
                    thread_id = await self._thread(spare, tournament, pairing)
                except Failed as failed:
                    if failed.failure is not Failure.AUTOMOD:
                        raise
                    thread_id = await self._thread(spare, unnamed(tournament), pairing)
                if pairing.table_id is None:
                    setup = match_setup(tournament.terms, pairing.play_off)
                    blank = await self._servers.blank_table(tournament.guild_id, thread_id, setup)
                    await self._hosting.open_table(tournament, pairing, blank)
                else:
                    await self._hosting.move_table(tournament.id, pairing.table_id, thread_id)

    async def archive_finished(self, now: int) -> bool:
        """False if some must be tried again."""
        for table_id, thread_id in await rows.threads_to_archive(self._database, now):
            try:
                if self._hosting.tables.in_channel(thread_id) is None:
                    await self._venue.archive(thread_id)
            except Failed as failed:
                failed.log(f"Thread {thread_id} was not archived")
                if failed.failure is Failure.PASSING:
                    return False
            async with self._database.transaction() as transaction:
                await rows.delete_thread(transaction, table_id)
        return True

    async def _thread(self, spare: dict[str, int], tournament: Tournament, pairing: Pairing) -> int:
        name = thread_name(tournament, pairing, await self._servers.public_language(tournament.guild_id))
        name = clip(name, THREAD_NAME_LENGTH)
        return spare.pop(name, None) or await self._venue.make_thread(tournament.channel_id, name)
