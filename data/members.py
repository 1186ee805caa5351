"""What a member has chosen for themselves."""

from typing import NamedTuple

from data.database import Database, Transaction


class MemberRow(NamedTuple):
    rack_order: str | None = None
    language: str | None = None


async def load(database: Database, member_id: int) -> MemberRow:
    rows = await database.rows("SELECT rack_order, language FROM members WHERE member_id = ?", member_id)
    return MemberRow(*rows[0]) if rows else MemberRow()


async def save(transaction: Transaction, member_id: int, row: MemberRow) -> None:
    await transaction.execute("INSERT OR REPLACE INTO members VALUES (?, ?, ?)", (member_id, *row))
