"""Who is banned from a server's games."""

from typing import NamedTuple

from data.database import Database, Transaction
from data.league.reading import Source, read


class Ban(NamedTuple):
    guild_id: int
    member_id: int
    name: str
    moderator_id: int | None  # as a member
    moderator: str
    reason: str
    since: int
    until: int | None

    def is_over(self, now: int) -> bool:
        return self.until is not None and self.until <= now


async def _where(source: Source, condition: str, *values: object) -> list[Ban]:
    query = (
        "SELECT bans.guild_id, bans.member_id, banned.label, moderator.member_id, moderator.label, reason, since, until"
        " FROM bans JOIN players AS banned ON banned.id = player_id"
        f" JOIN players AS moderator ON moderator.id = moderator_id WHERE {condition}"
    )
    return [Ban(*row) for row in await read(source, query, *values)]


async def of_member(source: Source, guild_id: int, member_id: int) -> Ban | None:
    return next(iter(await _where(source, "bans.guild_id = ? AND bans.member_id = ?", guild_id, member_id)), None)


async def everywhere(database: Database, member_id: int) -> list[Ban]:
    return await _where(database, "bans.member_id = ?", member_id)


async def given_by(database: Database, member_id: int) -> list[Ban]:
    return await _where(database, "moderator.member_id = ?", member_id)


async def of_server(database: Database, guild_id: int) -> list[Ban]:
    """The newest first."""
    return await _where(database, "bans.guild_id = ? ORDER BY since DESC, player_id DESC", guild_id)


async def due(database: Database, now: int) -> list[Ban]:
    """Those that are over, or have yet to be enforced."""
    return await _where(database, "(until <= ? OR NOT is_enforced) AND ours(bans.guild_id)", now)


async def next_end(database: Database) -> int | None:
    at: int | None = await database.value("SELECT min(until) FROM bans WHERE ours(guild_id)")
    return at


async def put(
    transaction: Transaction,
    guild_id: int,
    member_id: int,
    player_id: int,
    moderator_id: int,
    reason: str,
    now: int,
    until: int | None,
) -> None:
    """The player and the moderator are ids in `players`. A ban that is changed keeps its beginning and its player."""
    await transaction.execute(
        "INSERT INTO bans VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, 0)"
        " ON CONFLICT DO UPDATE SET moderator_id = ?4, reason = ?5, until = ?7, is_enforced = 0",
        (guild_id, member_id, player_id, moderator_id, reason, now, until),
    )


async def mark_enforced(transaction: Transaction, ban: Ban) -> None:
    query = "UPDATE bans SET is_enforced = 1 WHERE guild_id = ? AND member_id = ?"
    await transaction.execute(query, (ban.guild_id, ban.member_id))


async def lift(transaction: Transaction, guild_id: int, member_id: int) -> None:
    """The podiums that may have been drawn without the member are made to lag."""
    await transaction.execute(
        "UPDATE podiums SET after_ban = after_ban OR shown = wanted, wanted = wanted + 1 WHERE season_id IN ("
        " SELECT seasons.id FROM bans JOIN seasons USING (guild_id)"
        " JOIN standings ON (season_id, standings.player_id) = (seasons.id, bans.player_id)"
        " WHERE guild_id = ? AND member_id = ? AND (ended_at > since OR podiums.shown > 0))",
        (guild_id, member_id),
    )
    await transaction.execute("DELETE FROM bans WHERE guild_id = ? AND member_id = ?", (guild_id, member_id))
