"""What a member has chosen for themselves."""

from data.database import Database, Transaction


async def rack_order(database: Database, member_id: int) -> str | None:
    order: str | None = await database.value("SELECT rack_order FROM members WHERE member_id = ?", member_id)
    return order


async def set_rack_order(transaction: Transaction, member_id: int, order: str) -> None:
    await transaction.execute(
        "INSERT INTO members (member_id, rack_order) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET rack_order = ?2",
        (member_id, order),
    )
