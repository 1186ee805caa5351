"""Single values that belong to the whole bot."""

from data.database import Database, Transaction

_SET = "INSERT OR REPLACE INTO meta VALUES (?, ?)"
_GET = "SELECT value FROM meta WHERE key = ?"


async def commands_fingerprint(database: Database) -> str | None:
    fingerprint: str | None = await database.value(_GET, "commands")
    return fingerprint


async def set_commands_fingerprint(transaction: Transaction, fingerprint: str) -> None:
    await transaction.execute(_SET, ("commands", fingerprint))


async def heartbeat(database: Database) -> int | None:
    """When the bot was last known to be running."""
    at: int | None = await database.value(_GET, "heartbeat")
    return at


async def beat(transaction: Transaction, now: int) -> None:
    await transaction.execute(_SET, ("heartbeat", now))
