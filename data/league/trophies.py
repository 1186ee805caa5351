"""The podiums of finished tournaments."""

from collections.abc import Iterable
from typing import NamedTuple

from data.database import Database, Transaction
from data.league.boards import BANNED


class Trophy(NamedTuple):
    id: int
    name: str
    ended_at: int


async def insert(
    transaction: Transaction, guild_id: int, name: str, podium: Iterable[tuple[int, int]], at: int
) -> None:
    """The podium is each player with their place."""
    ((trophy_id,),) = await transaction.execute_fetchall(
        "INSERT INTO trophies (guild_id, name, ended_at) VALUES (?, ?, ?) RETURNING id", (guild_id, name, at)
    )
    await transaction.executemany("INSERT INTO trophy_places VALUES (?, ?, ?)", [(trophy_id, *row) for row in podium])


async def of_server(database: Database, guild_id: int) -> list[Trophy]:
    rows = await database.rows("SELECT id, name, ended_at FROM trophies WHERE guild_id = ? ORDER BY id DESC", guild_id)
    return [Trophy(*row) for row in rows]


async def won_by(database: Database, player_id: int) -> list[Trophy]:
    query = (
        "SELECT id, name, ended_at FROM trophy_places JOIN trophies ON id = trophy_id WHERE player_id = ? AND place = 1"
    )
    return [Trophy(*row) for row in await database.rows(query, player_id)]


async def podium(database: Database, trophy_id: int) -> list[tuple[int, str | None]]:
    """Each place and name, the best first. Whoever is banned has None for a name."""
    rows = await database.rows(
        f"SELECT place, iif(id {BANNED}, NULL, label) FROM trophy_places JOIN players ON id = player_id"
        " WHERE trophy_id = ? ORDER BY place",
        trophy_id,
    )
    return [(row[0], row[1]) for row in rows]
