"""Titles: who has won them, and who reigns."""

import json
from collections.abc import Collection
from typing import NamedTuple

from data.database import Database, Transaction
from data.league.boards import BANNED, CHAMPIONS
from data.league.reading import Source, read

_MEMBERS = f"SELECT member_id FROM players WHERE member_id IS NOT NULL AND id NOT {BANNED} AND id IN"


class Reign(NamedTuple):
    members: tuple[int, ...] = ()  # without whoever is banned or forgotten: nobody inherits a title
    channel_id: int | None = None  # where it was announced


async def unsettled(database: Database) -> list[tuple[int, int]]:
    """Each server whose titles may have changed, with its count of changes. A recompute comes first."""
    query = "SELECT guild_id, titles_changed FROM leagues WHERE crowned < titles_changed AND recomputed >= amended"
    return [(row[0], row[1]) for row in await database.rows(f"{query} AND ours(guild_id)")]


async def unsettle(transaction: Transaction, guild_id: int) -> None:
    await transaction.execute("UPDATE leagues SET titles_changed = titles_changed + 1 WHERE guild_id = ?", (guild_id,))


async def mark_settled(transaction: Transaction, guild_id: int, changes: int) -> None:
    await transaction.execute("UPDATE leagues SET crowned = ? WHERE guild_id = ?", (changes, guild_id))


async def of_season(database: Database, guild_id: int) -> Reign:
    """Of the latest season that is over and had a champion."""
    query = (
        "SELECT id, coalesce(seasons.channel_id, podiums.channel_id) FROM seasons LEFT JOIN podiums ON season_id = id"
        " WHERE guild_id = ? AND ended_at IS NOT NULL ORDER BY number DESC"
    )
    for season_id, channel_id in await database.rows(query, guild_id):
        if winners := [row[0] for row in await database.rows(f"SELECT * FROM {CHAMPIONS}", season_id)]:
            members = await database.rows(f"{_MEMBERS} (SELECT value FROM json_each(?))", json.dumps(winners))
            return Reign(tuple(row[0] for row in members), channel_id)
    return Reign()


async def of_series(database: Database, series_id: int) -> Reign:
    """Of its latest edition that had a champion."""
    winner = "SELECT player_id FROM series_points WHERE series_id = ? AND place = 1 ORDER BY tournament_id DESC LIMIT 1"
    members = await database.rows(f"{_MEMBERS} ({winner})", series_id)
    channel_id = await database.value("SELECT channel_id FROM series WHERE id = ?", series_id)
    return Reign(tuple(row[0] for row in members), channel_id)


async def wearers(source: Source, guild_id: int) -> set[int]:
    query = "SELECT member_id FROM players JOIN crowns ON player_id = id WHERE guild_id = ? AND member_id IS NOT NULL"
    return {row[0] for row in await read(source, query, guild_id)}


async def among(source: Source, guild_id: int, members: Collection[int]) -> set[int]:
    """Those of them who wear a crown."""
    query = (
        "SELECT value FROM json_each(?2) CROSS JOIN players ON guild_id = ?1 AND member_id = value"
        " CROSS JOIN crowns ON player_id = players.id"
    )
    return {row[0] for row in await read(source, query, guild_id, json.dumps(list(members)))}


async def replace(transaction: Transaction, guild_id: int, members: Collection[int]) -> None:
    ours = "SELECT id FROM players WHERE guild_id = ?"
    await transaction.execute(f"DELETE FROM crowns WHERE player_id IN ({ours})", (guild_id,))
    await transaction.executemany(
        f"INSERT INTO crowns {ours} AND member_id = ?", [(guild_id, member_id) for member_id in members]
    )


async def seasons_won(database: Database, player_id: int) -> list[int]:
    """The ids of those that are over."""
    # A search for somebody ahead ends at the first, which spares nearly everybody a look at the whole season.
    query = f"""
        SELECT seasons.id FROM players AS me JOIN seasons USING (guild_id)
        JOIN standings AS mine ON (season_id, player_id) = (seasons.id, me.id)
        WHERE me.id = ? AND ended_at IS NOT NULL AND NOT EXISTS (
            SELECT 1 FROM standings WHERE season_id = seasons.id AND points > mine.points AND player_id NOT {BANNED}
        )
    """
    won = f"SELECT 1 FROM {CHAMPIONS} WHERE player_id = ?2"
    return [row[0] for row in await database.rows(query, player_id) if await database.rows(won, row[0], player_id)]
