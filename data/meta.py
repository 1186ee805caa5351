"""Single values that belong to the whole bot."""

from data.database import Database, Transaction, Writes

_SET = "INSERT OR REPLACE INTO meta VALUES (?, ?)"
_GET = "SELECT value FROM meta WHERE key = ?"


async def commands_fingerprint(database: Database) -> str | None:
    fingerprint: str | None = await database.value(_GET, "commands")
    return fingerprint


async def set_commands_fingerprint(transaction: Transaction, fingerprint: str) -> None:
    await transaction.execute(_SET, ("commands", fingerprint))


async def heartbeat(database: Database) -> int | None:
    """When all of this process's servers were last known to be served, under this count of shards or any other."""
    beats = dict.fromkeys(database.shards.ids, 0)
    for key, at in await database.rows("SELECT key, value FROM meta WHERE key LIKE 'heartbeat %'"):
        total, *ids = map(int, key.split()[1:])
        for shard in beats:
            if total != database.shards.total or shard in ids:
                beats[shard] = max(beats[shard], at)
    return min(beats.values()) or None


async def beat(transaction: Writes, now: int) -> None:
    await transaction.execute("INSERT OR REPLACE INTO meta VALUES ('heartbeat ' || our_shards(), ?)", (now,))
