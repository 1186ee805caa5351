"""Writing results down, and amending them. Each function is part of its caller's transaction."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import replace
from zoneinfo import ZoneInfo

from bot.league.feats import feats
from bot.league.ledger import DAILY_LIMIT, Entry
from bot.league.months import day_start
from bot.league.points import place_points
from bot.services.league import roster, totals
from bot.services.league.seasons import current
from bot.table.outcome import Gain, Outcome
from bot.table.state import Halt, Member, Table
from data.database import Transaction
from data.league import leagues, podiums, results, rulings, seasons, trophies
from data.league.results import Result, Status


async def record_match(transaction: Transaction, table: Table, now: int) -> Table:
    """For a table that is ending. If it has a result, it comes back with its outcome."""
    if not _counts(table):
        return table
    guild_id, zone, is_tournament = table.guild_id, ZoneInfo(table.zone), table.tournament is not None
    forfeits = table.forfeits
    players = [
        # A no-show's name is the one that they signed up with, perhaps weeks ago.
        await roster.enrol(transaction, guild_id, p.member_id, p.name, not (is_tournament and seat in forfeits))
        for seat, p in enumerate(table.players)
        if p.member_id
    ]
    season = await current(transaction, guild_id, now, zone)
    # Its end is announced where people last played. A tournament's channel is the last resort.
    if season is not None and not (is_tournament and season.channel_id):
        channel_id = await seasons.home_of(transaction, table.id) or table.channel_id
        await seasons.update(transaction, season._replace(channel_id=channel_id))
    number = season.number if season else None

    earlier = await results.counted_together(transaction, guild_id, players, day_start(now, zone))
    status = Status.COUNTED if is_tournament or earlier < DAILY_LIMIT else Status.OVER_LIMIT
    result = Result(guild_id, table.id, season.id if season else None, now, is_tournament, status)
    places, sheets = table.places, table.match.sheets
    logs = [table.moves(hand) for hand in range(1, len(sheets) + 1)]
    seats = [(player, places[s], *feats(s, table.setup.rules, sheets, logs)) for s, player in enumerate(players)]
    await results.insert(transaction, result, seats, forfeits)
    if status is Status.OVER_LIMIT:
        return replace(table, outcome=Outcome((), number))

    ratings = await totals.add(transaction, Entry(result.season_id, now, players, places, forfeits))
    gains = tuple(
        Gain(points if season else None, round(rating.mu), rating.last_change, rating.matches)
        for points, rating in zip(place_points(places, forfeits), ratings, strict=True)
    )
    return replace(table, outcome=Outcome(gains, number))


async def void_match(transaction: Transaction, result: Result, by: Member, reason: str, now: int) -> None:
    await results.void(transaction, result.table_id)
    await _note(transaction, result, by, reason, now)


async def correct_places(
    transaction: Transaction,
    table_id: int,
    places: Sequence[int],
    by: Member,
    reason: str,
    now: int,
    forfeits: Container[int] = (),
) -> bool:
    """Give each seat another place, as in 1, 2, 2, 4. False if that changes no result that counts.

    This owes the server a recompute, which `Leagues.recomputer` does.
    """
    result = await results.of_table(transaction, table_id)
    if result is None or result.status is not Status.COUNTED:
        return False
    seats = len(await results.placings(transaction, table_id))
    if len(places) != seats or any(place != 1 + sum(other < place for other in places) for place in places):
        raise ValueError(f"{places} are not the places of {seats} seats")
    if not await results.set_places(transaction, table_id, places, forfeits):
        return False
    await _note(transaction, result, by, reason, now)
    return True


async def record_tournament(
    transaction: Transaction, guild_id: int, name: str, podium: Iterable[tuple[int, Member]], now: int
) -> None:
    """Enter a finished tournament in the server's history. The podium is each place with its member."""
    await leagues.found(transaction, guild_id)
    places = [(await roster.enrol(transaction, guild_id, *member, is_fresh=False), place) for place, member in podium]
    await trophies.insert(transaction, guild_id, name, places, now)


def _counts(table: Table) -> bool:
    somebody_stayed = len(table.forfeits) < len(table.players)
    is_played_out = table.ended is Halt.FINISHED and bool(table.match.sheets) and somebody_stayed
    return is_played_out and table.is_ranked and not table.setup.play_off and not table.setup.unmet(len(table.players))


async def _note(transaction: Transaction, result: Result, by: Member, reason: str, now: int) -> None:
    await results.note_amendment(
        transaction, result, await roster.enrol(transaction, result.guild_id, *by), reason, now
    )
    await rulings.want_posts(transaction, result.table_id)
    if result.season_id and (await seasons.with_id(transaction, result.season_id)).ended_at is not None:
        await podiums.want(transaction, result.season_id, await seasons.home_of(transaction, result.table_id))
