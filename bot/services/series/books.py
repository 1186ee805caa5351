"""What an edition leaves in its series, in the transaction that changes it."""

from dataclasses import replace

from bot.league.series import editions
from bot.league.series.editions import edition_of
from bot.league.tournament.state import Stage, Tournament
from bot.services.league import roster
from data import series as rows
from data.database import Transaction
from data.league import crowns, leagues
from data.series import SeriesRow


async def found(transaction: Transaction, draft: Tournament) -> Tournament:
    """Give a first edition its series. Any other tournament stays as it is."""
    if draft.edition is None or draft.edition.series_id:
        return draft
    await leagues.found(transaction, draft.guild_id)
    series_id = await rows.insert(transaction, draft.guild_id, draft.channel_id)
    return replace(draft, edition=replace(draft.edition, series_id=series_id))


async def enter(transaction: Transaction, tournament: Tournament, now: int) -> None:
    edition = edition_of(tournament)
    row = SeriesRow(tournament.id, edition.terms.name, not edition.stopped, editions.next_due(tournament, now))
    await rows.update(transaction, edition.series_id, row)
    if tournament.stage is Stage.FINISHED:
        points = editions.points(tournament)
        earned = [
            (await roster.enrol(transaction, tournament.guild_id, e.id, e.name, is_fresh=False), *points[e.id])
            for e in tournament.entrants
            if e.id in points
        ]
        await rows.put_points(transaction, edition.series_id, tournament.id, earned)
        await crowns.unsettle(transaction, tournament.guild_id)
