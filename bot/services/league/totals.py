"""Standings and ratings: added to after each match, and rebuilt from the results after an amendment."""

from pathlib import Path
from typing import NamedTuple

from bot.league.ledger import Entry, Ledger, Tally
from bot.league.ratings import Rating
from bot.services.workers import Worker
from data.database import Database, Transaction
from data.league import leagues, totals


class Recomputed(NamedTuple):
    guild_id: int
    amended: int
    last_result: int
    ledger: Ledger
    from_season: int  # the stored standings of earlier seasons are right, and are left out of the ledger


async def add(transaction: Transaction, entry: Entry) -> list[Rating]:
    """Bring the running totals up to date with one more match, and return each seat's new rating."""
    ratings = await totals.ratings(transaction, entry.players)
    tallies = await totals.tallies(transaction, entry.season, entry.players)
    ledger = Ledger(
        {player: Rating(*row) for player, row in ratings.items()}, {key: Tally(*row) for key, row in tallies.items()}
    )
    ledger.enter(entry)
    await totals.put(transaction, ledger.ratings, ledger.tallies)
    return [ledger.ratings[player] for player in entry.players]


async def recompute_stale(database: Database, worker: Worker) -> bool:
    """Whether any server was owed one."""
    stale = await leagues.stale(database)
    for guild_id in stale:
        await swap_in(database, await worker.run(recompute, await totals.file_of(database), guild_id))
    return bool(stale)


def recompute(file: Path, guild_id: int) -> Recomputed:
    """Long work, for a worker process. It only reads."""
    ledger = Ledger()
    with totals.snapshot(file, guild_id) as snapshot:
        for entry in snapshot.entries:
            ledger.enter(Entry(*entry))
    wrong = [season for (season, _player), _tally in ledger.tallies.items() ^ snapshot.tallies.items()]
    # The season being played is always replaced: it may have moved on by the time of the swap.
    first = min((*wrong, snapshot.last_season))
    ledger.tallies = {key: tally for key, tally in ledger.tallies.items() if key[0] >= first}
    return Recomputed(guild_id, snapshot.amended, snapshot.last_result, ledger, first)


async def swap_in(database: Database, recomputed: Recomputed) -> None:
    """In one transaction, with the matches that have ended since the recompute began."""
    guild_id, amended, last_result, ledger, from_season = recomputed
    async with database.transaction() as transaction:
        if not await leagues.mark_recomputed(transaction, guild_id, amended):
            return
        await totals.clear(transaction, guild_id, from_season)
        await totals.put(transaction, ledger.ratings, ledger.tallies)
        for entry in await totals.entries_after(transaction, guild_id, last_result):
            await add(transaction, Entry(*entry))
