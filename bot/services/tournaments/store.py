"""Tournaments as rows. Each change reads and writes within one transaction, so it needs no lock and no cache."""

from collections.abc import Callable
from dataclasses import replace

from pydantic import TypeAdapter

from bot.declines import Declined
from bot.league.tournament.course import settle
from bot.league.tournament.declines import TournamentWhy
from bot.league.tournament.state import Stage, Tournament
from bot.services.league import roster
from bot.services.series import books as series
from bot.services.tournaments import season
from bot.table.state import Member
from data import tournaments as rows
from data.database import Transaction
from data.league.reading import Source
from data.tournaments import TournamentRow

Change = Callable[[Tournament, int], Tournament]

_JSON = TypeAdapter(Tournament)


async def load(source: Source, tournament_id: int) -> Tournament:
    row = await rows.load(source, tournament_id)
    if row is None:
        raise Declined(TournamentWhy.NO_TOURNAMENT)
    # Downtime moves the deadline in its column.
    tournament = replace(_JSON.validate_json(row.state), id=tournament_id, due=row.due_at)
    return await roster.label_tournament(source, tournament)


async def insert(transaction: Transaction, draft: Tournament, now: int) -> Tournament:
    return replace(draft, id=await rows.insert(transaction, draft.guild_id, draft.channel_id, as_row(draft), now))


async def change(transaction: Transaction, tournament_id: int, change: Change, now: int) -> Tournament:
    old = await load(transaction, tournament_id)
    new = settle(change(old, now), now)
    if newcomers := _entered(new) - _entered(old):
        await roster.enrol_all(transaction, new.guild_id, newcomers)
        new = await roster.label_tournament(transaction, new)
    if new != old:
        new = await series.found(transaction, new) if new.stage is not Stage.DRAFT else new
        await rows.update(transaction, new.id, as_row(new))
        if new.edition:
            await series.enter(transaction, new, now)
        if new.stage is Stage.FINISHED:
            await season.enter_podium(transaction, new, now)
    return new


def as_row(tournament: Tournament) -> TournamentRow:
    state = _JSON.dump_json(tournament, exclude={"due"}).decode()
    return TournamentRow(tournament.terms.name, tournament.stage, tournament.due, state)


def _entered(tournament: Tournament) -> set[Member]:
    return {Member(entrant.id, entrant.name) for entrant in tournament.entrants}
