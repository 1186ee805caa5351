"""Runs tournaments. Each pass does whatever is still owed, so a restart at any step needs no path of its own."""

import logging
from collections import Counter
from collections.abc import Awaitable, Callable
from functools import partial

import discord

from bot.app import now
from bot.league.tournament import course
from bot.league.tournament.state import Cause
from bot.league.tournament.terms import BREAK_SECONDS
from bot.services.tournaments.hosting import Hosting
from bot.services.tournaments.outbox import Outbox
from bot.services.tournaments.registry import Tournaments
from bot.table.state import Halt, Table
from cogs.background import RETRY_SECONDS, Alarm, Coalescer
from cogs.hall import Hall
from cogs.publisher import SWEEP_SECONDS
from cogs.sender import SEND_ERRORS, Failure, describe, failure_of
from cogs.threads import TOO_MANY_THREADS
from cogs.tournaments.herald import Herald
from cogs.tournaments.rooms import Rooms

log = logging.getLogger(__name__)

FAULTS_FOR_PAUSE = 5  # in a row

_CAUSES = {Failure.CHANNEL_GONE: Cause.NO_CHANNEL, Failure.NO_ACCESS: Cause.NO_PERMISSION}


class Director:
    def __init__(self, hall: Hall, tournaments: Tournaments) -> None:
        self._tournaments = tournaments
        self._timekeeper = hall.timekeeper
        self._hosting = Hosting(tournaments, hall.worker)
        self._outbox = Outbox(tournaments.database)
        self._rooms = Rooms(hall, self._hosting, self._outbox)
        self._directing = Coalescer(partial(self._attempt, self._direct))
        self._telling = Coalescer(partial(self._attempt, Herald(hall, tournaments, self._outbox).publish))
        self._faults = Counter[tuple[object, int]]()
        self._alarm = Alarm(self._sweep)
        hall.tables.listeners.append(self._table_changed)

    def start(self) -> None:
        self._alarm.start()

    def stop(self) -> None:
        self._tournaments.tables.listeners.remove(self._table_changed)
        self._alarm.stop()
        self._directing.stop()
        self._telling.stop()

    def kick(self, tournament_id: int) -> None:
        self._directing.kick(tournament_id)

    def sweep(self) -> None:
        self._alarm.set(now())

    async def redraw(self, tournament_id: int) -> None:
        await self._outbox.redraw(tournament_id)
        self._telling.kick(tournament_id)

    async def hear_deletion(self, guild_id: int, message_id: int) -> None:
        if (tournament_id := await self._outbox.with_board(guild_id, message_id)) is not None:
            await self.redraw(tournament_id)

    def _table_changed(self, table: Table) -> None:
        if table.tournament and table.ended:
            self._alarm.set(now() + BREAK_SECONDS)  # to archive its thread
        if table.tournament and (table.ended or table.paused in (Halt.NO_THREAD, Halt.NO_ACCESS)):
            self.kick(table.tournament)

    async def _sweep(self) -> float:
        at = int(now())
        for tournament_id in await self._outbox.needing_attention(at):
            self.kick(tournament_id)
        latest = at + (SWEEP_SECONDS if await self._rooms.archive_finished(at) else RETRY_SECONDS)
        return min(await self._outbox.next_after(at) or latest, latest)

    async def _direct(self, tournament_id: int) -> None:
        if not self._timekeeper.is_running:
            return  # nobody can check in or play in an outage, and a sweep follows it
        tournament = await self._hosting.seat(await self._tournaments.change(tournament_id, course.meet_deadline))
        tournament = await self._hosting.replace_damaged(tournament)
        self._telling.kick(tournament_id)
        if tournament.due is not None:
            self._alarm.set(tournament.due)
        tables = await self._hosting.steer(tournament)
        if tournament.is_over or tournament.pause:
            return
        homeless = {table.id for table in tables if table.paused is Halt.NO_THREAD}
        if any(table.paused is Halt.NO_ACCESS for table in tables):
            await self._halt(tournament_id, Cause.NO_PERMISSION)
        elif owed := [p for p in tournament.unfinished if p.table_id is None or p.table_id in homeless]:
            await self._rooms.provide(tournament, owed)
            self.kick(tournament_id)

    async def _attempt(self, work: Callable[[int], Awaitable[None]], tournament_id: int) -> None:
        """What may pass is tried again. What won't pauses or cancels the tournament, which says why."""
        try:
            await work(tournament_id)
            del self._faults[work, tournament_id]
        except SEND_ERRORS as error:
            cause = _cause_of(error)
            level = logging.ERROR if cause is Cause.REFUSED else logging.INFO
            log.log(level, "Tournament %d: %s", tournament_id, describe(error))
            if cause:
                await self._halt(tournament_id, cause)
            else:
                self._alarm.set(now() + RETRY_SECONDS)
        except Exception:
            log.exception("Tournament %d could not be run", tournament_id)
            self._alarm.set(now() + RETRY_SECONDS)
            self._faults[work, tournament_id] += 1
            if self._faults[work, tournament_id] >= FAULTS_FOR_PAUSE:
                await self._halt(tournament_id, Cause.FAULT)

    async def _halt(self, tournament_id: int, cause: Cause) -> None:
        before = await self._tournaments.get(tournament_id)
        if await self._tournaments.change(tournament_id, lambda t, at: course.halt(t, cause, at)) != before:
            self.kick(tournament_id)


def _cause_of(error: Exception) -> Cause | None:
    if isinstance(error, discord.HTTPException) and error.code == TOO_MANY_THREADS:
        return Cause.TOO_MANY_THREADS
    failure = failure_of(error)
    return None if failure is Failure.PASSING else _CAUSES.get(failure, Cause.REFUSED)
