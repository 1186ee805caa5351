"""What a member has chosen for themselves."""

from typing import NamedTuple

from data.database import Database, Transaction


class MemberRow(NamedTuple):
    rack_order: str | None = None
    language: str | None = None
    menus: bool | None = None  # in place of a button for each tile


async def load(database: Database, member_id: int) -> MemberRow:
    rows = await database.rows("SELECT rack_order, language, menus FROM members WHERE member_id = ?", member_id)
    return MemberRow(*rows[0]) if rows else MemberRow()


async def set_rack_order(transaction: Transaction, member_id: int, order: str) -> None:
    await _set(transaction, member_id, "rack_order", order)


async def set_language(transaction: Transaction, member_id: int, code: str | None) -> None:
    await _set(transaction, member_id, "language", code)


async def set_menus(transaction: Transaction, member_id: int, menus: bool) -> None:
    await _set(transaction, member_id, "menus", menus)


async def _set(transaction: Transaction, member_id: int, column: str, value: object) -> None:
    """One choice by itself: another click, or another process, may be changing the others."""
    query = f"INSERT INTO members (member_id, {column}) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET {column} = ?2"
    await transaction.execute(query, (member_id, value))


async def save(transaction: Transaction, member_id: int, row: MemberRow) -> None:
    await transaction.execute(
        "INSERT OR REPLACE INTO members (member_id, rack_order, language, menus) VALUES (?, ?, ?, ?)", (member_id, *row)
    )
