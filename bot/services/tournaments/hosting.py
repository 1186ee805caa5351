"""A tournament's matches: seating them, opening their tables, steering them, and taking their results."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.league.seating.plans import plan
from bot.league.seating.sizes import FULL_TABLE, Seating
from bot.league.tournament import downtime, formats, rounds
from bot.league.tournament.state import Call, Cause, Pairing, Stage, Tournament
from bot.league.tournament.terms import Terms
from bot.services.tournaments import store
from bot.services.tournaments.registry import Tournaments
from bot.services.workers import Worker
from bot.table import charging, hosted
from bot.table.fixture import Fixture
from bot.table.state import Halt, Member, Moment, Table
from data import tournaments as rows
from data.database import Transaction


class _Outdated(Exception):
    """A player was forgotten while their thread was being made. The next pass seats their stand-in."""


class Hosting:
    def __init__(self, tournaments: Tournaments, worker: Worker) -> None:
        self._tournaments = tournaments
        self.tables = tournaments.tables
        self._worker = worker

    async def seat(self, tournament: Tournament) -> Tournament:
        """If the field changes while the seating is being worked out, it is worked out again."""
        while tournament.stage is Stage.SEATING and not tournament.pause:
            draw, seating = formats.next_draw(tournament), formats.standing_plan(tournament)
            if not seating:
                seating = plan(*draw) if len(draw.players) <= FULL_TABLE else await self._worker.run(plan, *draw)
            tournament = await self._tournaments.change(tournament.id, partial(_seat_if_unchanged, draw, seating))
        return tournament

    async def open_table(self, tournament: Tournament, pairing: Pairing, blank: Table) -> None:
        """The table and its place in the tournament are stored together, so neither can be without the other."""

        async def enter(transaction: Transaction, table: Table, now: int) -> None:
            stored = (await store.load(transaction, tournament.id)).pairings
            if (pairing.round, pairing.players) not in ((other.round, other.players) for other in stored):
                raise _Outdated
            await rows.put_thread(transaction, table.id, tournament.id, None)
            await store.change(
                transaction,
                tournament.id,
                lambda t, now: rounds.open_table(t, pairing, table.id, table.channel_id, now),
                now,
            )

        def call(table: Table, at: Moment) -> Table:
            names = {entrant.id: entrant.name for entrant in tournament.entrants}
            members = [Member(player, names[player]) for player in pairing.players]
            return hosted.call(table, tournament.id, members, at, _fixture(tournament.terms, len(members), at.now))

        with suppress(_Outdated):
            await self.tables.open(blank, call, enter)

    async def move_table(self, tournament_id: int, table_id: int, thread_id: int) -> None:
        async def enter(transaction: Transaction, table: Table, now: int) -> None:
            await rows.move_table(transaction, table_id, thread_id)
            await store.change(transaction, tournament_id, lambda t, _: rounds.move_table(t, table_id, thread_id), now)

        await self.tables.change(table_id, lambda table, at: hosted.move(table, thread_id, at), enter)

    async def replace_damaged(self, tournament: Tournament) -> Tournament:
        """A match that can't be read is played again at a new table, or its round would never end."""
        for pairing in tournament.unfinished:
            if pairing.table_id is not None and await self.tables.is_damaged(pairing.table_id):
                await self.tables.set_aside(pairing.table_id)
                now, unseated = self._tournaments.now(), replace(pairing, table_id=None, thread_id=None)
                async with self.tables.database.transaction() as transaction:
                    await rows.put_thread(transaction, pairing.table_id, tournament.id, now)
                    tournament = await store.change(transaction, tournament.id, partial(_with_pairing, unseated), now)
        return tournament

    async def steer(self, tournament: Tournament) -> list[Table]:
        """Bring each table in play into line with the tournament. Doing it twice changes nothing."""
        return [
            await self.tables.change(pairing.table_id, partial(_steered, tournament, pairing))
            for pairing in tournament.unfinished
            if pairing.table_id is not None
        ]


def _fixture(terms: Terms, seats: int, now: int) -> Fixture | None:
    if (allowance := terms.system.allowance(terms, seats)) is None:
        return None
    ends_at, slow_clock = terms.system.round_ends(terms, now), terms.system.turn_seconds(terms)
    return Fixture(ends_at, slow_clock, terms.clock, allowance, used=(0,) * seats, since=now)


def _seat_if_unchanged(
    draw: formats.Draw, seating: tuple[Seating, ...], tournament: Tournament, now: int
) -> Tournament:
    is_current = tournament.stage is Stage.SEATING and not tournament.pause and formats.next_draw(tournament) == draw
    return rounds.seat(tournament, seating, now) if is_current else tournament


def _with_pairing(pairing: Pairing, tournament: Tournament, now: int) -> Tournament:
    return tournament.with_pairing(pairing)


def _steered(tournament: Tournament, pairing: Pairing, table: Table, at: Moment) -> Table:
    if table.ended:
        return table
    if tournament.is_over or pairing.call is Call.STOP:
        return table.closed(Halt.TOURNAMENT)
    # A play-off that 0.1.0 opened doesn't know that it is one.
    table = replace(table, setup=replace(table.setup, play_off=pairing.play_off))
    table = hosted.admit_only(table, tournament.active, at)
    if pairing.call is Call.LAST_HAND:
        table = hosted.call_time(table, at)
    elif tournament.due and not tournament.pause and all(other.table_id for other in tournament.unfinished):
        table = charging.move_end(table, tournament.due)
    table = hosted.set_untimed(table, downtime.is_interrupted(tournament), at)
    # Trouble with one thread is no reason to stop the other tables.
    is_paused = tournament.pause is not None and tournament.pause.cause is Cause.ORGANISER
    return hosted.hold(table, Halt.TOURNAMENT) if is_paused else hosted.release(table, Halt.TOURNAMENT, at)
