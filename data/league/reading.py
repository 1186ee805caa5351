"""Queries that are asked both inside a transaction and outside one."""

from collections.abc import Sequence
from typing import Any

from data.database import Database, Transaction

Source = Database | Transaction


async def read(source: Source, query: str, *values: object) -> Sequence[Sequence[Any]]:
    if isinstance(source, Database):
        return await source.rows(query, *values)
    return list(await source.execute_fetchall(query, values))
