"""Runs tournaments. Each pass does whatever is still owed, so a restart at any step needs no path of its own."""

import logging
from collections import Counter
from collections.abc import Awaitable, Callable
from functools import partial

from bot.league.tournament import course, rounds
from bot.league.tournament.state import Cause, Pairing, Tournament
from bot.league.tournament.terms import BREAK_SECONDS
from bot.services.events import ServerChanged, TableChanged, TournamentChanged
from bot.services.scheduler import RETRY_SECONDS, SWEEP_SECONDS, Alarm, Clock, Coalescer
from bot.services.servers import Servers
from bot.services.tournaments.hosting import Hosting
from bot.services.tournaments.outbox import Outbox
from bot.services.tournaments.registry import Tournaments
from bot.services.tournaments.rooms import Rooms
from bot.services.venue import THREAD_SECONDS, Failed, Failure, Venue
from bot.table.night import after_waking
from bot.table.state import Halt
from data import tournaments as rows

log = logging.getLogger(__name__)

FAULTS_FOR_PAUSE = 5  # in a row
_CAUSES = {
    Failure.CHANNEL_GONE: Cause.NO_CHANNEL,
    Failure.NO_ACCESS: Cause.NO_PERMISSION,
    Failure.TOO_MANY_THREADS: Cause.TOO_MANY_THREADS,
}


class Director:
    def __init__(
        self, tournaments: Tournaments, hosting: Hosting, servers: Servers, venue: Venue, clock: Clock
    ) -> None:
        self.outbox = Outbox(tournaments.database)
        self.alarm = Alarm(clock, self._sweep)
        self.directing = Coalescer(partial(self.attempt, self._direct))
        self.kick = self.directing.kick
        self._tournaments = tournaments
        self._hosting = hosting
        self._rooms = Rooms(hosting, servers, venue)
        self._faults = Counter[tuple[object, int]]()
        self._servers = servers
        self._clock = clock

    async def redraw(self, tournament_id: int) -> None:
        await self.outbox.redraw(tournament_id)
        self._tournaments.tables.events.publish(TournamentChanged(tournament_id))

    async def holds_pings(self, tournament: Tournament) -> bool:
        """Players who haven't gathered are left to sleep. The morning's sweep sends what is still owed."""
        if tournament.terms.system.gathers:
            return False
        now = int(self._clock())
        morning = after_waking(now, 0, (await self._servers.get(tournament.guild_id)).zone)
        if morning > now:
            self.alarm.set(morning)
        return morning > now

    async def try_again(self, guild_id: int) -> None:
        """What could not be said for want of a permission may be possible now."""
        for tournament_id in await self._tournaments.live(guild_id):
            self.kick(tournament_id)

    async def server_changed(self, changed: ServerChanged) -> None:
        for tournament_id in await self._tournaments.live(changed.guild_id):
            await self.redraw(tournament_id)

    async def member_renamed(self, guild_id: int, member_id: int) -> None:
        for tournament_id in await self._tournaments.live(guild_id):
            if (await self._tournaments.get(tournament_id)).find(member_id):
                await self.redraw(tournament_id)

    def table_changed(self, changed: TableChanged) -> None:
        table = changed.table
        if table.tournament and table.ended:
            self.alarm.set(self._clock() + BREAK_SECONDS)  # to archive its thread
        if table.tournament and (table.ended or table.paused in (Halt.NO_THREAD, Halt.NO_ACCESS)):
            self.kick(table.tournament)

    async def attempt(self, work: Callable[[int], Awaitable[None]], tournament_id: int) -> None:
        """What may pass is tried again. What won't pauses or cancels the tournament, which says why."""
        try:
            await work(tournament_id)
            del self._faults[work, tournament_id]
        except Failed as failed:
            failed.log(f"Tournament {tournament_id}")
            if failed.failure is Failure.PASSING:
                self.alarm.set(self._clock() + RETRY_SECONDS)
            else:
                await self._halt(tournament_id, _CAUSES.get(failed.failure, Cause.REFUSED))
        except Exception:
            log.exception("Tournament %d could not be run", tournament_id)
            self.alarm.set(self._clock() + RETRY_SECONDS)
            self._faults[work, tournament_id] += 1
            if self._faults[work, tournament_id] >= FAULTS_FOR_PAUSE:
                await self._halt(tournament_id, Cause.FAULT)

    async def _sweep(self) -> float:
        at = int(self._clock())
        for tournament_id in await rows.needing_attention(self._tournaments.database, at):
            self.kick(tournament_id)
        latest = at + (SWEEP_SECONDS if await self._rooms.archive_finished(at) else RETRY_SECONDS)
        return min(await rows.next_after(self._tournaments.database, at) or latest, latest)

    async def _direct(self, tournament_id: int) -> None:
        if not self._tournaments.tables.is_running:
            return  # nobody can check in or play in an outage, and a sweep follows it
        tournament = await self._hosting.seat(await self._tournaments.change(tournament_id, course.meet_deadline))
        tournament = await self._hosting.replace_damaged(tournament)
        self._tournaments.tables.events.publish(TournamentChanged(tournament_id))
        if tournament.due is not None:
            self.alarm.set(tournament.due)
        tables = await self._hosting.steer(tournament)
        if tournament.is_over or tournament.pause:
            return
        homeless = {table.id for table in tables if table.paused is Halt.NO_THREAD}
        if any(table.paused is Halt.NO_ACCESS for table in tables):
            await self._halt(tournament_id, Cause.NO_PERMISSION)
        elif owed := [p for p in tournament.unfinished if p.table_id is None or p.table_id in homeless]:
            await self._provide(tournament, owed)

    async def _provide(self, tournament: Tournament, owed: list[Pairing]) -> None:
        """Through a cooldown it asks again and again, so that the rest of the tournament is run meanwhile."""

        def wait(latest: Tournament, _now: int) -> Tournament:
            waiting = (player for pairing in owed if pairing in latest.pairings for player in pairing.players)
            return rounds.wait_for_threads(latest, THREAD_SECONDS + RETRY_SECONDS, waiting)

        try:
            await self._rooms.provide(tournament, owed)
        except Failed as failed:
            if failed.failure is not Failure.COOLDOWN:
                raise
            await self._tournaments.change(tournament.id, wait)
            self._tournaments.tables.events.publish(TournamentChanged(tournament.id))
            self.alarm.set(self._clock() + RETRY_SECONDS)
        else:
            self.kick(tournament.id)

    async def _halt(self, tournament_id: int, cause: Cause) -> None:
        before = await self._tournaments.get(tournament_id)
        if await self._tournaments.change(tournament_id, lambda t, at: course.halt(t, cause, at)) != before:
            self.kick(tournament_id)
