"""Taking a member out of the rows. A stand-in is the negated id of a row in `players` that is nobody's."""

from data.database import Database, Transaction
from data.league.reading import Source, read

# Ids in JSON are looked for as text, which at worst finds too much.
_SERVERS = """
    SELECT guild_id FROM seats JOIN tables ON id = table_id WHERE member_id = ?1
    UNION SELECT guild_id FROM players WHERE member_id = ?1
    UNION SELECT guild_id FROM mirrors WHERE member_id = ?1
    UNION SELECT guild_id FROM tables WHERE ended_at IS NULL AND instr(state, ?1)
    UNION SELECT guild_id FROM tournaments WHERE instr(state, ?1)
"""
_SAT_AT = "+guild_id = ?1 AND id IN (SELECT table_id FROM seats WHERE member_id = ?2)"
_INVITED_TO = "guild_id = ?1 AND instr(state, ?2)"


async def order(database: Database, member_id: int) -> None:
    """Delete what belongs to no server, and owe each server the rest."""
    servers = await database.rows(_SERVERS, member_id)
    async with database.transaction() as transaction:
        await transaction.execute("DELETE FROM members WHERE member_id = ?", (member_id,))
        await transaction.execute("DELETE FROM setups WHERE member_id = ?", (member_id,))
        await transaction.execute("DELETE FROM puzzle_tries WHERE member_id = ?", (member_id,))
        await transaction.execute("DELETE FROM subscribers WHERE member_id = ?", (member_id,))
        await transaction.executemany(
            "INSERT OR IGNORE INTO erasures VALUES (?, ?)", [(member_id, guild_id) for (guild_id,) in servers]
        )


async def owed(database: Database) -> list[tuple[int, int]]:
    """Each member with a server."""
    rows = await database.rows("SELECT member_id, guild_id FROM erasures WHERE ours(guild_id)")
    return [(row[0], row[1]) for row in rows]


async def is_owed(database: Database, member_id: int) -> bool:
    return bool(await database.rows("SELECT 1 FROM erasures WHERE member_id = ?", member_id))


async def live_tables(source: Source, guild_id: int, member_id: int) -> list[int]:
    """Where they sit or are expected."""
    query = f"SELECT id FROM tables WHERE guild_id = ?1 AND ended_at IS NULL AND ({_SAT_AT} OR {_INVITED_TO})"
    return [row[0] for row in await read(source, query, guild_id, member_id)]


async def tournaments(source: Source, guild_id: int, member_id: int) -> list[int]:
    query = "SELECT id FROM tournaments WHERE guild_id = ? AND instr(state, ?)"
    return [row[0] for row in await read(source, query, guild_id, member_id)]


async def rewrite_tournament(transaction: Transaction, tournament_id: int, name: str, state: str) -> None:
    """The board of one that is over isn't redrawn: an old message would have to be posted again."""
    await transaction.execute(
        "UPDATE tournaments SET name = ?, state = ?,"
        " revision = revision + (stage NOT IN ('draft', 'finished', 'cancelled')) WHERE id = ?",
        (name, state, tournament_id),
    )
    await transaction.execute(
        "UPDATE trophies SET name = ? WHERE id = (SELECT trophy_id FROM tournaments WHERE id = ?)",
        (name, tournament_id),
    )


async def finish(transaction: Transaction, guild_id: int, member_id: int, stand_in: int) -> list[int]:
    """Everything but live tables and tournaments. Gives the tables that were changed."""
    values = guild_id, member_id
    changed = await read(
        transaction,
        "UPDATE tables"
        " SET state = iif(json_valid(state),"
        " json_replace(state, '$.invited', json('[]'), '$.removed', json('[]'), '$.notice', NULL), '')"
        f" WHERE guild_id = ?1 AND ({_SAT_AT} OR {_INVITED_TO}) RETURNING id",
        *values,
    )
    await transaction.execute(
        "UPDATE seats SET member_id = ?3, name = ''"
        " WHERE member_id = ?2 AND (SELECT guild_id FROM tables WHERE id = table_id) = ?1",
        (*values, stand_in),
    )
    await transaction.execute("UPDATE mirrors SET member_id = NULL WHERE guild_id = ? AND member_id = ?", values)
    await transaction.execute("DELETE FROM predictions WHERE player_id = ?", (-stand_in,))
    # The reasons that they gave, and those that may speak of them.
    await transaction.execute(
        "UPDATE amendments SET reason = ''"
        " WHERE player_id = ?1 OR result_id IN (SELECT result_id FROM placings WHERE player_id = ?1)",
        (-stand_in,),
    )
    await transaction.execute("UPDATE bans SET reason = '' WHERE moderator_id = ?", (-stand_in,))
    await transaction.execute("UPDATE players SET member_id = NULL, name = '' WHERE id = ?", (-stand_in,))
    await transaction.execute("DELETE FROM erasures WHERE guild_id = ? AND member_id = ?", values)
    return [row[0] for row in changed]
