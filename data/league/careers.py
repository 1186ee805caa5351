"""A player's matches that count, summed up."""

from collections.abc import Sequence
from typing import NamedTuple

from data.database import Database

_COUNTED = "JOIN results ON results.id = mine.result_id AND status = 'counted'"


class Rivalry(NamedTuple):
    """How often a player finished above, level with and below another."""

    ahead: int
    level: int
    behind: int


class Player(NamedTuple):
    id: int
    name: str


async def player(database: Database, guild_id: int, member_id: int) -> Player | None:
    rows = await database.rows(
        "SELECT id, label FROM players WHERE guild_id = ? AND member_id = ?", guild_id, member_id
    )
    return Player(*rows[0]) if rows else None


async def career(database: Database, player_id: int) -> tuple[tuple[int, ...], Sequence[int]]:
    """How often they took each of the four places, and their feats in the order of the columns.

    A forfeit wins no medal, so it counts as a fourth place.
    """
    (row,) = await database.rows(
        "SELECT sum(place = 1 AND NOT forfeit), sum(place = 2 AND NOT forfeit), sum(place = 3 AND NOT forfeit),"
        " sum(place = 4 OR forfeit), sum(hands), sum(hands_won),"
        " sum(melded_hands), sum(openings), sum(opening_turns), sum(joker_closes), max(best_hand)"
        f" FROM placings AS mine {_COUNTED} WHERE player_id = ?",
        player_id,
    )
    sums = tuple(value or 0 for value in row)
    return sums[:4], sums[4:]


async def rivalry(database: Database, player_id: int, other_id: int) -> Rivalry:
    (row,) = await database.rows(
        "SELECT sum(mine.place < theirs.place), sum(mine.place = theirs.place), sum(mine.place > theirs.place)"
        " FROM placings AS mine CROSS JOIN placings AS theirs INDEXED BY placings_by_player USING (result_id)"
        f" CROSS {_COUNTED} WHERE mine.player_id = ? AND theirs.player_id = ?",
        player_id,
        other_id,
    )
    return Rivalry(*(value or 0 for value in row))
