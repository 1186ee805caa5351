"""A transaction that only writes, run in one trip to the database's thread.

Each trip waits for a turn of the event loop. On a busy one, a trip for each statement would hold up every other table.
"""

import sqlite3
from collections.abc import Iterable, Sequence

import aiosqlite


class Batch:
    """Takes statements as a connection does, and keeps them."""

    def __init__(self) -> None:
        self._statements: list[tuple[str, list[Sequence[object]]]] = []

    async def execute(self, query: str, values: Sequence[object] = ()) -> None:
        self._statements.append((query, [values]))

    async def executemany(self, query: str, rows: Iterable[Sequence[object]]) -> None:
        self._statements.append((query, list(rows)))

    async def commit_on(self, writer: aiosqlite.Connection) -> None:
        # aiosqlite has no public way to run a function on its thread.
        await writer._execute(self._commit, writer._conn)  # type: ignore[no-untyped-call]

    def _commit(self, connection: sqlite3.Connection) -> None:
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            for query, rows in self._statements:
                connection.executemany(query, rows)
