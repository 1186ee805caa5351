"""A transaction that only writes, run in one trip to the database's thread.

Each trip waits for a turn of the event loop. On a busy one, a trip for each statement would hold up every other table.
"""

import asyncio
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


Failures = dict[Batch, Exception]


class Batches:
    """Those that come while one commit is being synced share the next, so a slow disk makes no queue."""

    def __init__(self, writer: aiosqlite.Connection) -> None:
        self._writer = writer
        self._waiting: list[Batch] = []
        self._latest: asyncio.Task[Failures] | None = None

    def add(self, batch: Batch) -> "asyncio.Task[Failures]":
        if not self._waiting or self._latest is None:
            self._latest = asyncio.create_task(self._commit_after(self._latest))
        self._waiting.append(batch)
        return self._latest

    async def finish(self) -> None:
        await _ended(self._latest)

    async def _commit_after(self, earlier: "asyncio.Task[Failures] | None") -> Failures:
        try:
            await _ended(earlier)
        finally:
            group, self._waiting = self._waiting, []
        return await self._commit(group)

    async def _commit(self, group: list[Batch]) -> Failures:
        together = Batch()
        together._statements = [statement for batch in group for statement in batch._statements]
        try:
            await together.commit_on(self._writer)
        except Exception as error:
            if len(group) == 1 or isinstance(error, sqlite3.OperationalError):  # which is the file's fault
                return dict.fromkeys(group, error)
            return {batch: own for batch in group for own in (await self._commit([batch])).values()}
        return {}


async def _ended(task: "asyncio.Task[Failures] | None") -> None:
    if task is not None and not task.done():
        await asyncio.wait([task])
