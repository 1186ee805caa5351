"""Each server's settings."""

from data.database import Database, Transaction


async def settings(database: Database, guild_id: int) -> str | None:
    stored: str | None = await database.value("SELECT settings FROM servers WHERE guild_id = ?", guild_id)
    return stored


async def set_settings(transaction: Transaction, guild_id: int, settings: str) -> None:
    await transaction.execute(
        "INSERT INTO servers (guild_id, settings) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET settings = ?2",
        (guild_id, settings),
    )
