"""The messages that announced seasons' podiums, which have to follow when a season is amended or reopened."""

from typing import NamedTuple

from data.database import Database, Transaction
from data.league.boards import CHAMPIONS

_CHAMPIONS = f"(SELECT coalesce(group_concat(player_id), '') FROM (SELECT * FROM {CHAMPIONS} ORDER BY player_id))"


class Podium(NamedTuple):
    channel_id: int | None
    message_id: int | None  # None if an earlier release announced it
    champions: str  # as they were announced
    wanted: int
    after_ban: bool = False  # it lags because a ban has ended, and not because of an amendment


async def champions(database: Database, season_id: int) -> str:
    """A mark that changes when they do."""
    return str(await database.value(f"SELECT {_CHAMPIONS}", season_id))


async def of_season(database: Database, season_id: int) -> Podium | None:
    rows = await database.rows(f"SELECT {', '.join(Podium._fields)} FROM podiums WHERE season_id = ?", season_id)
    return Podium(*rows[0]) if rows else None


async def want(transaction: Transaction, season_id: int, channel_id: int | None) -> None:
    """The channel serves if it isn't known where the podium was announced."""
    await transaction.execute(
        f"INSERT INTO podiums (season_id, channel_id, champions, wanted) VALUES (?1, ?2, {_CHAMPIONS}, 1)"
        " ON CONFLICT DO UPDATE SET wanted = wanted + 1, after_ban = FALSE",
        (season_id, channel_id),
    )


async def mark_shown(transaction: Transaction, season_id: int, podium: Podium) -> None:
    await transaction.execute(
        "INSERT INTO podiums SELECT id, ?2, ?3, ?4, ?5, ?5, ?6 FROM seasons WHERE id = ?1"
        " ON CONFLICT DO UPDATE SET channel_id = ?2, message_id = ?3, champions = ?4, shown = ?5",
        (season_id, *podium),
    )
